target_sources(hearken_tool PRIVATE check.cpp corpora.cpp roster.cpp)
