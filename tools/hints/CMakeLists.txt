target_sources(hearken_tool PRIVATE hints.cpp model.cpp open_book.cpp proofs.cpp)
