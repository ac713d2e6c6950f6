find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(hearken_dialogue
  choices.cpp compose.cpp conversation.cpp graph_check.cpp language.cpp memory.cpp player.cpp quest_log.cpp quests.cpp
  read_character.cpp read_quest.cpp read_step.cpp reader.cpp save.cpp script.cpp template.cpp turn.cpp
  utterance.cpp)
add_library(hearken::dialogue ALIAS hearken_dialogue)
hearken_configure(hearken_dialogue)
hearken_embed(hearken_dialogue dialogue_defaults defaults.json)
target_include_directories(hearken_dialogue PRIVATE ..)
target_include_directories(hearken_dialogue SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(hearken_dialogue PUBLIC hearken::hearken PRIVATE ICU::uc nlohmann_json::nlohmann_json)
