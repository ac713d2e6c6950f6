# The wheel's two binaries, in wheel/. They are linked from this build's objects, so nothing is compiled twice.
set(HEARKEN_STATIC_DEPENDENCIES "" CACHE PATH "A prefix from packaging/dependencies, for a wheel that needs none of the system's")
include(${PROJECT_SOURCE_DIR}/cmake/LinkedDependencies.cmake)

if(HEARKEN_STATIC_DEPENDENCIES)
  set(libraries icuuc re2 stemmer fmt)
  list(TRANSFORM libraries REPLACE ".+" "${HEARKEN_STATIC_DEPENDENCIES}/lib/lib\\0.a")
  set(editor -l:libedit.a -l:libtinfo.a -l:libbsd.a -l:libmd.a)
else()
  set(libraries ICU::uc hearken::re2 hearken::stemmer fmt::fmt)
  set(editor edit)
endif()

# The objects of a target and of all our libraries that it links, but for those in libhearken.so.
function(hearken_collect_objects target)
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    list(APPEND objects $<TARGET_OBJECTS:${target}>)
  endif()
  get_target_property(links ${target} LINK_LIBRARIES)
  foreach(link IN LISTS links)
    if(link MATCHES "^hearken_[a-z_]+$")
      hearken_collect_objects(${link})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES objects)
  set(objects ${objects} PARENT_SCOPE)
endfunction()
hearken_collect_objects(hearken_tool)

add_library(hearken_wheel_library SHARED EXCLUDE_FROM_ALL $<TARGET_OBJECTS:hearken> $<TARGET_OBJECTS:hearken_support>)
hearken_limit_exports(hearken_wheel_library)
target_link_libraries(hearken_wheel_library PRIVATE ${libraries})
target_link_options(hearken_wheel_library PRIVATE -s LINKER:--gc-sections,--no-undefined)

add_executable(hearken_wheel_tool EXCLUDE_FROM_ALL ${objects} $<TARGET_OBJECTS:hearken_support>)
target_link_libraries(hearken_wheel_tool PRIVATE hearken_wheel_library ${libraries} ${editor})
target_link_options(hearken_wheel_tool PRIVATE -s LINKER:--gc-sections)

set_target_properties(hearken_wheel_library hearken_wheel_tool PROPERTIES
  OUTPUT_NAME hearken LINKER_LANGUAGE CXX BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/wheel RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/wheel)
