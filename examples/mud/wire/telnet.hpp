#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace mud {

/// Cuts a stream of bytes into lines, less any telnet commands (RFC 854). It offers no option and refuses
/// every one, so a client that knows no telnet never sees any.
class Telnet {
 public:
  /// Of a longer line, only so many bytes are kept.
  explicit Telnet(std::size_t line_bytes) : line_bytes_{line_bytes} {}

  /// Adds each finished line to `lines`, and returns the bytes to send back.
  std::string feed(std::string_view bytes, std::deque<std::string>& lines);

 private:
  enum class State { text, command, option, subnegotiation, subnegotiation_command };

  void take_text(char byte, std::deque<std::string>& lines);
  State take_command(char byte);

  std::size_t line_bytes_;
  std::string line_;
  State state_ = State::text;
  char request_ = 0;
  bool after_return_ = false;
};

}  // namespace mud
