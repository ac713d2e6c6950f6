if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

foreach(part IN ITEMS choosing update baseline reports page memory story)
  add_test(NAME "regress: ${part}" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${part}_test.sh $<TARGET_FILE:hearken_tool>)
endforeach()

# A sanitizer takes more memory than the test allows.
set_tests_properties("regress: memory" PROPERTIES LABELS no_sanitizers)
