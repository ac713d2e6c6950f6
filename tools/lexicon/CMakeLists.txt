target_sources(hearken_tool PRIVATE
  build.cpp cast.cpp coverage.cpp drafts.cpp init.cpp inspect.cpp namer.cpp proposals.cpp scene_file.cpp survey.cpp
  prose/phrases.cpp prose/senses.cpp prose/tagger.cpp prose/word_lists.cpp prose/wordnet.cpp)
