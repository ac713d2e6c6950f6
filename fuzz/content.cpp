// Targets for dialogue scripts and hint books.
#include <algorithm>
#include <random>

#include "checks.hpp"
#include "hearken/dialogue/player.hpp"
#include "hearken/hints/adviser.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

dialogue::Host any_host() {
  using dialogue::Call;
  dialogue::Host host{.player_name = "Ada"};
  host.conditions["night"] = [](const Call& call) { return call.argument.empty(); };
  host.effects["pay"] = host.effects["open"] = [](const Call& /*call*/) {};
  host.fields["weather"] = [](const Call& call) { return call.character; };
  host.carried = [] { return std::vector<dialogue::Stack>{{"tail", 1}, {"gold", 50}}; };
  return host;
}

Scene talking_scene(const dialogue::Script& script) {
  Scene scene{Lexicon::english()};
  for (const char* id : {"miller", "guard"}) scene.add({.id = id, .label = id, .is = {"person"}});
  scene.add({.id = "tail", .label = "tail", .at = At::held});
  scene.add({.id = "gold", .label = "gold", .at = At::held, .count = 50});
  scene.set_topics(script.topics());
  return scene;
}

std::vector<dialogue::QuestNews> do_deed(dialogue::Player& player, Choices choices,
                                         const dialogue::Host& host) {
  const std::size_t deed = choices.below(128);
  const std::string id{choices.rest()};
  if (deed == '+') return player.start_quest(id, host);
  if (deed == '-') return player.fail_quest(id, host);
  return player.record({deed == 'v' ? dialogue::Deed::Kind::visit : dialogue::Deed::Kind::defeat, id}, host);
}

/// Four rooms and eight things, joined, hidden and locked at random, circles and all.
class AnyWorld : public hints::WorldView {
 public:
  explicit AnyWorld(std::string_view seed) : seed_{seed} {}

  std::string here() const override { return "0"; }
  std::vector<std::string> things() const override { return {"a", "b", "c", "d", "e", "f", "g", "h"}; }
  bool holds(std::string_view condition) const override { return dice_for(condition)() % 4 == 0; }

  hints::Room room(std::string_view id) const override {
    std::minstd_rand dice = dice_for(id);
    hints::Room room{.name = "a room", .light = rarely_a_thing(dice), .visited = dice() % 2 == 0};
    for (const char* direction : {"north", "up"})
      room.ways.push_back({direction, std::to_string(dice() % 4), rarely_a_thing(dice)});
    return room;
  }

  std::optional<hints::Thing> thing(std::string_view id) const override {
    if (id.size() != 1) return std::nullopt;
    std::minstd_rand dice = dice_for(id);
    return hints::Thing{.name = "the " + std::string{id},
                        .rooms = {std::to_string(dice() % 4)},
                        .hidden_by = rarely_a_thing(dice),
                        .key = things()[dice() % 8],
                        .locked = dice() % 5 == 0,
                        .closed = dice() % 3 == 0,
                        .withheld = dice() % 5 == 0,
                        .invites = {dice() % 2 == 0 ? "push" : "eat"},
                        .seen = dice() % 4 != 0,
                        .examined = dice() % 2 == 0,
                        .carried = dice() % 5 == 0,
                        .last_seen = dice() % 3 == 0 ? std::to_string(dice() % 4) : ""};
  }

 private:
  std::minstd_rand dice_for(std::string_view id) const {
    const std::string text = seed_ + std::string{id};
    std::seed_seq seeds(text.begin(), text.end());
    return std::minstd_rand{seeds};
  }
  std::string rarely_a_thing(std::minstd_rand& dice) const {
    return dice() % 4 == 0 ? things()[dice() % 8] : "";
  }

  std::string seed_;
};

}  // namespace

void fuzz_dialogue(const Input& input) {
  const dialogue::Host host = any_host();
  const auto script = unless_refused([&] { return dialogue::Script::from_json(input.first, host); });
  if (!script) return;
  const Scene scene = talking_scene(*script);
  Session session{Lexicon::english()};
  dialogue::Player player{*script};
  for (const std::string_view line : input.rest) {
    dialogue::Player twin{*script};
    twin.restore(player.save());
    if (line.starts_with('{')) {
      unless_refused([&] {
        player.restore(line);
        return true;
      });
    } else if (line.starts_with('@')) {
      const Choices deed{line.substr(1)};
      require(do_deed(player, deed, host) == do_deed(twin, deed, host), "a restored quest goes the same",
              line);
    } else {
      const Result result = session.parse(line, scene);
      require(player.respond(result, host) == twin.respond(result, host), "a restored talk goes the same",
              line);
      session.start_conversation(player.talking_to());
    }
    player.quest_log(host);
  }
}

void fuzz_hints(const Input& input) {
  const auto book = unless_refused([&] { return hints::Book::from_json(input.first); });
  if (!book) return;
  hints::Adviser adviser{*book};
  for (const std::string_view line : input.rest) {
    const AnyWorld world{line};
    for (const hints::Subject& subject : adviser.open_puzzles(world)) {
      const hints::Offer offer = adviser.offer(subject.id, world);
      require(offer.hint || !offer.given.empty(), "an open puzzle has hints", line);
    }
    int rungs = 0;
    while (const auto hint = adviser.offer(split(line, ' ').front(), world).hint) {
      require(++rungs <= 6 && std::ranges::count(adviser.history(), *hint) == 0, "no hint comes twice", line);
      adviser.give(*hint);
    }
  }
}

}  // namespace hearken::fuzz
