target_sources(hearken PRIVATE adviser.cpp book.cpp ladder.cpp planner.cpp survey.cpp)
hearken_embed(hearken hint_wording wording.json)
