find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

# The game. It knows nothing of sockets.
add_library(hearken_mud_rules STATIC
  content/content.cpp
  rules/admin.cpp rules/fighting.cpp rules/handling.cpp rules/moving.cpp rules/mud.cpp rules/names.cpp rules/quests.cpp
  rules/realm.cpp rules/status.cpp rules/talking.cpp rules/things.cpp rules/upkeep.cpp)
hearken_configure(hearken_mud_rules)
hearken_embed(hearken_mud_rules mud_content ${PROJECT_SOURCE_DIR}/game/world/messages.json content/words.json
              content/town.json content/life.json content/people.json)
target_include_directories(hearken_mud_rules PUBLIC .)
target_link_libraries(hearken_mud_rules PUBLIC hearken_world hearken::dialogue PRIVATE nlohmann_json::nlohmann_json)

add_library(hearken_mud_net STATIC wire/screen.cpp wire/telnet.cpp net/connection.cpp net/server.cpp)
hearken_configure(hearken_mud_net)
target_link_libraries(hearken_mud_net PUBLIC hearken_mud_rules Threads::Threads
                                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)

add_executable(hearken_mud main.cpp)
hearken_configure(hearken_mud)
set_target_properties(hearken_mud PROPERTIES OUTPUT_NAME hearken-mud)
target_link_libraries(hearken_mud PRIVATE hearken_mud_net CLI11::CLI11)

add_executable(hearken_mud_load load.cpp net/crowd.cpp)
hearken_configure(hearken_mud_load)
set_target_properties(hearken_mud_load PROPERTIES OUTPUT_NAME hearken-mud-load)
target_link_libraries(hearken_mud_load PRIVATE hearken_mud_net Boost::headers CLI11::CLI11)

# Arguments are read once, and optimising CLI11 takes longer than all the rest.
set_source_files_properties(main.cpp load.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
