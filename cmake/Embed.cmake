# hearken_embed(TARGET NAME FILE...) builds files into a target.
#
# It generates "embedded/NAME.hpp", which declares hearken::embedded::NAME(): the files in the order
# given, each with its `name` and `text`.
if(CMAKE_SCRIPT_MODE_FILE)
  set(arrays "")
  set(entries "")
  set(count 0)
  foreach(path IN LISTS FILES)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    cmake_path(GET path FILENAME name)
    string(APPEND arrays "const char file${count}[] = {${bytes} 0};\n")
    string(APPEND entries "  {\"${name}\", {file${count}, sizeof file${count} - 1}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"embedded/${NAME}.hpp\"\nnamespace hearken::embedded {\nnamespace {\n${arrays}"
       "constexpr ${NAME}_file files[] = {\n${entries}};\n}\n"
       "std::span<const ${NAME}_file> ${NAME}() { return files; }\n}\n")
  return()
endif()

function(hearken_embed target name)
  set(root ${PROJECT_BINARY_DIR}/generated)
  set(source ${root}/embedded/${name}.cpp)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/][^:]" OUTPUT_VARIABLE files)
  file(CONFIGURE OUTPUT ${root}/embedded/${name}.hpp CONTENT [[
#pragma once
#include <span>
#include <string_view>
namespace hearken::embedded {
struct @name@_file {
  std::string_view name;
  std::string_view text;
};
std::span<const @name@_file> @name@();
}
]] @ONLY)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${files}" -DOUTPUT=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${name}"
    VERBATIM)
  # The target may belong to another directory, which cannot see this directory's rules.
  add_custom_target(hearken_embed_${name} DEPENDS ${source})
  add_dependencies(${target} hearken_embed_${name})
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} PRIVATE ${root})
endfunction()
