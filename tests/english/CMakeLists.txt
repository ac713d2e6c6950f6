hearken_add_test(english words_test.cpp)
