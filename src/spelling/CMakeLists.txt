target_sources(hearken PRIVATE edit_count.cpp)
