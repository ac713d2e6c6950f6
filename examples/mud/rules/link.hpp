#pragma once

#include <string>

namespace mud {

/// A `prompt` ends the reply to each line, and is sent at no other time but on connecting.
enum class Type { room, info, social, combat, quest, error, system, prompt };

struct Message {
  Type type = Type::info;
  std::string text{};
};

enum class Style { colour, plain, json };

/// The way to one player. None of these may call back into the game.
class Link {
 public:
  virtual ~Link() = default;

  virtual void send(const Message& message) = 0;
  virtual void set_style(Style style) = 0;
  /// The game has forgotten this link.
  virtual void close() = 0;
};

}  // namespace mud
