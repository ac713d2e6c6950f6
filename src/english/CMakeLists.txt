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

target_sources(hearken PRIVATE frequency.cpp inflection.cpp sounds.cpp variants.cpp word_list.cpp)
