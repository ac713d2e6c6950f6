if(NOT EXISTS "${HEARKEN_WORD_LIST}")
  message(FATAL_ERROR "There is no English word list at ${HEARKEN_WORD_LIST}. Install one (on Debian, wamerican), "
                      "or name a file of words, one a line, with -DHEARKEN_WORD_LIST=FILE.")
endif()

set(sorted_words ${CMAKE_CURRENT_BINARY_DIR}/english_words.txt)
add_custom_command(
  OUTPUT ${sorted_words}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${HEARKEN_WORD_LIST} -DOUTPUT=${sorted_words} -P ${CMAKE_CURRENT_SOURCE_DIR}/SortWords.cmake
  DEPENDS ${HEARKEN_WORD_LIST} SortWords.cmake
  COMMENT "Sorting the English word list"
  VERBATIM)
hearken_embed(hearken english_words ${sorted_words})

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(sieve ${CMAKE_CURRENT_BINARY_DIR}/english_sieve.bin)
add_custom_command(
  OUTPUT ${sieve}
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/sift_words.py ${sorted_words} ${sieve}
  DEPENDS hearken_embed_english_words ${sorted_words} sift_words.py
  COMMENT "Sifting the English word list"
  VERBATIM)
hearken_embed(hearken english_sieve ${sieve})

if(NOT EXISTS "${HEARKEN_WORDNET}/data.noun")
  message(FATAL_ERROR "There is no WordNet database in ${HEARKEN_WORDNET}. Install one (on Debian, wordnet-base), "
                      "or name its folder with -DHEARKEN_WORDNET=FOLDER.")
endif()
set(meanings ${CMAKE_CURRENT_BINARY_DIR}/english_meanings.txt)
add_custom_command(
  OUTPUT ${meanings}
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/reduce_wordnet.py ${HEARKEN_WORDNET} ${sorted_words} ${meanings}
  DEPENDS hearken_embed_english_words ${sorted_words} ${HEARKEN_WORDNET}/data.noun reduce_wordnet.py
  COMMENT "Reducing WordNet"
  VERBATIM)
hearken_embed(hearken english_meanings ${meanings})

target_sources(hearken PRIVATE frequency.cpp inflection.cpp meanings.cpp past_forms.cpp sounds.cpp stemmer.cpp variants.cpp
                               word_list.cpp)
