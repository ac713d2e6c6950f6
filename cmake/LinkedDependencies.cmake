# The compiled libraries that Hearken needs. It is installed, since whoever links it statically needs them too.
find_package(ICU REQUIRED COMPONENTS uc)
find_package(fmt REQUIRED)

# RE2 installs a CMake package, but Debian 12 leaves it out.
find_package(re2 CONFIG QUIET)
if(NOT re2_FOUND)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(hearken_re2 REQUIRED IMPORTED_TARGET re2)
endif()

find_library(HEARKEN_STEMMER_LIBRARY stemmer REQUIRED)
find_path(HEARKEN_STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)

if(NOT TARGET hearken::stemmer)
  add_library(hearken::re2 INTERFACE IMPORTED)
  target_link_libraries(hearken::re2 INTERFACE $<IF:$<BOOL:${re2_FOUND}>,re2::re2,PkgConfig::hearken_re2>)
  add_library(hearken::stemmer UNKNOWN IMPORTED)
  set_target_properties(hearken::stemmer PROPERTIES IMPORTED_LOCATION ${HEARKEN_STEMMER_LIBRARY}
                                                    INTERFACE_INCLUDE_DIRECTORIES ${HEARKEN_STEMMER_INCLUDE_DIR})
endif()
