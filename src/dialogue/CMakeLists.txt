target_sources(hearken PRIVATE
  choices.cpp compose.cpp conversation.cpp graph_check.cpp language.cpp memory.cpp player.cpp quest_log.cpp quests.cpp
  read_character.cpp read_own.cpp read_quest.cpp read_step.cpp reader.cpp rule_index.cpp save.cpp script.cpp
  template.cpp turn.cpp utterance.cpp why.cpp)
hearken_embed(hearken dialogue_defaults defaults.json)
