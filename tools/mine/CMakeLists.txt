target_sources(hearken_tool PRIVATE correction.cpp dialect.cpp findings.cpp mine.cpp proposals.cpp remedies.cpp summary.cpp
  transcript.cpp trial.cpp words.cpp)
hearken_embed(hearken_tool stock_texts stock_texts.json)
