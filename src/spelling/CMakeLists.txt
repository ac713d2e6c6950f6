target_sources(hearken_support PRIVATE edit_count.cpp)
target_sources(hearken PRIVATE keyboard.cpp ranking.cpp shelf.cpp slip_cost.cpp speller.cpp word_index.cpp)
