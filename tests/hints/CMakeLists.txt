hearken_add_test(hints hints_test.cpp)
target_link_libraries(hints_tests PRIVATE hearken::hints)
