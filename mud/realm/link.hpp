#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace mud {

/// A `prompt` ends the reply to each line, and is sent at no other time but on connecting.
enum class Type { room, info, social, combat, quest, error, system, prompt };

struct Message {
  Type type = Type::info;
  std::string text{};
  bool secret = false;  ///< A prompt whose answer must not show on the screen.
};

enum class Style { colour, plain, json };

/// Something too slow for the game's thread, such as hashing a password.
struct Errand {
  std::chrono::milliseconds delay{};
  std::function<void()> work{};  ///< Runs after the delay, on another thread.
  std::function<void()> then{};  ///< Runs next, on the game's.
};

/// The way to one player. None of these may call back into the game before it returns.
class Link {
 public:
  virtual ~Link() = default;

  virtual void send(const Message& message) = 0;
  /// Changes the prompt that comes back after an interruption.
  virtual void set_prompt(const std::string& text) = 0;
  virtual void set_style(Style style) = 0;
  /// The game hears no more lines from this link until the errand is done. If the link ends, so does the
  /// errand.
  virtual void run(Errand errand) = 0;
  /// The game has forgotten this link.
  virtual void close() = 0;
};

}  // namespace mud
