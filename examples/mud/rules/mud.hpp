#pragma once

#include "rules/actions.hpp"

namespace mud {

/// A longer line gets an error.
inline constexpr std::size_t longest_line = 512;

struct GameOptions {
  int count_from = 1;       ///< The number of the first rat in 1.RAT.
  std::string admin_key{};  ///< Typed after a name, it makes an admin. Empty, there are none.
  unsigned seed = 1;
};

/// The whole game, as lines in and messages out. Use it from one thread.
class Mud {
 public:
  explicit Mud(GameOptions options = {});

  /// The link must last until disconnect(), or until the game closes it.
  void connect(Link& link);
  void hear(Link& link, std::string_view typed);
  void disconnect(Link& link);
  /// A round of fighting, healing and respawning.
  void tick();

  bool is_playing(Link& link) const;
  const Realm& realm() const { return realm_; }

 private:
  struct Guest {
    Player* player = nullptr;  // Null until they have given a name.
    int attempts = 0;
  };

  void log_in(Link& link, Guest& guest, const std::string& line);
  Player& admit(Link& link, const std::string& name, bool admin);
  void play(Player& player, const std::string& line);
  void act(Player& player, const hearken::Result& result);
  void perform(Player& player, const Command& command);

  GameOptions options_;
  Realm realm_;
  Actions actions_;
  std::map<Link*, Guest> guests_;
};

}  // namespace mud
