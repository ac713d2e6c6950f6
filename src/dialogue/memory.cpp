#include "dialogue/memory.hpp"

#include <algorithm>

#include "dialogue/garble.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {

Acquaintance& Memory::of(const Character& character) {
  return characters.try_emplace(character.id, Acquaintance{.attitude = character.attitude}).first->second;
}

QuestStatus Memory::status_of(std::string_view quest) const {
  const Progress* progress = text::lookup(quests, quest);
  return progress ? progress->status : QuestStatus::not_started;
}

int Memory::standing_with(const Content& content, std::string_view faction) const {
  if (const int* earned = text::lookup(standing, faction)) return *earned;
  const Faction* known = text::lookup(content.factions, faction);
  return known ? known->standing : 0;
}

int Memory::skill_in(const Content& content, std::string_view language) const {
  if (const int* learnt = text::lookup(skills, language)) return *learnt;
  const Tongue* tongue = text::lookup(content.languages, language);
  return tongue ? tongue->skill : 0;
}

std::string Memory::hear(const Content& content, std::string_view language, std::string_view speech) const {
  const Tongue* tongue = text::lookup(content.languages, language);
  if (!tongue) return std::string{speech};
  return garble_except(text::lookup(words, language), tongue->language, speech, skill_in(content, language));
}

void Memory::set_attitude(const Character& character, int value) {
  of(character).attitude = std::clamp(value, -attitude_limit, attitude_limit);
}

void Memory::set_standing(std::string_view faction, int value) {
  standing[std::string{faction}] = std::clamp(value, -number_limit, number_limit);
}

void Memory::set_skill(std::string_view language, int value) {
  skills[std::string{language}] = std::clamp(value, 0, fluent);
}

void Memory::end_talk(const Content& content) {
  if (const Character* partner = text::lookup(content.characters, talk.character)) {
    std::string& state = of(*partner).state;
    if (const std::string& next = partner->states.at(state).lapses_to; !next.empty()) state = next;
  }
  talk = {};
}

}  // namespace hearken::dialogue::detail
