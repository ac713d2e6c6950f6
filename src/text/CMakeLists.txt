target_sources(hearken_support PRIVATE tokens.cpp unicode.cpp)
target_sources(hearken PRIVATE load_error.cpp printable.cpp)
