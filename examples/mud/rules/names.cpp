#include <algorithm>
#include <cctype>

#include "rules/actions.hpp"

namespace mud {
namespace {

constexpr std::size_t shortest_name = 2;
constexpr std::size_t longest_name = 16;

/// A verb that lacks its noun gives a question or a guess. A word that is only a slip for one, as Ada is for
/// ADD, means nothing as it stands.
bool means_something(const hearken::Result& alone) {
  if (std::ranges::count(alone.repairs, hearken::Stage::spelling, &hearken::Repair::stage) > 0) return false;
  return alone.error() == nullptr || alone.error()->code != "not_understood";
}

/// A player called Rat, North or Say would capture other people's commands. The parser is asked, so that
/// there is no list of such words to keep up.
bool is_a_free_word(const world::Atlas& atlas, const std::string& name) {
  hearken::Scene scene{atlas.lexicon};
  const auto as_typed = [&](const std::string& line) {
    hearken::Result result = hearken::Session{atlas.lexicon, {.take_first = true}}.parse(line, scene);
    return result.repairs.empty() ? result : hearken::Result{};
  };
  // With everything in one scene, any word of any thing is a command that needs no repair.
  for (const auto& [id, thing] : atlas.things) scene.add(thing.entity);
  scene.set_sets({"admin"});
  if (means_something(hearken::Session{atlas.lexicon}.parse(name, scene))) return false;
  if (const hearken::Result as_noun = as_typed("examine " + name); as_noun.command() != nullptr) return false;

  scene.add({.id = "newcomer", .label = name, .is = {"person"}});
  const hearken::Result named = as_typed("examine " + name);
  return named.command() != nullptr && named.command()->noun == std::vector<std::string>{"newcomer"};
}

}  // namespace

std::string as_name(std::string_view typed) {
  std::string name;
  name.reserve(typed.size());
  for (const unsigned char each : typed)
    name += static_cast<char>(name.empty() ? std::toupper(each) : std::tolower(each));
  return name;
}

Player* player_called(const Realm& realm, std::string_view name) {
  for (const auto& [id, player] : realm.players) {
    if (player->name == name) return player.get();
  }
  return nullptr;
}

std::string fault_in_name(const Realm& realm, const std::string& name) {
  const bool is_letters =
      std::ranges::all_of(name, [](unsigned char each) { return std::isalpha(each) != 0; });
  if (!is_letters || name.size() < shortest_name || name.size() > longest_name) return "name.form";
  if (player_called(realm, name) != nullptr) return "name.taken";
  return is_a_free_word(realm.content.atlas, name) ? "" : "name.reserved";
}

}  // namespace mud
