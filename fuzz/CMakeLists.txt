find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

# One program holds every target. libFuzzer drives it, or else replay.cpp does.
add_executable(hearken_fuzz checks.cpp content.cpp game.cpp input.cpp mud.cpp parser.cpp requests.cpp rooms.cpp
                            sentence.cpp sessions.cpp targets.cpp words.cpp)
hearken_configure(hearken_fuzz)
hearken_embed(hearken_fuzz fuzz_scene ${PROJECT_SOURCE_DIR}/corpora/boathouse.json)
hearken_embed(hearken_fuzz fuzz_server ${CMAKE_CURRENT_SOURCE_DIR}/server.json)
hearken_embed(hearken_fuzz fuzz_mud_core ${PROJECT_SOURCE_DIR}/mud/data/core/rules.json
              ${PROJECT_SOURCE_DIR}/mud/data/core/things.json)
target_include_directories(hearken_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hearken_fuzz PRIVATE hearken_game hearken_mud_server Boost::headers nlohmann_json::nlohmann_json)

# The promises' own checks.
set(promises ${PROJECT_SOURCE_DIR}/tests/promises)
target_sources(hearken_fuzz PRIVATE ${promises}/game.cpp ${promises}/generators.cpp ${promises}/oracle.cpp)

# The hearken command's own objects, less those that read its arguments.
target_sources(hearken_fuzz PRIVATE tools.cpp $<TARGET_OBJECTS:hearken_tool>)
target_include_directories(hearken_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(hearken_fuzz PRIVATE fmt::fmt ICU::uc PkgConfig::EDIT hearken::re2 Threads::Threads)

# Only libFuzzer can link it, but every build describes it, for the linter.
add_library(hearken_mutator OBJECT EXCLUDE_FROM_ALL mutate_json.cpp mutate_text.cpp mutator.cpp)
hearken_configure(hearken_mutator)
target_include_directories(hearken_mutator PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hearken_mutator PRIVATE hearken::hearken nlohmann_json::nlohmann_json)

if(HEARKEN_LIBFUZZER)
  # The harness is not under test, and its paths should not steer the search.
  foreach(harness IN ITEMS hearken_fuzz hearken_mutator)
    target_compile_options(${harness} PRIVATE -O1 -fno-sanitize=all -fno-sanitize-coverage=inline-8bit-counters,pc-table
                                              -Wno-unused-command-line-argument)
    set_target_properties(${harness} PROPERTIES UNITY_BUILD OFF)
  endforeach()
  # Under another name, their copy of the JSON library is not exchanged for the checked one, which is slower.
  set_source_files_properties(mutate_json.cpp requests.cpp PROPERTIES COMPILE_DEFINITIONS NLOHMANN_JSON_NAMESPACE_NO_VERSION=1)
  target_link_libraries(hearken_fuzz PRIVATE hearken_mutator)
  # The library comes first, so that of each template the linker keeps its copy, which is checked and optimised.
  target_link_options(hearken_fuzz PRIVATE -fsanitize=fuzzer
                      LINKER:--whole-archive,$<TARGET_FILE:hearken>,--no-whole-archive)
  return()
endif()

target_sources(hearken_fuzz PRIVATE replay.cpp)
target_compile_options(hearken_fuzz PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
file(GLOB corpora CONFIGURE_DEPENDS corpus/*)
foreach(corpus IN LISTS corpora)
  cmake_path(GET corpus FILENAME target)
  add_test(NAME "fuzz: ${target}" COMMAND hearken_fuzz --target=${target} ${corpus})
endforeach()
