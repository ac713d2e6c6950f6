# Every example in the manual is a test. extract.sh says which blocks count.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} extract.sh)
execute_process(COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/extract.sh ${CMAKE_CURRENT_BINARY_DIR}/blocks ${pages}
                OUTPUT_VARIABLE blocks OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" blocks "${blocks}")
list(FILTER blocks EXCLUDE REGEX "\\.(py|mjs)$")

foreach(block IN LISTS blocks)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/blocks/${block})
  if(block MATCHES "\\.c(pp)?$")
    string(MAKE_C_IDENTIFIER docs_${block} program)
    add_executable(${program} ${file})
    hearken_configure(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_link_libraries(${program} PRIVATE hearken::hearken hearken::dialogue $<TARGET_NAME_IF_EXISTS:hearken::hints>)
  elseif(TARGET hearken_tool)
    set(program hearken_tool)
  else()
    continue()
  endif()
  add_test(NAME "docs: ${block}" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${file} $<TARGET_FILE:${program}>
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME "docs: links and anchors resolve"
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/links.py ${PROJECT_SOURCE_DIR} ${pages}
                 ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
