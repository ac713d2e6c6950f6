hearken_add_test(text tokens_test.cpp)
