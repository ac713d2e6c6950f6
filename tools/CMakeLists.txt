find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_executable(hearken_tool main.cpp analyze.cpp spell.cpp)
hearken_configure(hearken_tool)
set_target_properties(hearken_tool PROPERTIES OUTPUT_NAME hearken)
target_compile_definitions(hearken_tool PRIVATE HEARKEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(hearken_tool PRIVATE hearken::hearken CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
# Arguments are read once, and optimising CLI11 takes longer than the rest of the tool.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
