#include "wire/telnet.hpp"

#include <utility>

namespace mud {
namespace {

namespace code {
constexpr char echo = '\x01';
constexpr char end_subnegotiation = '\xF0';
constexpr char interrupt = '\xF4';
constexpr char erase_character = '\xF7';
constexpr char erase_line = '\xF8';
constexpr char subnegotiation = '\xFA';
constexpr char will = '\xFB';
constexpr char wont = '\xFC';
constexpr char please = '\xFD';  // DO
constexpr char dont = '\xFE';
constexpr char command = '\xFF';  // IAC
}  // namespace code

constexpr std::string_view go_ahead = "\xFF\xF9";

}  // namespace

std::string Telnet::feed(std::string_view bytes, std::deque<std::string>& lines) {
  std::string answer;
  for (const char byte : bytes) {
    switch (state_) {
      case State::text:
        take_text(byte, lines);
        break;
      case State::command:
        state_ = take_command(byte);
        break;
      case State::option:
        answer += take_option(byte);
        state_ = State::text;
        break;
      case State::subnegotiation:
        if (byte == code::command) state_ = State::subnegotiation_command;
        break;
      case State::subnegotiation_command:
        state_ = byte == code::end_subnegotiation ? State::text : State::subnegotiation;
        break;
    }
  }
  return answer;
}

std::string Telnet::hide_input(bool hidden) {
  if (std::exchange(hiding_, hidden) == hidden) return {};
  ++answers_due_;
  return {code::command, hidden ? code::will : code::wont, code::echo};
}

std::string_view Telnet::prompt_end() const { return knows_telnet_ ? go_ahead : ""; }

/// An answer, a WONT or a DONT gets no answer, or two polite ends would never stop.
std::string Telnet::take_option(char option) {
  knows_telnet_ = true;
  const bool is_about_our_echo = option == code::echo && (request_ == code::please || request_ == code::dont);
  if (is_about_our_echo && (answers_due_ > 0 || hiding_)) {
    if (answers_due_ > 0) --answers_due_;
    return {};
  }
  if (request_ == code::please) return {code::command, code::wont, option};
  if (request_ == code::will) return {code::command, code::dont, option};
  return {};
}

void Telnet::erase_character() {
  // A line that was cut short stays too long.
  if (line_.size() >= line_bytes_) return;
  while (!line_.empty() && (line_.back() & 0xC0) == 0x80) line_.pop_back();
  if (!line_.empty()) line_.pop_back();
}

void Telnet::take_text(char byte, std::deque<std::string>& lines) {
  if (byte == code::command) {
    state_ = State::command;
    return;
  }
  // Most clients wait for the server to bring up an option, but unlike `nc` they all send CR.
  if (byte == '\r') knows_telnet_ = true;
  // A line ends with CR LF, CR NUL, LF or CR.
  if (std::exchange(after_return_, byte == '\r') && (byte == '\n' || byte == '\0')) return;
  if (byte == '\r' || byte == '\n') {
    lines.push_back(std::exchange(line_, {}));
  } else if (byte == '\b' || byte == '\x7F') {
    erase_character();
  } else if (line_.size() < line_bytes_) {
    line_ += byte;
  }
}

Telnet::State Telnet::take_command(char byte) {
  request_ = byte;
  if (byte == code::interrupt || byte == code::erase_line) line_.clear();
  if (byte == code::erase_character) erase_character();
  if (byte == code::subnegotiation) return State::subnegotiation;
  const bool has_option =
      byte == code::will || byte == code::wont || byte == code::please || byte == code::dont;
  return has_option ? State::option : State::text;
}

}  // namespace mud
