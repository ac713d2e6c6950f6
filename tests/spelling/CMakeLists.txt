hearken_add_test(spelling search_test.cpp speller_test.cpp)

if(HEARKEN_BUILD_TOOLS)
  add_test(NAME "spelling: the spell command" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/spell_test.sh $<TARGET_FILE:hearken_tool>)
endif()
