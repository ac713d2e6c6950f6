find_package(Threads REQUIRED)
find_path(WORDNET_DIR cntlist.rev PATHS /usr/share/wordnet REQUIRED)

hearken_add_test(game newcomer_test.cpp play_test.cpp whole_game_test.cpp)
target_link_libraries(game_tests PRIVATE hearken_game Threads::Threads)
target_compile_definitions(game_tests PRIVATE WORDNET_DIR="${WORDNET_DIR}")
# The linker keeps the tests' copies of shared templates, and unoptimised ones would slow the bot.
target_compile_options(game_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
