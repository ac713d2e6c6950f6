find_package(nlohmann_json 3.11 REQUIRED)

if(EMSCRIPTEN)
  add_executable(hearken_web_engine game.cpp playground.cpp)
  set_target_properties(hearken_web_engine PROPERTIES OUTPUT_NAME engine)
  # SAVE and TRANSCRIPT write to a file system in memory, which the page keeps in local storage.
  target_link_options(hearken_web_engine PRIVATE -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)
  hearken_wasm_module(hearken_web_engine game_complete game_go_on game_keep game_play game_start playground_read)
else()
  # Never built here: it tells the linter how these are compiled.
  add_library(hearken_web_engine OBJECT EXCLUDE_FROM_ALL game.cpp playground.cpp)
endif()
hearken_configure(hearken_web_engine)
target_link_libraries(hearken_web_engine PRIVATE hearken_game nlohmann_json::nlohmann_json)
