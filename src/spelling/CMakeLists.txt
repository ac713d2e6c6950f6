target_sources(hearken PRIVATE edit_count.cpp ranking.cpp slip_cost.cpp speller.cpp word_index.cpp)
