#pragma once

#include <catch2/catch.hpp>
#include <fstream>
#include <utility>

#include "play/mud.hpp"
#include "store/database.hpp"

namespace mud {

using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;

inline const Content& curdmouth() {
  static const Content content = load_game();
  return content;
}

/// The die that decides whether a skill grows.
inline constexpr int growth_die = mastery * 100;

/// Seeded, but a die of some number of sides can be made to show one face. Skills grow only when a test asks.
struct LoadedDice final : Dice {
  int roll(int sides) override { return faces.contains(sides) ? faces.at(sides) : fair.roll(sides); }

  std::map<int, int> faces{{growth_die, growth_die}};
  SeededDice fair{1};
};

inline int times_in(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

struct Folder {
  Folder() { std::filesystem::create_directory(path); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream{path / name, std::ios::binary} << text;
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("hearken-mud-test." + std::to_string(std::random_device{}()));
};

/// A player who needs no socket. Messages are kept as "type: text", a line each.
struct Seat final : Link {
  explicit Seat(Mud& game) : mud{game} { mud.connect(*this); }
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;
  ~Seat() override { mud.disconnect(*this); }

  void send(const Message& message) override {
    constexpr std::array names{"room", "info", "social", "combat", "quest", "error", "system"};
    if (message.type == Type::prompt) {
      prompt = message.text;
      secret = message.secret;
      ++prompts;
    } else {
      unread.append(names.at(static_cast<std::size_t>(message.type))).append(": " + message.text + '\n');
    }
  }
  void set_prompt(const std::string& text) override { prompt = text; }
  void set_style(Style /*style*/) override {}
  void run(Errand next) override { errand = std::move(next); }
  void close() override { closed = true; }

  /// All that has come since the last call.
  std::string heard() { return std::exchange(unread, {}); }
  /// Types a line, and returns the reply alone.
  std::string operator()(const std::string& line) {
    unread.clear();
    mud.hear(*this, line);
    if (const std::optional<Errand> due = std::exchange(errand, {})) {
      delays.push_back(due->delay.count());
      due->work();
      due->then();
    }
    return heard();
  }

  Mud& mud;
  std::optional<Errand> errand;
  std::vector<std::int64_t> delays;  ///< Of each errand, in milliseconds.
  std::string unread;
  std::string prompt;
  bool secret = false;
  int prompts = 0;
  bool closed = false;
};

/// A game with nobody in it yet, and ways for a test to set the stage.
struct Game {
  explicit Game(GameOptions options = {}, const Content& content = curdmouth())
      : mud{content, dice, with_keys(std::move(options))} {}

  static GameOptions with_keys(GameOptions options) {
    options.admin_key = "sesame";
    if (!options.passwords.hash) options.passwords = sodium_passwords(HashCost::least);
    return options;
  }

  Realm& realm() { return mud.realm(); }
  Player& player(const std::string& name) { return *realm().players.at(name); }
  Character& sheet(const std::string& name) { return player(name).sheet.edit(); }
  int health(const std::string& name) { return realm().health(*player(name).body); }
  void wound(const std::string& name, int wounds) { realm().things.set_wounds(*player(name).body, wounds); }
  void hand(const std::string& name, const std::string& kind, int count = 1) {
    award(realm(), player(name), kind, count);
  }
  void put_in_room(const std::string& name, const std::string& room) {
    enter_room(realm(), player(name), room);
  }
  const Thing& summon(const std::string& kind, const std::string& room) {
    return realm().things.make({.kind_id = kind, .holder = room});
  }
  ThingList things_of(const std::string& kind, const std::string& holder) {
    ThingList things = realm().things.contents(holder);
    std::erase_if(things, [&](const Thing* each) { return each->kind_id != kind; });
    return things;
  }

  void ticks(int count) {
    while (count-- > 0) mud.tick();
  }
  void finish_fights() {
    for (int round = 0; !realm().foes.empty(); ++round) {
      REQUIRE(round < 200);
      mud.tick();
    }
  }

  LoadedDice dice;
  Mud mud;
};

/// A game with three players at the Market Cross. Ada is an admin.
struct Table : Game {
  explicit Table(GameOptions options = {}, const Content& content = curdmouth())
      : Game{std::move(options), content} {
    ada("Ada sesame");
    bob("bob");
    cyd("CYD");
    hush();
  }

  void hush() {
    for (Seat* each : {&ada, &bob, &cyd}) each->heard();
  }
  /// What a player hears of one tick.
  std::string tick_for(Seat& seat) {
    hush();
    mud.tick();
    return seat.heard();
  }

  Seat ada{mud};
  Seat bob{mud};
  Seat cyd{mud};
};

}  // namespace mud
