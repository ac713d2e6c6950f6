target_sources(hearken PRIVATE analyzer.cpp cues.cpp request.cpp topics.cpp typos.cpp utterance.cpp)
