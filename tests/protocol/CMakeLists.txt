if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

foreach(subject IN ITEMS story world text schemas)
  add_test(NAME "protocol: ${subject}"
           COMMAND ${PYTHON_WITH_JSONSCHEMA} -B ${CMAKE_CURRENT_SOURCE_DIR}/${subject}_test.py)
  set_tests_properties("protocol: ${subject}" PROPERTIES ENVIRONMENT HEARKEN=$<TARGET_FILE:hearken_tool>)
endforeach()
