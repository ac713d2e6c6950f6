target_sources(hearken_tool PRIVATE hints.cpp model.cpp proofs.cpp)
