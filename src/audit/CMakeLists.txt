target_sources(hearken PRIVATE audit.cpp grammar_check.cpp look_up.cpp message_check.cpp name_check.cpp
                               reach_check.cpp trait_check.cpp)
