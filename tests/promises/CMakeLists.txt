hearken_add_test(promises generators.cpp promises_test.cpp)
