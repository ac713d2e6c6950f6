target_sources(hearken_tool PRIVATE findings.cpp mine.cpp usage.cpp words.cpp
  reading/dialect.cpp reading/own_errors.cpp reading/own_marks.cpp reading/source.cpp reading/transcript.cpp
  mending/correction.cpp mending/proposals.cpp mending/remedies.cpp mending/replay.cpp mending/trial.cpp
  report/html.cpp report/json.cpp report/text.cpp)
hearken_embed(hearken_tool stock_texts stock_texts.json)
hearken_embed(hearken_tool mine_page report/body.html report/page.css)
