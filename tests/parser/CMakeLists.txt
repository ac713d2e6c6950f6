find_package(Threads REQUIRED)

hearken_add_test(parser lexicon_test.cpp diagnostics_test.cpp sentence_test.cpp session_test.cpp server_test.cpp host_test.cpp
                 world_test.cpp)
target_link_libraries(parser_tests PRIVATE Threads::Threads)
