target_sources(hearken PRIVATE adviser.cpp book.cpp ladder.cpp planner.cpp snapshot.cpp survey.cpp)
hearken_embed(hearken hint_wording wording.json)
