if(NOT HEARKEN_BUILD_TOOLS)
  return()
endif()

foreach(part IN ITEMS inform play dialects corrections inference files report)
  add_test(NAME "mine: ${part}" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${part}_test.sh $<TARGET_FILE:hearken_tool>)
endforeach()
