#include "check/roster.hpp"

#include <array>

#include "hearken/load_error.hpp"

namespace hearken::tools {

void Roster::add_scene(const json::Node& scene) {
  for (const json::Node& entity : scene.items("entities")) add_thing(entity.at("id").string());
  for (const json::Node& place : scene.items("places")) add_place(place.at("id").string());
  for (const json::Node& exit : scene.items("exits")) {
    if (const auto to = exit.find("to")) add_place(to->string());
  }
}

void Roster::add_thing(const std::string& id) {
  things_.insert(id);
  things_.insert(id.substr(0, id.find('#')));
}

bool Roster::is_direction(const std::string& name) const try {
  Scene scene{lexicon_};
  scene.set_back(name);
  return scene.back() == name;
} catch (const LoadError&) {
  return false;
}

std::optional<Audit::Finding> Roster::fault_in(const Review::Mention& mention) const {
  using Kind = Review::Mention::Kind;
  constexpr std::array<const char*, 5> kinds{"thing", "foe", "place", "action", "direction"};
  const std::string what = kinds.at(static_cast<std::size_t>(mention.kind));
  Audit::Finding finding{"unknown_" + what, mention.name, mention.source, mention.place};

  if (mention.kind == Kind::action || mention.kind == Kind::direction) {
    const bool is_known =
        mention.kind == Kind::action ? lexicon_.has_action(mention.name) : is_direction(mention.name);
    if (is_known || doubts_lexicon_) return std::nullopt;
    finding.cause =
        json::unknown(what, mention.name, {}) + "; `hearken lexicon show WORD` says what a word means";
    return finding;
  }

  const bool is_place = mention.kind == Kind::place;
  if (!has_things() || mention.name == "me" || things_.contains(mention.name) ||
      (is_place && places_.contains(mention.name)))
    return std::nullopt;
  std::vector<std::string_view> known{things_.begin(), things_.end()};
  if (is_place) known.insert(known.begin(), places_.begin(), places_.end());
  finding.cause = json::unknown(what, mention.name, known);
  if (!finding.cause.ends_with('?')) {
    finding.cause += ": no scene has it";
    // A quest may well send the player beyond the scenes that were written down.
    finding.minor = mention.kind != Kind::thing;
  }
  return finding;
}

}  // namespace hearken::tools
