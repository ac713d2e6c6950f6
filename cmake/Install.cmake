# What is installed finds the rest by relative paths, so the whole may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(library_targets hearken hearken_dialogue hearken_hints)
get_target_property(library_type hearken TYPE)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/hearken)
set(staging ${PROJECT_BINARY_DIR}/package)

install(TARGETS ${library_targets} EXPORT hearken-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/hearken TYPE INCLUDE)
install(FILES LICENSE NOTICE README.md DESTINATION ${doc_dir})
install(FILES ${HEARKEN_WORD_LIST_NOTICE} DESTINATION ${doc_dir} RENAME NOTICE.words OPTIONAL)
install(DIRECTORY docs DESTINATION ${doc_dir})
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/hearken)
if(HEARKEN_BUILD_TOOLS)
  install(TARGETS hearken_tool)
  install(FILES tools/hearken.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
  set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  set_target_properties(hearken_dialogue hearken_hints PROPERTIES INSTALL_RPATH ${origin})
  if(HEARKEN_BUILD_TOOLS)
    file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(hearken_tool PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
  endif()
endif()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hearken)
configure_file(cmake/hearken-config.cmake.in ${staging}/hearken-config.cmake @ONLY)
write_basic_package_version_file(${staging}/hearken-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT hearken-targets NAMESPACE hearken:: DESTINATION ${config_dir})
install(FILES ${staging}/hearken-config.cmake ${staging}/hearken-config-version.cmake cmake/LinkedDependencies.cmake
        DESTINATION ${config_dir})

function(hearken_install_pkg_config name description requires libraries)
  file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  list(TRANSFORM libraries PREPEND -l)
  list(JOIN libraries " " libraries)
  configure_file(cmake/hearken.pc.in ${staging}/${name}.pc @ONLY)
  install(FILES ${staging}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

if(BUILD_SHARED_LIBS)
  hearken_install_pkg_config(hearken ${PROJECT_DESCRIPTION} "" hearken)
else()
  # With only archives installed these are always needed, so they are not private, and --static is optional.
  set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
  hearken_install_pkg_config(hearken ${PROJECT_DESCRIPTION} "icu-uc fmt re2" "hearken;stemmer;${cxx_runtime}")
endif()
hearken_install_pkg_config(hearken-dialogue "Conversations and quests for Hearken" "hearken = ${PROJECT_VERSION}"
                           hearken_dialogue)
hearken_install_pkg_config(hearken-hints "A hint engine for Hearken" "hearken = ${PROJECT_VERSION}" hearken_hints)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
