// Targets for the session and the scene.
#include "checks.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

using Words = std::vector<std::string>;

/// Few enough that things often share a word, and many of them awkward.
const Words stock_labels{"brass key",
                         "iron key",
                         "key",
                         "coin",
                         "gold coins",
                         "lamp",
                         "red lamp",
                         "box",
                         "red box",
                         "table",
                         "door",
                         "guard",
                         "old guard",
                         "Mr. Down",
                         "apple",
                         "bow and arrow",
                         "book of tides",
                         "locker 12",
                         "No. 5 wrench",
                         "watch",
                         "the One",
                         "all",
                         "north star",
                         "miller's hat",
                         "café sign",
                         "it",
                         "light switch",
                         "2",
                         "knife",
                         "box on table",
                         "?",
                         "jack-in-the-box"};
const std::vector<Words> stock_traits{{},
                                      {"person", "male"},
                                      {"person"},
                                      {"container", "open"},
                                      {"container", "closed"},
                                      {"container", "closed", "transparent"},
                                      {"supporter", "scenery"},
                                      {"door", "closed", "locked"},
                                      {"door", "open"},
                                      {"plural"},
                                      {"edible", "wearable", "off"},
                                      {"nameless", "enterable", "on"}};
const Words stock_ids{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "me"};

std::optional<At> any_position(Choices& choices) {
  constexpr std::size_t positions = static_cast<std::size_t>(At::hidden) + 1;
  const std::size_t position = choices.below(2 * positions);
  return position < positions ? std::optional{static_cast<At>(position)} : std::nullopt;
}

Entity any_entity(std::string id, Choices& choices, const Scene& scene) {
  Entity entity{.id = std::move(id),
                .label = choices.one_of(stock_labels),
                .is = choices.one_of(stock_traits),
                .at = any_position(choices),
                .in = choices.one_of(stock_ids)};
  if (scene.find(entity.in) == nullptr) entity.in.clear();
  if (entity.label.ends_with('s')) entity.count = 50;
  if (entity.label.ends_with("lamp")) entity.supp = {"wick"};
  return entity;
}

Scene any_scene(Choices choices) {
  Scene scene{Lexicon::english()};
  for (const std::string& id : stock_ids) {
    if (id <= "b" || (!choices.rest().empty() && id != "me")) scene.add(any_entity(id, choices, scene));
  }
  scene.set_exits({{.direction = "north", .words = {"archway"}, .door = "a", .to = "yard"},
                   {.direction = "up", .words = {"stairs", "archway"}, .door = "b"}});
  scene.set_places({{"yard", "stable yard", "north"}, {"loft", "hay loft", "up"}, {"far", "far yard", ""}});
  scene.set_topics({{"rats", {"rats", "grey vermin"}}, {"key", {"key"}}});
  scene.set_text("Dust drifts under the rafters.");
  return scene;
}

Settings any_settings(Choices& choices) {
  return {.without = {static_cast<Stage>(choices.below(static_cast<std::size_t>(Stage::sense_check) + 1))},
          .take_first = choices.below(2) == 1,
          .count_from = static_cast<int>(choices.below(2))};
}

/// The first byte says what the host does, and the second to which thing.
void make_move(Choices choices, Scene& scene, CheckedSession& player) {
  const std::size_t move = choices.below(128);
  const std::string& id = choices.one_of(stock_ids);
  switch (move) {
    case '+': {
      Entity entity = any_entity(id, choices, scene);
      if (!choices.rest().empty()) entity.label = choices.rest();
      return scene.add(std::move(entity));
    }
    case '-':
      scene.remove(id);
      return;
    case '>':
      return scene.place(id, any_position(choices));
    case '<':
      return scene.move(id, choices.one_of(stock_ids));
    case '=':
      return scene.set_trait(id, choices.rest(), scene.find(id) != nullptr && scene.find(id)->is.empty());
    case 'i':
      return scene.set_self(id);
    case 'm':
      return player.change([&](Session& session) { session.mention(Words{id, "a"}, scene); });
    case 't':
      return player.change([&](Session& session) { session.start_conversation(id); });
    case 's':
      return player.change([settings = any_settings(choices)](Session& each) { each.settings() = settings; });
    case '?': {
      std::vector<Option> options(choices.below(4));
      for (Option& option : options) option.label = choices.one_of(stock_labels);
      return player.change([&](Session& session) {
        options.empty() ? session.confirm("Well?") : session.ask("Well?", options);
      });
    }
    default:
      player.next();
  }
}

}  // namespace

void fuzz_lines(const Input& input) {
  Scene scene = any_scene(Choices{input.first});
  CheckedSession player{Lexicon::english(), scene};
  for (const std::string_view line : input.rest) {
    if (!line.starts_with('@')) {
      player.type(line);
      continue;
    }
    unless_refused([&] {
      make_move(Choices{line.substr(1)}, scene, player);
      return true;
    });
  }
}

void fuzz_scene(const Input& input) {
  const auto scene = unless_refused([&] { return Scene::from_json(Lexicon::english(), input.first); });
  if (!scene) return;
  CheckedSession player{Lexicon::english(), *scene};
  for (const std::string_view line : input.rest) player.type_through(line);
}

void fuzz_state(const Input& input) {
  static const Scene scene = boathouse(Lexicon::english());
  CheckedSession player{Lexicon::english(), scene};
  const auto restored = unless_refused([&] {
    player.change([&](Session& session) { session.restore(input.first, scene); });
    return true;
  });
  if (!restored) return;
  player.next();
  for (const std::string_view line : input.rest) player.type_through(line);
}

}  // namespace hearken::fuzz
