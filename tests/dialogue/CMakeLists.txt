hearken_add_test(dialogue conversation_test.cpp index_test.cpp loading_test.cpp quest_test.cpp)
target_link_libraries(dialogue_tests PRIVATE hearken::dialogue)
