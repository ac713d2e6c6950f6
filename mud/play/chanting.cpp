#include "play/actions.hpp"

namespace mud {
namespace {

void stop_chant(const Realm& realm, Player& player, const std::string& message) {
  player.chant.clear();
  realm.narrate(*player.body, Type::info, message);
}

void describe_chants(const Realm& realm, Player& player) {
  std::string lines;
  for (const auto& [id, prayer] : realm.rules.prayers) {
    if (number_in(player.sheet->skills, id) == 0) continue;
    const Verse verse = verse_of(realm.rules, *player.sheet, id);
    add_line(lines, realm.text("chant.known", {{"prayer", realm.rules.skills.at(id).name},
                                               {"mana", std::to_string(verse.mana)},
                                               {"heals", std::to_string(verse.heals)},
                                               {"party", std::to_string(verse.heals_party)},
                                               {"chanting", flag(id == player.chant)}}));
  }
  if (lines.empty()) return realm.refuse(player, "chant.none");
  if (player.chant.empty()) add_line(lines, realm.text("chant.silent"));
  send(player, {Type::info, lines});
}

void chant(Realm& realm, Player& player, const Command& command) {
  const std::string prayer = choice_of(command);
  if (prayer.empty()) return describe_chants(realm, player);
  if (!realm.rules.prayers.contains(prayer))
    return player.chant.empty() ? realm.refuse(player, "chant.silent")
                                : stop_chant(realm, player, "chant.stop");
  const Arguments arguments{{"prayer", realm.rules.skills.at(prayer).name},
                            {"cost", std::to_string(verse_of(realm.rules, *player.sheet, prayer).mana)}};
  if (number_in(player.sheet->skills, prayer) == 0) return realm.refuse(player, "chant.unknown", arguments);
  if (player.chant == prayer) return realm.tell(player, Type::info, "chant.already");
  if (player.sheet->mana < verse_of(realm.rules, *player.sheet, prayer).mana)
    return realm.refuse(player, "lacks.mana", arguments);
  player.chant = prayer;
  realm.narrate(*player.body, Type::info, "chant.start", arguments);
}

}  // namespace

void chant_verse(Realm& realm, Player& player) {
  const Verse verse = verse_of(realm.rules, *player.sheet, player.chant);
  const bool is_paid = player.sheet->mana >= verse.mana;
  player.sheet.edit().mana = std::max(player.sheet->mana - verse.mana, 0);
  for (Player* each : is_paid ? realm.party_here(player) : Players{}) {
    const int healed = std::min(each == &player ? verse.heals : verse.heals_party, each->body->wounds);
    if (healed == 0) continue;
    realm.things.set_wounds(*each->body, each->body->wounds - healed);
    realm.tell(*each, Type::info, each == &player ? "chant.heals" : "chant.heals.target",
               {{"actor", player.name}, {"amount", std::to_string(healed)}});
  }
  if (is_paid) practise(realm, player, {"chant", player.chant});
  if (player.sheet->mana == 0) stop_chant(realm, player, "chant.spent");
}

Actions chanting_actions() { return {{"chant", chant}}; }

}  // namespace mud
