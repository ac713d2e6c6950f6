hearken_add_test(audit audit_test.cpp)
target_link_libraries(audit_tests PRIVATE hearken::dialogue hearken::hints)

if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

# The first Python on the path may not be the one that the system's packages are for.
function(hearken_has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON_WITH_JSONSCHEMA python3 HINTS /usr/bin VALIDATOR hearken_has_jsonschema REQUIRED)

add_test(NAME "authoring: the schemas"
         COMMAND ${PYTHON_WITH_JSONSCHEMA} ${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py $<TARGET_FILE:hearken_tool>)
add_test(NAME "authoring: what build proposes"
         COMMAND ${PYTHON_WITH_JSONSCHEMA} ${CMAKE_CURRENT_SOURCE_DIR}/build_test.py $<TARGET_FILE:hearken_tool>)
add_test(NAME "authoring: the tutorial"
         COMMAND ${PYTHON_WITH_JSONSCHEMA} ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_test.py $<TARGET_FILE:hearken_tool>)
foreach(part IN ITEMS commands reference_game walkthrough)
  string(REPLACE _ " " title ${part})
  add_test(NAME "authoring: the ${title}"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${part}_test.sh $<TARGET_FILE:hearken_tool>)
endforeach()
