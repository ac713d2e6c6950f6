target_sources(hearken PRIVATE document.cpp load_error.cpp node.cpp)
