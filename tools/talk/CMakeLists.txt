target_sources(hearken_tool PRIVATE directives.cpp graph.cpp rehearsal.cpp talk.cpp)
