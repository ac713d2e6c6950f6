target_sources(hearken PRIVATE facts.cpp house.cpp ledger.cpp preparation.cpp recall.cpp request.cpp result_json.cpp
                               server.cpp shelf.cpp story.cpp story_json.cpp story_request.cpp)
