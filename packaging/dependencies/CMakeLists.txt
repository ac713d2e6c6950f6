# The libraries that the packages link statically, cut down to what Hearken uses, from the sources that fetch.sh
# prepares. The result is a prefix in which the main build finds all that it needs, for any toolchain.
cmake_minimum_required(VERSION 3.25)
project(hearken_dependencies LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_LIBDIR lib)
add_compile_options(-ffunction-sections -fdata-sections -fvisibility=hidden -w)

set(RE2_BUILD_TESTING OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/re2 re2)

set(FMT_INSTALL ON CACHE BOOL "")
set(FMT_OS OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/fmtlib fmt)

set(snowball ${SOURCES}/snowball)
add_library(stemmer ${snowball}/libstemmer/libstemmer_utf8.c ${snowball}/runtime/api.c ${snowball}/runtime/utilities.c
                    ${snowball}/src_c/stem_UTF_8_english.c)
install(FILES ${snowball}/include/libstemmer.h TYPE INCLUDE)

# A third of ICU's common library. If a link fails for want of an ICU symbol, add the file that defines it.
set(icu_files
    appendable bmpset bytesinkutil bytestream bytestrie charstr cmemory cstring edits emojiprops loadednormalizer2impl
    localebuilder locid loclikely locmap normalizer2 normalizer2impl patternprops propname putil resource stringpiece
    uarrsort ubidi_props ucase uchar ucharstrie ucharstrieiterator ucln_cmn ucmndata ucol_swp ucptrie udata udatamem
    udataswp uenum uhash uinvchar uloc uloc_keytype uloc_tag umapfile umath umutablecptrie umutex unifilt unifunct
    uniset unisetspan unistr unistr_case unistr_case_locale uobject uprops uresbund uresdata uscript_props ustrcase
    ustrcase_locale ustrenum ustring ustrtrns utf_impl util utrace utrie2 utrie_swap utypes uvector uvectr32 wintz)
# All but these, whose private names clash, compile as one file in a third of the time.
set(icu_apart ucase uchar uhash umutablecptrie uresbund utrie_swap wintz)
set(icu_data for_library)
if(NOT EMSCRIPTEN)
  set(converters ucnv ucnv2022 ucnv_bld ucnv_cb ucnv_cnv ucnv_err ucnv_ext ucnv_io ucnv_u16 ucnv_u8 ucnvlat1 ucnvmbcs
                 unistr_cnv ustr_cnv ustrfmt)
  list(APPEND icu_files ${converters})
  list(APPEND icu_apart ${converters})
  set(icu_data for_tool)
endif()
foreach(files IN ITEMS icu_files icu_apart)
  list(TRANSFORM ${files} REPLACE ".+" "${SOURCES}/icu/source/common/\\0.cpp")
endforeach()
add_library(icuuc ${icu_files} ${SOURCES}/icu/${icu_data}/data.c)
set_target_properties(icuuc PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${icu_apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(icuuc PRIVATE ${SOURCES}/icu/source/common)
# The data is built in, so ICU need never look for files.
target_compile_definitions(icuuc PRIVATE $<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION> U_STATIC_IMPLEMENTATION
                                         UCONFIG_NO_FILE_IO=1 UCONFIG_ONLY_HTML_CONVERSION=1 U_CHARSET_IS_UTF8=1)
install(DIRECTORY ${SOURCES}/icu/source/common/unicode TYPE INCLUDE)
install(TARGETS icuuc stemmer)

# A cross compiler must not see the machine's other headers, so the header-only libraries are linked in one by one.
foreach(path IN ITEMS include/boost include/CLI include/kainjow include/nlohmann share/cmake/CLI11 share/cmake/nlohmann_json)
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/${parent})
  file(CREATE_LINK /usr/${path} ${CMAKE_INSTALL_PREFIX}/${path} SYMBOLIC)
endforeach()
