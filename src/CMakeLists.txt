find_package(ICU REQUIRED COMPONENTS uc)
find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

add_library(hearken)
add_library(hearken::hearken ALIAS hearken)
hearken_configure(hearken)
target_include_directories(hearken PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_include_directories(hearken SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(hearken PRIVATE ICU::uc Boost::headers fmt::fmt nlohmann_json::nlohmann_json PkgConfig::RE2
                                      ${STEMMER_LIBRARY})

# Each folder uses only those before it.
add_subdirectory(text)
add_subdirectory(english)
add_subdirectory(spelling)
add_subdirectory(json)
add_subdirectory(lexicon)
