# The static library's objects as a shared library, for the test of its symbols.
# consumers.sh, which is too slow for ctest, covers installing.
add_library(hearken_shared SHARED $<TARGET_OBJECTS:hearken> $<TARGET_OBJECTS:hearken_support>)
set_target_properties(hearken_shared PROPERTIES OUTPUT_NAME hearken SOVERSION 0 LINKER_LANGUAGE CXX
                                                LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_link_libraries(hearken_shared PRIVATE hearken::hearken)
hearken_limit_exports(hearken_shared)

# Never built here: it tells the linter how the consumers are compiled.
add_library(hearken_consumers OBJECT EXCLUDE_FROM_ALL consumer/from_c.c consumer/from_cpp.cpp)
hearken_configure(hearken_consumers)
target_link_libraries(hearken_consumers PRIVATE hearken::hearken)

add_test(NAME "packaging: only public symbols are exported"
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh ${PROJECT_SOURCE_DIR}/include $<TARGET_FILE:hearken_shared>)
if(HEARKEN_BUILD_TOOLS)
  add_test(NAME "packaging: the man page has every command and flag"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh ${PROJECT_SOURCE_DIR}/tools/hearken.1 $<TARGET_FILE:hearken_tool>)
endif()
