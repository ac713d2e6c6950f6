hearken_add_library(hearken_hints hints adviser.cpp book.cpp ladder.cpp planner.cpp survey.cpp)
hearken_embed(hearken_hints hint_wording wording.json)
target_link_libraries(hearken_hints PUBLIC hearken::hearken)
