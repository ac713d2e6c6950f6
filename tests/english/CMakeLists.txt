hearken_add_test(english words_test.cpp)
target_include_directories(english_tests PRIVATE ${PROJECT_BINARY_DIR}/generated)
