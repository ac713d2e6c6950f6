target_sources(hearken_support PRIVATE messages.cpp)
target_sources(hearken PRIVATE layer.cpp lexicon.cpp notation.cpp rewrite.cpp vocabulary.cpp)

set(english ${PROJECT_SOURCE_DIR}/lexicons/en)
hearken_embed(hearken english_layers ${english}/words.json ${english}/sentences.json ${english}/descriptions.json ${english}/standard_actions.json
              ${english}/further_actions.json ${english}/questions.json ${english}/rewrites.json ${english}/messages.json)

target_sources(hearken PRIVATE speech_layer.cpp speech_rules.cpp)
hearken_embed(hearken english_speech ${english}/speech_words.json ${english}/speech_acts.json
              ${english}/speech_tone.json ${english}/speech_politeness.json)

# Its grammar rules have short names, which would shadow others.
set_source_files_properties(notation.cpp TARGET_DIRECTORY hearken PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
if(EMSCRIPTEN)
  set_source_files_properties(notation.cpp TARGET_DIRECTORY hearken PROPERTIES COMPILE_DEFINITIONS BOOST_NO_CXX98_FUNCTION_BASE)
endif()
