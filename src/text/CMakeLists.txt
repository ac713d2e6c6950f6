target_sources(hearken PRIVATE tokens.cpp unicode.cpp)
