hearken_add_test(text printable_test.cpp tokens_test.cpp word_table_test.cpp)
