include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# All that the tools may use of src/ besides the public API: json/ and text/. A static library has them already, but
# a shared one hides them, so the tools link their own copy.
add_library(hearken_tool_support INTERFACE)
target_include_directories(hearken_tool_support INTERFACE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hearken_tool_support INTERFACE hearken::hearken ICU::uc fmt::fmt nlohmann_json::nlohmann_json)
if(BUILD_SHARED_LIBS)
  target_link_libraries(hearken_tool_support INTERFACE $<TARGET_OBJECTS:hearken_support>)
endif()

# CLI11 takes longer to compile than most subcommands, so a unity build compiles it once. It must be optimised
# with the rest, since the linker may take its copies of the standard templates for the whole program.
set(argument_readers main.cpp lexicon/command_line.cpp mine/command_line.cpp regress/command_line.cpp)
add_library(hearken_tool_arguments OBJECT ${argument_readers})
hearken_configure(hearken_tool_arguments)
cmake_language(DEFER CALL set_source_files_properties ${argument_readers} PROPERTIES UNITY_GROUP arguments)

target_compile_definitions(hearken_tool_arguments PRIVATE HEARKEN_VERSION="${PROJECT_VERSION}")
target_link_libraries(hearken_tool_arguments PRIVATE hearken_tool_support CLI11::CLI11)

add_executable(hearken_tool analyze/analyze.cpp parse/parse.cpp play/play.cpp serve/serve.cpp spell/spell.cpp)
hearken_configure(hearken_tool)
hearken_embed(hearken_tool sample_scene ${PROJECT_SOURCE_DIR}/corpora/boathouse.json)
set_target_properties(hearken_tool PROPERTIES OUTPUT_NAME hearken)
target_link_libraries(hearken_tool PRIVATE hearken_tool_arguments hearken_tool_support hearken_game hearken::re2)

add_subdirectory(system)
add_subdirectory(shared)
add_subdirectory(check)
add_subdirectory(hints)
add_subdirectory(lexicon)
add_subdirectory(mine)
add_subdirectory(regress)
add_subdirectory(talk)
