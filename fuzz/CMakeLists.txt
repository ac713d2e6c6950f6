find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

# One program holds every target. libFuzzer drives it, or else replay.cpp does.
add_executable(hearken_fuzz checks.cpp content.cpp game.cpp input.cpp parser.cpp requests.cpp targets.cpp words.cpp)
hearken_configure(hearken_fuzz)
hearken_embed(hearken_fuzz fuzz_scene ${PROJECT_SOURCE_DIR}/corpora/boathouse.json)
target_include_directories(hearken_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hearken_fuzz PRIVATE hearken_game Boost::headers nlohmann_json::nlohmann_json)

# The hearken command's own objects, less those that read its arguments.
target_sources(hearken_fuzz PRIVATE tools.cpp $<TARGET_OBJECTS:hearken_tool>)
target_include_directories(hearken_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(hearken_fuzz PRIVATE fmt::fmt ICU::uc PkgConfig::EDIT hearken::re2 Threads::Threads)

# Only libFuzzer can link it, but every build describes it, for the linter.
add_library(hearken_mutator OBJECT EXCLUDE_FROM_ALL mutator.cpp)
hearken_configure(hearken_mutator)
target_include_directories(hearken_mutator PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hearken_mutator PRIVATE hearken::hearken nlohmann_json::nlohmann_json)

if(HEARKEN_LIBFUZZER)
  target_link_libraries(hearken_fuzz PRIVATE hearken_mutator)
  target_link_options(hearken_fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

target_sources(hearken_fuzz PRIVATE replay.cpp)
target_compile_options(hearken_fuzz PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
file(GLOB corpora CONFIGURE_DEPENDS corpus/*)
foreach(corpus IN LISTS corpora)
  cmake_path(GET corpus FILENAME target)
  add_test(NAME "fuzz: ${target}" COMMAND hearken_fuzz --target=${target} ${corpus})
endforeach()
