#include "wire/telnet.hpp"

#include <utility>

namespace mud {
namespace {

namespace code {
constexpr char end_subnegotiation = '\xF0';
constexpr char interrupt = '\xF4';
constexpr char erase_line = '\xF8';
constexpr char subnegotiation = '\xFA';
constexpr char will = '\xFB';
constexpr char wont = '\xFC';
constexpr char please = '\xFD';  // DO
constexpr char dont = '\xFE';
constexpr char command = '\xFF';  // IAC
}  // namespace code

void erase_character(std::string& line) {
  while (!line.empty() && (line.back() & 0xC0) == 0x80) line.pop_back();
  if (!line.empty()) line.pop_back();
}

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
        // WONT and DONT get no answer, or two polite ends would never stop.
        if (request_ == code::please) answer += {code::command, code::wont, byte};
        if (request_ == code::will) answer += {code::command, code::dont, byte};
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

void Telnet::take_text(char byte, std::deque<std::string>& lines) {
  if (byte == code::command) {
    state_ = State::command;
    return;
  }
  // A line ends with CR LF, CR NUL, LF or CR.
  if (std::exchange(after_return_, byte == '\r') && (byte == '\n' || byte == '\0')) return;
  if (byte == '\r' || byte == '\n') {
    lines.push_back(std::exchange(line_, {}));
  } else if (byte == '\b' || byte == '\x7F') {
    if (line_.size() < line_bytes_) erase_character(line_);
  } else if (line_.size() < line_bytes_) {
    line_ += byte;
  }
}

Telnet::State Telnet::take_command(char byte) {
  request_ = byte;
  if (byte == code::interrupt || byte == code::erase_line) line_.clear();
  if (byte == code::subnegotiation) return State::subnegotiation;
  const bool has_option =
      byte == code::will || byte == code::wont || byte == code::please || byte == code::dont;
  return has_option ? State::option : State::text;
}

}  // namespace mud
