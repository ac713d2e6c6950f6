# Someone else's project. Given HEARKEN_URL it fetches Hearken; otherwise it finds one that is installed.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C)

if(HEARKEN_URL)
  enable_language(CXX)
  include(FetchContent)
  FetchContent_Declare(hearken GIT_REPOSITORY ${HEARKEN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(hearken)
else()
  find_package(hearken 0.1 REQUIRED)
endif()

add_executable(from_c from_c.c)
target_link_libraries(from_c PRIVATE hearken::hearken)

if(NOT C_ONLY)
  enable_language(CXX)
  add_executable(from_cpp from_cpp.cpp)
  target_link_libraries(from_cpp PRIVATE hearken::dialogue hearken::hints)
endif()
