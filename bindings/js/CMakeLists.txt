find_program(HEARKEN_WASM_OPT wasm-opt REQUIRED)

# hearken_wasm_module(TARGET FUNCTION...) links a target as an ES module that exports those C functions.
function(hearken_wasm_module target)
  list(TRANSFORM ARGN PREPEND _)
  list(JOIN ARGN , functions)
  # Emscripten's own optimiser is too old for it, so one is run after. The loader is given the bytes, and so
  # serves Node too. With the stack first in memory, an overflow traps rather than overwrites.
  target_link_options(${target} PRIVATE -O1 --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
                      -sSTACK_SIZE=2MB -Wl,--stack-first -sDYNAMIC_EXECUTION=0
                      -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_FUNCTIONS=_malloc,_free,${functions})
  set(module $<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>.wasm)
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${HEARKEN_WASM_OPT} -O1 ${features} ${module} -o ${module} VERBATIM)
endfunction()

# The package needs only the C API, and no code of its own.
add_executable(hearken_js $<TARGET_OBJECTS:hearken_support>)
set_target_properties(hearken_js PROPERTIES OUTPUT_NAME hearken LINKER_LANGUAGE CXX)
target_link_libraries(hearken_js PRIVATE hearken::hearken)
target_link_options(hearken_js PRIVATE -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
hearken_wasm_module(hearken_js hearken_last_error hearken_lexicon_english hearken_lexicon_free
                    hearken_server_answer hearken_server_free hearken_server_new hearken_string_free hearken_version)
