#include <catch2/catch.hpp>

#include "wire/screen.hpp"
#include "wire/telnet.hpp"

namespace mud {
namespace {

using namespace std::string_literals;
using Lines = std::deque<std::string>;

TEST_CASE("lines are the same however the bytes are cut up") {
  const std::string bytes =
      "a\r\nb\r\0c\n\nd\rl\xFF\xFD\x01oo\xFF\xFA\x18\n\xFF\xFF\xFF\xF0k\xFF\xFB\x1F\xFF\xFC\x03\n"
      "caf\xC3\xA9\bx\x7F\x65\nlost\xFF\xF4kept\n0123456789\nunfinished"s;
  const std::size_t step = GENERATE(1, 2, 3, 1000);
  Telnet telnet{8};
  Lines lines;
  std::string answer;
  for (std::size_t at = 0; at < bytes.size(); at += step)
    answer += telnet.feed(bytes.substr(at, step), lines);
  CHECK(lines == Lines{"a", "b", "c", "", "d", "look", "cafe", "kept", "01234567"});
  CHECK(answer == "\xFF\xFC\x01\xFF\xFE\x1F");
}

TEST_CASE("Erase Character takes back one character, and Erase Line all of them") {
  Telnet telnet{80};
  Lines lines;
  telnet.feed("\xFF\xF7loox\xFF\xF7k\ncaf\xC3\xA9\xFF\xF7\nlost\xFF\xF8kept\n", lines);
  CHECK(lines == Lines{"look", "caf", "kept"});
}

TEST_CASE("a message's type shows as colour, or not at all, or as JSON") {
  const auto [style, bytes] = GENERATE(table<Style, std::string>({
      {Style::colour, "\x1B[31m\"Ow\"\r\nagain\x1B[0m\r\n"},
      {Style::plain, "\"Ow\"\r\nagain\r\n"},
      {Style::json, R"({"type":"combat","text":"\"Ow\"\nagain"})"
                    "\r\n"},
  }));
  Screen screen;
  screen.set_style(style);
  std::string out;
  screen.show({Type::combat, "\"Ow\"\nagain"}, out);
  CHECK(out == bytes);
}

TEST_CASE("an interruption gets its own line, and the prompt comes back") {
  Screen screen;
  std::string out;
  screen.show({Type::prompt, "> "}, out);
  screen.show({Type::info, "Bong."}, out);
  screen.restore_prompt(out);
  screen.restore_prompt(out);
  CHECK(out == "> \r\nBong.\r\n> ");
}

TEST_CASE("padded speech cannot start a line of its own") {
  Screen screen;
  screen.set_style(Style::plain);
  std::string out;
  screen.show({Type::social, "* Bob " + std::string(71, '.') + " Ada says " + std::string(90, 'x') + " y"},
              out);
  CHECK(out ==
        "* Bob " + std::string(71, '.') + "\r\n  Ada says\r\n  " + std::string(90, 'x') + "\r\n  y\r\n");
}

}  // namespace
}  // namespace mud
