target_sources(hearken PRIVATE edit_count.cpp slip_cost.cpp)
