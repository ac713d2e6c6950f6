find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(hearken_mud_storage IMPORTED_TARGET sqlite3>=3.24 libsodium)
if(NOT hearken_mud_storage_FOUND)
  message(FATAL_ERROR "The MUD needs SQLite and libsodium. To build without it, pass -DHEARKEN_BUILD_MUD=OFF.")
endif()

# The game. It knows nothing of sockets or SQL. Each folder uses only those before it.
add_library(hearken_mud_game STATIC
  rules/character.cpp rules/combat.cpp
  content/content.cpp content/read_areas.cpp content/read_kind.cpp content/read_rules.cpp content/reading.cpp
  realm/realm.cpp realm/thing.cpp realm/things.cpp
  play/admin.cpp play/battle.cpp play/chanting.cpp play/commands.cpp play/death.cpp play/doors.cpp play/fighting.cpp
  play/gear.cpp play/growth.cpp play/handling.cpp play/login.cpp play/looking.cpp play/moving.cpp play/mud.cpp
  play/names.cpp play/party.cpp play/quests.cpp play/status.cpp play/talking.cpp play/trading.cpp play/upkeep.cpp)
hearken_configure(hearken_mud_game)
foreach(folder core curdmouth)
  file(GLOB files CONFIGURE_DEPENDS data/${folder}/*.json)
  hearken_embed(hearken_mud_game mud_${folder} ${files})
endforeach()
# Areas are read with the libraries' own JSON reader, which names file, place and cause.
target_include_directories(hearken_mud_game PUBLIC . PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hearken_mud_game PUBLIC hearken::dialogue
                      PRIVATE nlohmann_json::nlohmann_json $<$<BOOL:${BUILD_SHARED_LIBS}>:hearken_support>)

add_library(hearken_mud_server STATIC
  store/database.cpp store/orphans.cpp store/passwords.cpp store/schema.cpp store/sqlite.cpp
  wire/screen.cpp wire/telnet.cpp
  net/connection.cpp net/crowd.cpp net/server.cpp)
hearken_configure(hearken_mud_server)
target_link_libraries(hearken_mud_server PUBLIC hearken_mud_game Threads::Threads
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::hearken_mud_storage)

add_executable(hearken_mud main.cpp)
hearken_configure(hearken_mud)
set_target_properties(hearken_mud PROPERTIES OUTPUT_NAME hearken-mud)
target_link_libraries(hearken_mud PRIVATE hearken_mud_server CLI11::CLI11)

add_executable(hearken_mud_load load.cpp)
hearken_configure(hearken_mud_load)
set_target_properties(hearken_mud_load PROPERTIES OUTPUT_NAME hearken-mud-load)
target_link_libraries(hearken_mud_load PRIVATE hearken_mud_server CLI11::CLI11)
