find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Rooms, things and the standard actions. It knows nothing of any story.
add_library(hearken_world STATIC world/atlas.cpp world/handling.cpp world/looking.cpp world/state.cpp world/turn.cpp
                                 world/viewpoint.cpp world/walking.cpp)
hearken_configure(hearken_world)
target_include_directories(hearken_world PUBLIC .)
target_link_libraries(hearken_world PUBLIC hearken::hearken PRIVATE nlohmann_json::nlohmann_json)

add_library(hearken_game STATIC
  story/computer.cpp story/crypt.cpp story/generator.cpp story/keypad.cpp story/lockbox.cpp story/mail.cpp
  story/village.cpp
  host/content.cpp host/conversation.cpp host/game.cpp host/hint_view.cpp host/hinting.cpp host/menus.cpp host/meta.cpp
  host/page.cpp host/save_file.cpp host/whole_file.cpp)
hearken_configure(hearken_game)
hearken_embed(hearken_game game_content world/messages.json content/game.json content/crypt.json content/shelter.json
              content/village.json content/people.json content/hints.json)
target_link_libraries(hearken_game PUBLIC hearken_world hearken::dialogue hearken::hints
                                   PRIVATE Boost::headers nlohmann_json::nlohmann_json)
