target_sources(hearken_support PRIVATE tokens.cpp unicode.cpp)
