#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace mud {

/// Cuts a stream of bytes into lines, less any telnet commands (RFC 854). It refuses every option, and offers
/// only ECHO, around a password.
class Telnet {
 public:
  /// Of a longer line, only so many bytes are kept.
  explicit Telnet(std::size_t line_bytes) : line_bytes_{line_bytes} {}

  /// Adds each finished line to `lines`, and returns the bytes to send back.
  std::string feed(std::string_view bytes, std::deque<std::string>& lines);
  /// Returns the bytes that make a client stop showing what is typed, or start again (RFC 857).
  std::string hide_input(bool hidden);
  bool is_hiding() const { return hiding_; }
  /// What follows a prompt: Go Ahead, or nothing for a client that has shown no sign of knowing telnet.
  std::string_view prompt_end() const;

 private:
  enum class State { text, command, option, subnegotiation, subnegotiation_command };

  void take_text(char byte, std::deque<std::string>& lines);
  State take_command(char byte);
  std::string take_option(char option);
  void erase_character();

  std::size_t line_bytes_;
  std::string line_;
  State state_ = State::text;
  char request_ = 0;
  bool after_return_ = false;
  bool knows_telnet_ = false;
  bool hiding_ = false;
  int answers_due_ = 0;  // To our WILL ECHO and WONT ECHO.
};

}  // namespace mud
