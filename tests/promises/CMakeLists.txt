hearken_add_test(promises generators.cpp harm_test.cpp promises_test.cpp)
