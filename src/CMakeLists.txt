include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)
find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
configure_file(${PROJECT_SOURCE_DIR}/cmake/exports.map.in ${PROJECT_BINARY_DIR}/exports.map @ONLY)

# How all code in src/ is compiled. Even a static library may end up in an engine's plug-in, so it is
# position-independent, which costs nothing once its symbols cannot be interposed.
function(hearken_configure_internals target)
  hearken_configure(${target})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ICU::uc fmt::fmt $<BUILD_INTERFACE:Boost::headers>
                                          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endfunction()

# Text, JSON and templates, which the tools use too. A shared library does not export them.
add_library(hearken_support OBJECT)
hearken_configure_internals(hearken_support)

add_library(hearken)
add_library(hearken::hearken ALIAS hearken)
hearken_configure_internals(hearken)
# The soname stands for the C ABI, so it never changes. exports.map.in guards the C++ ABI.
set_target_properties(hearken PROPERTIES DEFINE_SYMBOL HEARKEN_EXPORTS VERSION ${PROJECT_VERSION} SOVERSION 0)
target_link_libraries(hearken PRIVATE $<BUILD_INTERFACE:hearken_support> hearken::re2 hearken::stemmer)
if(BUILD_SHARED_LIBS)
  hearken_limit_exports(hearken)
  if(WIN32)
    set_target_properties(hearken PROPERTIES PREFIX "")
  endif()
endif()

# A host may name the part that it uses.
foreach(part IN ITEMS dialogue hints)
  add_library(hearken_${part} INTERFACE)
  add_library(hearken::${part} ALIAS hearken_${part})
  set_target_properties(hearken_${part} PROPERTIES EXPORT_NAME ${part})
  target_link_libraries(hearken_${part} INTERFACE hearken)
endforeach()

# Each folder uses only those before it.
add_subdirectory(text)
add_subdirectory(english)
add_subdirectory(spelling)
add_subdirectory(json)
add_subdirectory(lexicon)
add_subdirectory(scene)
add_subdirectory(sentence)
add_subdirectory(match)
add_subdirectory(speech)
add_subdirectory(pipeline)
add_subdirectory(session)
add_subdirectory(audit)
add_subdirectory(dialogue)
add_subdirectory(hints)
add_subdirectory(review)
add_subdirectory(protocol)
add_subdirectory(c)
