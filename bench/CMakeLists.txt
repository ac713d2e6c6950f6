find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
find_program(DFROTZ dfrotz PATHS /usr/games REQUIRED)

add_executable(hearken_empty empty.cpp)
target_link_libraries(hearken_empty PRIVATE hearken::hearken PkgConfig::EDIT)
target_link_options(hearken_empty PRIVATE LINKER:--no-as-needed)

add_executable(hearken_bench dialogue.cpp main.cpp measures.cpp peers.cpp turns.cpp workload.cpp worst_line.cpp)
hearken_configure(hearken_bench)
target_link_libraries(hearken_bench PRIVATE hearken::hearken benchmark::benchmark fmt::fmt ICU::uc)
target_compile_definitions(
  hearken_bench
  PRIVATE HEARKEN_TOOL="$<TARGET_FILE:hearken_tool>" HEARKEN_EMPTY_PROGRAM="$<TARGET_FILE:hearken_empty>"
          HEARKEN_DFROTZ="${DFROTZ}" HEARKEN_WORD_LIST="${HEARKEN_WORD_LIST}"
          HEARKEN_WORST_LINES="${CMAKE_CURRENT_SOURCE_DIR}/worst_lines.txt"
          HEARKEN_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch")
add_dependencies(hearken_bench hearken_tool hearken_empty)
