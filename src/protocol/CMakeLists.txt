target_sources(hearken PRIVATE request.cpp result_json.cpp server.cpp undo.cpp)
