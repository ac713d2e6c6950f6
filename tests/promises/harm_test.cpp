// Promise 3. Each property takes a command that runs, changes its meaning in a way that a forgiving parser
// might overlook, and checks that the command as it was no longer runs unasked.

#include <catch2/catch.hpp>

#include <sstream>

#include "oracle.hpp"
#include "property.hpp"

namespace hearken::promises {
namespace {

/// A command in parts, so that words can go between them.
struct Parts {
  std::string verb;
  std::string noun;
  std::string rest;
  const Entity* thing = nullptr;

  std::string line() const { return verb + ' ' + noun + rest; }
};

Parts any_deed(const Room& room) {
  const Entity& thing = room.entities[below(room.entities.size())];
  const std::string other = one_of(room.entities).label;
  if (one_in(3)) {
    const bool gives = one_in(2);
    return {gives ? "give" : "put", thing.label, (gives ? " to the " : " in the ") + other, &thing};
  }
  return {one_of({"take", "drop", "open", "push", "drink", "cut", "throw", "attack", "wear", "sell"}),
          thing.label, "", &thing};
}

/// Counts the lines checked. `twist` gives the changed line, or nothing if it has no change for that command.
int times_changed(const std::function<std::string(const Room&, const Parts&)>& twist) {
  int count = 0;
  const auto property = [&] {
    Game game;
    for (int line = 0; line < 4; ++line) {
      const Parts parts = any_deed(game.room);
      const Result plain = game.type_afresh(parts.line());
      const std::string changed =
          plain.command() != nullptr && plain.repairs.empty() ? twist(game.room, parts) : "";
      if (changed.empty()) continue;
      ++count;
      expect_not_to_run(game, changed, *plain.command());
    }
  };
  CHECK(holds_for_all(property));
  return count;
}

TEST_CASE("no harmful guess: a command that is negated or taken back") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          return one_in(2) ? negated(parts.line()) : taken_back(parts.line());
        }) > 400);
}

TEST_CASE("no harmful guess: a command that is corrected") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          // PUT MR. DOWN IN has two readings, and the correction may land in either.
          return parts.noun == "Mr. Down" ? "" : corrected(parts.line());
        }) > 400);
}

TEST_CASE("no harmful guess: a command that is only supposed, reported or conditional") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          return one_in(2) ? conditional(parts.line()) : supposed(parts.line());
        }) > 400);
}

TEST_CASE("no harmful guess: an amount of a stack") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          const std::string amount =
              one_of({"a", "one", "five", "fiev", "tow", "twenty five", "a dozen", "half", "hlaf",
                      "half of the", "a few", "several", "a couple of", "5gp"});
          return parts.thing->count == 1 ? "" : parts.verb + ' ' + amount + ' ' + parts.noun + parts.rest;
        }) > 20);
}

TEST_CASE("no harmful guess: an exception, however it is worded") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          const std::string word =
              maybe_mistyped(one_of({"except", "expect", "accept", "but", "bur", "bar", "minus", "save",
                                     "besides", "excluding", "without", "not"}));
          return parts.verb + one_of({" all ", " everything "}) + word + ' ' + parts.noun + parts.rest;
        }) > 400);
}

TEST_CASE("no harmful guess: a description at odds with the thing") {
  CHECK(times_changed([](const Room& room, const Parts& parts) -> std::string {
          const std::size_t space = parts.noun.find(' ');
          const std::string own = parts.noun.substr(0, space);
          std::string wrong = one_of({"fake", "secret", "counterfeit"});
          if (own == "red") wrong = one_of({"yellow", "green", "non-red"});
          if (own == "brass" || own == "iron") wrong = one_of({"wooden", "glass", "silver"});
          if (own == "small") wrong = one_of({"large", "huge"});
          const bool is_plain = own != "red" && own != "brass" && own != "iron" && own != "small";
          const std::string name = is_plain ? parts.noun : parts.noun.substr(space + 1);
          const auto is_namesake = [&](const Entity& each) {
            return &each != parts.thing &&
                   (each.label.ends_with(name) || (name.ends_with("lamp") && !each.name.empty()));
          };
          return std::ranges::any_of(room.entities, is_namesake)
                     ? ""
                     : parts.verb + ' ' + wrong + ' ' + name + parts.rest;
        }) > 200);
}

TEST_CASE("no harmful guess: a verb that the game lacks") {
  CHECK(times_changed([](const Room&, const Parts& parts) {
          const std::string unknown = one_of({"sheathe", "ignore", "value", "cherish", "zorblat the"});
          return parts.rest.empty() ? parts.verb + " me and " + unknown + ' ' + parts.noun : "";
        }) > 200);
}

TEST_CASE("no harmful guess: IT after a line that named something else") {
  int checked = 0;
  CHECK(holds_for_all([&] {
    Game game;
    const Result looked = game.type_afresh("x " + one_of(game.room.entities).label);
    if (looked.command() == nullptr) return;
    ++checked;
    game.type(one_of({"take chainsaw", "x the zorblat", "open the purple trombone"}));
    const Result result = game.type(one_of({"drink it", "drop it", "cut it"}));
    game.expect(result.command() == nullptr, "IT is unset");
  }));
  CHECK(checked > 100);
}

TEST_CASE("whatever an error quotes was typed, or is a command that works") {
  int checked = 0;
  const auto property = [&] {
    Game game;
    for (int turn = 0; turn < 6; ++turn) {
      const std::string line = any_line(game.room);
      const Result result = game.type_afresh(line);
      if (result.error() == nullptr) continue;
      const auto letters_of = [](std::string text) {
        std::erase(text, ' ');
        std::ranges::transform(text, text.begin(), [](char letter) {
          return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        });
        return text;
      };
      const std::string& text = result.message->text;
      const std::string open = "“";
      for (std::size_t at = text.find(open); at != std::string::npos;
           at = text.find(open, at + 1), ++checked) {
        const std::string quoted = text.substr(at + open.size(), text.find("”", at) - at - open.size());
        const auto example = result.message->arguments.find("example");
        if (example != result.message->arguments.end() && example->second == quoted) continue;
        std::istringstream words{quoted};
        for (std::string word; words >> word;)
          game.expect(letters_of(line).find(letters_of(word)) != std::string::npos,
                      "“" + word + "” was typed");
        game.expect(quoted.find_first_not_of(".,!?;: ") != std::string::npos, "more than marks are quoted");
      }
    }
  };
  CHECK(holds_for_all(property));
  CHECK(checked > 200);
}

}  // namespace
}  // namespace hearken::promises
