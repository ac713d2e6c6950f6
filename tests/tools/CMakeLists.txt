if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

foreach(command IN ITEMS check hints parse regress serve talk)
  add_test(NAME "tools: the ${command} command"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${command}_test.sh $<TARGET_FILE:hearken_tool>)
endforeach()

add_test(NAME "tools: every case in the corpora" COMMAND hearken_tool regress corpora
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME "tools: every acceptance case" COMMAND hearken_tool regress tests/tools/acceptance
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME "tools: JSON as writers save it" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/json_test.sh $<TARGET_FILE:hearken_tool>)
add_test(NAME "tools: output that is lost" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/output_test.sh $<TARGET_FILE:hearken_tool>)
add_test(NAME "tools: completion at a terminal"
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/completion_test.py $<TARGET_FILE:hearken_tool>)
