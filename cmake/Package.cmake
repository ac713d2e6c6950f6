# `cpack` in the build folder makes one .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hearken authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Hearken turns what a player types into what they meant. It corrects spelling,
repairs loose phrasing, asks numbered questions and reads free speech.
This package has the C and C++ libraries, their headers and the manual.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
else()
  # An archive does not say what it needs, and is of no use without them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfmt-dev, libicu-dev, libre2-dev, libstemmer-dev, pkg-config")
endif()
if(HEARKEN_BUILD_TOOLS)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS wordnet-base)
endif()

include(CPack)
