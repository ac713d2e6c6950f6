if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(subject IN ITEMS limits growth)
  add_test(NAME "limits: ${subject}"
           COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${subject}_test.py)
  # A sanitizer cannot run under a cap on address space.
  set_tests_properties("limits: ${subject}" PROPERTIES LABELS no_sanitizers
                                                       ENVIRONMENT HEARKEN=$<TARGET_FILE:hearken_tool>)
endforeach()
