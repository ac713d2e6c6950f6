#include "play/actions.hpp"

namespace mud {

void learn_skills(Realm& realm, Player& player) {
  std::vector<std::string> names;
  for (const std::string& id : learn_due_skills(realm.rules, player.sheet.edit()))
    names.push_back(realm.rules.skills.at(id).name);
  if (!names.empty()) realm.tell(player, Type::quest, "skill.new", {{"list", list_of(names)}});
}

void gain_experience(Realm& realm, Player& player, int amount) {
  if (amount == 0) return;
  const int before = realm.level(*player.body);
  player.sheet.edit().experience = std::min(player.sheet->experience + amount, most_experience);
  realm.tell(player, Type::info, "experience", {{"amount", std::to_string(amount)}});
  const int level = realm.level(*player.body);
  if (level == before) return;
  realm.narrate(*player.body, Type::quest, "level", {{"level", std::to_string(level)}});
  learn_skills(realm, player);
  for (const auto& [id, quest] : realm.content.quests) {
    if (quest.most_level > 0 && level > quest.most_level) fail_quest(realm, player, id);
  }
}

void practise(Realm& realm, Player& player, const Ids& skills) {
  for (const std::string& id : skills) {
    if (!realm.rules.skills.contains(id) ||
        !improves(realm.rules, realm.dice, number_in(player.sheet->skills, id)))
      continue;
    const int value = ++player.sheet.edit().skills[id];
    realm.tell(player, Type::quest, "skill.grows",
               {{"skill", realm.rules.skills.at(id).name}, {"value", std::to_string(value)}});
  }
}

std::string name_of_language(const Realm& realm, const std::string& id) {
  for (const hearken::dialogue::Language& language : realm.content.script.languages()) {
    if (language.id == id) return language.name;
  }
  return {};
}

void overhear(Realm& realm, Player& player, const std::string& language) {
  const int skill = player.talk->skill(language);
  if (language.empty() || skill >= hearken::dialogue::fluent) return;
  if (!picks_up_language(realm.rules, realm.dice, class_of(realm.rules, *player.sheet).attributes)) return;
  player.talk.edit().set_skill(language, skill + realm.rules.language_gain);
  realm.tell(player, Type::quest, "language.grows",
             {{"language", name_of_language(realm, language)},
              {"value", std::to_string(player.talk->skill(language))}});
}

}  // namespace mud
