target_sources(hearken_tool PRIVATE
  build.cpp cast.cpp command_line.cpp coverage.cpp init.cpp inspect.cpp namer.cpp proposals.cpp scene_file.cpp survey.cpp
  prose/phrases.cpp prose/senses.cpp prose/tagger.cpp prose/tokens.cpp prose/wordnet.cpp)

set(schemas ${PROJECT_SOURCE_DIR}/schemas)
hearken_embed(hearken_tool schemas ${schemas}/corpus.schema.json ${schemas}/dialogue.schema.json
              ${schemas}/lexicon.schema.json ${schemas}/scene.schema.json)

# As for main.cpp, CLI11 is not worth optimising.
set_source_files_properties(command_line.cpp TARGET_DIRECTORY hearken_tool
                            PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
