target_sources(hearken_support PRIVATE document.cpp node.cpp skimmer.cpp slips.cpp)
