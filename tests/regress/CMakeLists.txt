if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

foreach(part IN ITEMS choosing update baseline reports page)
  add_test(NAME "regress: ${part}" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${part}_test.sh $<TARGET_FILE:hearken_tool>)
endforeach()
