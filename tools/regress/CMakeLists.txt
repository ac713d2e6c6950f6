find_package(Threads REQUIRED)
target_sources(hearken_tool PRIVATE backdrop.cpp story.cpp baseline.cpp batches.cpp corpus.cpp html_report.cpp json_report.cpp
  junit_report.cpp outcome.cpp progress.cpp regress.cpp runner.cpp scratch_file.cpp text_report.cpp
  update.cpp verdict.cpp)
hearken_embed(hearken_tool regress_page body.html)
target_link_libraries(hearken_tool PRIVATE Threads::Threads)
