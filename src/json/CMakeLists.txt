target_sources(hearken_support PRIVATE document.cpp node.cpp)
target_sources(hearken PRIVATE load_error.cpp)
