find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

add_executable(hearken_tool main.cpp analyze.cpp corpus.cpp explain.cpp input.cpp line_editor.cpp outcome.cpp parse.cpp
                            regress.cpp serve.cpp spell.cpp)
hearken_embed(hearken_tool sample_scene ${PROJECT_SOURCE_DIR}/corpora/boathouse.json)
hearken_configure(hearken_tool)
set_target_properties(hearken_tool PROPERTIES OUTPUT_NAME hearken)
target_compile_definitions(hearken_tool PRIVATE HEARKEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(hearken_tool PRIVATE hearken::hearken CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                                           PkgConfig::EDIT)
# Arguments are read once, and optimising CLI11 takes longer than the rest of the tool.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_sources(hearken_tool PRIVATE files.cpp play.cpp)
target_link_libraries(hearken_tool PRIVATE hearken_game)
