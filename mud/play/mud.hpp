#pragma once

#include "play/actions.hpp"

namespace mud {

/// A longer line gets an error.
inline constexpr std::size_t longest_line = 512;

struct GameOptions {
  int count_from = 1;       ///< The number of the first rat in 1.RAT.
  std::string admin_key{};  ///< Typed after a name, it makes an admin. Empty, there are none.
  Store* store = nullptr;   ///< With none, nothing lasts and nobody can register.
  Passwords passwords{};
  /// Only wrong passwords are timed. All else counts ticks.
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// The built-in areas and those in these folders. Throws hearken::LoadError.
Content load_game(const std::vector<std::filesystem::path>& folders = {});

/// The whole game, as lines in and messages out. Use it from one thread.
///
/// Each call ends by committing all that it changed, as one transaction. If the store throws, the game has
/// run ahead of what is kept: send nothing more to anyone, and stop.
class Mud {
 public:
  /// The content, the dice and the store must outlive the game.
  Mud(const Content& content, Dice& dice, GameOptions options = {});

  /// The link must last until disconnect(), or until the game closes it.
  void connect(Link& link);
  void hear(Link& link, std::string_view typed);
  /// A registered character who is in a fight stays until it is over.
  void disconnect(Link& link);
  /// A round of fighting, healing and respawning.
  void tick();

  /// Whether it has got past logging in.
  bool has_entered(Link& link) const;
  Realm& realm() { return realm_; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  /// What the next line from a link is.
  enum class Awaiting { name, password, command, new_password, confirmation, errand };

  struct Seat {
    Link* link = nullptr;
    Awaiting awaiting = Awaiting::name;
    std::string name{};
    Player* player = nullptr;  // Null before logging in, and after death.
    std::string new_password{};
    int failures = 0;
    bool admin = false;
    bool entered = false;
    bool registered = false;
    bool closing = false;
    int shown_wounds = 0;
    SavedCharacter saved{};            // As the store has it.
    std::unique_ptr<Link> stand_in{};  // For a link that was lost in a fight.
    Tick stays_until = 0;
  };

  /// The recent guesses at one account's password, from any link.
  struct Guesses {
    int count = 0;
    Time next{};
  };

  // mud.cpp
  void take_command(Seat& seat, std::string_view typed);
  void finish(Seat& seat);
  Message prompt_for(const Seat& seat) const;
  bool is_held_by_fight(const Seat& seat) const;
  bool is_leaving(const Seat& seat) const;
  void remove_player(Seat& seat);
  void settle();
  void collect(Seat& seat, Changes& changes);
  void commit();

  // login.cpp
  void take_name(Seat& seat, const std::string& line);
  void take_password(Seat& seat, std::string password);
  void begin_registering(Seat& seat, const std::string& password);
  void take_new_password(Seat& seat, const std::string& password);
  void send_errand(Seat& seat, Errand errand, std::function<void(Seat&)> then);
  void tell(const Seat& seat, Type type, std::string_view message, Arguments arguments = {}) const;
  Seat* seat_called(const std::string& name);
  void enter(Seat& seat);
  void take_over(Seat& seat, Seat& former);
  void embody(Seat& seat, const std::optional<SavedCharacter>& saved);

  GameOptions options_;
  Realm realm_;
  Actions actions_;
  std::map<Link*, Seat> seats_;
  ById<Guesses> guesses_;
  ById<std::string> new_accounts_;
};

}  // namespace mud
