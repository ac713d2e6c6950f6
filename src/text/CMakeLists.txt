target_sources(hearken_support PRIVATE tokens.cpp unicode.cpp)
target_sources(hearken PRIVATE printable.cpp)
