include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)
find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
configure_file(${PROJECT_SOURCE_DIR}/cmake/exports.map.in ${PROJECT_BINARY_DIR}/exports.map @ONLY)

# How all code in src/ is compiled. Even a static library may end up in an engine's plug-in, so it is
# position-independent, which costs nothing once its symbols cannot be interposed.
function(hearken_configure_internals target)
  hearken_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ICU::uc fmt::fmt $<BUILD_INTERFACE:Boost::headers>
                                          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endfunction()

# hearken_add_library(TARGET NAME SOURCE...) makes a library that users know as hearken::NAME.
function(hearken_add_library target name)
  add_library(${target} ${ARGN})
  add_library(hearken::${name} ALIAS ${target})
  hearken_configure_internals(${target})
  # The soname stands for the C ABI, so it never changes. exports.map.in guards the C++ ABI.
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} DEFINE_SYMBOL HEARKEN_EXPORTS
                                             VERSION ${PROJECT_VERSION} SOVERSION 0)
  if(BUILD_SHARED_LIBS OR target STREQUAL "hearken")
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:hearken_support>)
  endif()
  if(BUILD_SHARED_LIBS)
    hearken_limit_exports(${target})
  endif()
endfunction()

# Text, JSON and templates, which the optional libraries use too. They are not exported, so each shared library has
# its own copy; the static ones use the copy in hearken. Of the rest of src/, they may use only what is public.
add_library(hearken_support OBJECT)
hearken_configure_internals(hearken_support)

hearken_add_library(hearken hearken)
target_link_libraries(hearken PRIVATE PkgConfig::hearken_re2 hearken::stemmer)

# Each folder uses only those before it.
add_subdirectory(text)
add_subdirectory(english)
add_subdirectory(spelling)
add_subdirectory(json)
add_subdirectory(lexicon)
add_subdirectory(scene)
add_subdirectory(match)
add_subdirectory(speech)
add_subdirectory(pipeline)
add_subdirectory(session)
add_subdirectory(protocol)
add_subdirectory(audit)
add_subdirectory(c)
add_subdirectory(dialogue)
add_subdirectory(hints)
