find_package(Catch2 2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

# hearken_add_test(NAME SOURCE...) makes the executable NAME_tests. Tests may reach into src/.
function(hearken_add_test name)
  add_executable(${name}_tests ${ARGN})
  hearken_configure(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE HEARKEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising assertions takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  target_link_libraries(${name}_tests PRIVATE hearken::hearken Catch2::Catch2WithMain rapidcheck)
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: ")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
