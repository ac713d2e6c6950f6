if(NOT HEARKEN_BUILD_EXAMPLES OR NOT HEARKEN_BUILD_TOOLS)
  return()
endif()
find_package(Python3 REQUIRED)
find_program(NODE_PROGRAM NAMES node nodejs REQUIRED)

function(hearken_add_transcript name)
  add_test(NAME "examples: ${name}"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/replay.sh ${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt ${ARGN})
  set_tests_properties("examples: ${name}" PROPERTIES ENVIRONMENT_MODIFICATION
    "PATH=path_list_prepend:$<TARGET_FILE_DIR:hearken_tool>;LD_LIBRARY_PATH=path_list_prepend:$<TARGET_FILE_DIR:hearken_shared>")
endfunction()

hearken_add_transcript(cellar $<TARGET_FILE:hearken_cellar>)
hearken_add_transcript(orchard ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/examples/python/orchard.py)
hearken_add_transcript(harbour ${NODE_PROGRAM} ${PROJECT_SOURCE_DIR}/examples/node/harbour.mjs)

add_test(NAME "examples: a stateless back end"
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/stateless_test.py $<TARGET_FILE:hearken_tool>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Python cannot load a library that was built for a sanitizer.
set_tests_properties("examples: orchard" PROPERTIES LABELS no_sanitizers)
