hearken_add_test(promises finds_test.cpp game.cpp generators.cpp harm_test.cpp oracle.cpp promises_test.cpp property.cpp)
