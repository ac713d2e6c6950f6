target_sources(hearken_tool PRIVATE
  build.cpp cast.cpp coverage.cpp init.cpp inspect.cpp namer.cpp proposals.cpp scene_file.cpp survey.cpp
  prose/phrases.cpp prose/senses.cpp prose/tagger.cpp prose/tokens.cpp prose/wordnet.cpp)
