add_executable(c_tests main.c failure_test.c null_test.c result_test.c scene_test.c session_test.c story_test.c)
hearken_configure(c_tests)
set_target_properties(c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
target_link_libraries(c_tests PRIVATE hearken::hearken)

foreach(suite IN ITEMS results scenes sessions stories failures nulls)
  add_test(NAME "c: ${suite}" COMMAND c_tests ${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
