if(NOT HEARKEN_BUILD_EXAMPLES OR NOT HEARKEN_BUILD_TOOLS)
  return()
endif()
find_package(Python3 REQUIRED)

# tests/packages plays the examples in Python and JavaScript.
add_test(NAME "examples: cellar"
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/replay.sh ${CMAKE_CURRENT_SOURCE_DIR}/cellar.txt $<TARGET_FILE:hearken_cellar>)
add_test(NAME "examples: a stateless back end"
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/stateless_test.py $<TARGET_FILE:hearken_tool>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
