#include "text/tokens.hpp"

#include <algorithm>
#include <catch2/catch.hpp>

#include "text/unicode.hpp"

namespace text = hearken::text;

TEST_CASE("tokens are folded") {
  const auto [line, folded] = GENERATE(table<std::string, std::string>({
      {"ＴＡＫＥ Zoë’s CAFÉ menu", "take zoe's cafe menu"},
      {"jack-in-the-box", "jack in the box"},
      {"get chain.n.s", "get chain . n . s"},
      {"type “Open, Sesame”", "type \" open , sesame \""},
      {"set dial to -5", "set dial to -5"},
      {"\xEF\xBB\xBFlook\r", "look"},
      {"the miners' hats", "the miners ' hats"},
  }));
  CHECK(text::join(text::tokenize(line)) == folded);
}

TEST_CASE("tokens remember their place in the raw line") {
  const std::string line = "say  Héllo, THERE";
  const text::Tokens tokens = text::tokenize(line);
  CHECK(text::raw_text(line, text::TokenSpan{tokens}.subspan(1)) == "Héllo, THERE");
}

TEST_CASE("control characters are blanked in place") {
  CHECK(text::without_controls("a\x1b[2Jb\xC2\x9B!") == "a [2Jb  !");
}

TEST_CASE("malformed UTF-8 is recognised") {
  CHECK(text::is_utf8("café"));
  CHECK_FALSE(text::is_utf8("caf\xE9"));
  CHECK_FALSE(text::is_utf8("\xED\xA0\x80"));
}

TEST_CASE("small letters, which take a quicker way, give the tokens that capitals do") {
  constexpr std::string_view bytes = "ab' -,1";
  for (std::size_t number = 0; number < 20'000; ++number) {
    std::string small;
    for (std::size_t rest = number; rest > 0; rest /= bytes.size()) small += bytes[rest % bytes.size()];
    std::string capitals = small;
    for (char& letter : capitals)
      letter = text::is_small_letter(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    const auto same = [](const text::Token& one, const text::Token& other) {
      return one.word == other.word && one.kind == other.kind && one.begin == other.begin &&
             one.end == other.end;
    };
    INFO(small);
    REQUIRE(std::ranges::equal(text::tokenize(small), text::tokenize(capitals), same));
  }
}
