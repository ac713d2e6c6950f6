target_sources(hearken PRIVATE book.cpp guards.cpp outline.cpp reach.cpp script.cpp)
