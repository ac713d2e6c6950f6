#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "rules/mud.hpp"

namespace mud {

/// Messages as "type: text", a line each.
inline std::string as_line(const Message& message) {
  const std::vector<std::string> names{"room",  "info",  "social", "combat",
                                       "quest", "error", "system", "prompt"};
  return names.at(static_cast<std::size_t>(message.type)) + ": " + message.text + '\n';
}

/// A player who needs no socket.
struct Seat final : Link {
  explicit Seat(Mud& game) : mud{game} { mud.connect(*this); }

  void send(const Message& message) override {
    if (message.type == Type::prompt) {
      prompt = message.text;
      ++prompts;
    } else {
      unread += as_line(message);
    }
  }
  void set_style(Style /*style*/) override {}
  void close() override { closed = true; }

  /// All that has come since the last call.
  std::string heard() { return std::exchange(unread, {}); }
  /// Types a line, and returns the reply alone.
  std::string operator()(const std::string& line) {
    unread.clear();
    mud.hear(*this, line);
    return heard();
  }

  Mud& mud;
  std::string unread;
  std::string prompt;
  int prompts = 0;
  bool closed = false;
};

/// A game with three players at the Market Cross. Ada is an admin.
struct Table {
  explicit Table(int count_from = 1) : mud{{.count_from = count_from, .admin_key = "sesame"}} {
    ada("Ada sesame");
    bob("bob");
    cyd("CYD");
    hush();
  }

  void hush() {
    for (Seat* each : {&ada, &bob, &cyd}) each->heard();
  }
  void ticks(int count) {
    while (count-- > 0) mud.tick();
  }
  const Player& player(const char* name) const { return *player_called(mud.realm(), name); }
  void finish_fight(const char* name) {
    for (int round = 0; round < 200 && !player(name).foe.empty(); ++round) mud.tick();
  }

  Mud mud;
  Seat ada{mud};
  Seat bob{mud};
  Seat cyd{mud};
};

}  // namespace mud
