target_sources(hearken_support PRIVATE edit_count.cpp)
target_sources(hearken PRIVATE ranking.cpp slip_cost.cpp speller.cpp word_index.cpp)
