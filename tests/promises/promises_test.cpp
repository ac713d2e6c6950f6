#include <algorithm>
#include <catch2/catch.hpp>

#include "oracle.hpp"
#include "property.hpp"

namespace hearken::promises {
namespace {

constexpr int lines_per_room = 6;

/// Runs `turn` many times in each of many rooms, and counts the times that it says it had something to check.
int times_checked(const std::function<bool(Game&)>& turn) {
  int count = 0;
  const auto property = [&] {
    Game game;
    for (int line = 0; line < lines_per_room; ++line) {
      game.restart();
      count += turn(game) ? 1 : 0;
    }
  };
  CHECK(holds_for_all(property));
  return count;
}

TEST_CASE("clean input is left alone") {
  const int checked = times_checked([](Game& game) {
    return clean_input_is_left_alone(game, one_in(3) ? any_line(game.room) : clean_command(game.room));
  });
  CHECK(checked > 500);
}

TEST_CASE("secrets keep") {
  int lines_naming_a_secret = 0;
  const auto property = [&] {
    Game game;
    for (int turn = 0; turn < lines_per_room; ++turn) {
      const std::string line = any_line(game.room);
      expect_sound_completions(game, line);
      lines_naming_a_secret += secrets_keep(game, line) ? 1 : 0;
    }
  };
  CHECK(holds_for_all(property));
  CHECK(lines_naming_a_secret > 100);
}

TEST_CASE("no harmful guess: a negation is never dropped") {
  const int checked = times_checked([](Game& game) {
    const std::string command =
        one_of({"take ", "drop ", "opn ", "attack ", "push "}) + noun_phrase(game.room);
    const bool would_run = std::holds_alternative<Command>(game.type_afresh(command).meaning);
    const std::string negation =
        one_of({"don't ", "do not ", "never ", "please dont ", "i won't ", "DON’T "});
    // After a full stop, NOT would be a sentence of its own.
    const bool comes_last = one_in(5) && !command.ends_with('.');
    const Result result = game.type_afresh(comes_last ? command + " not" : negation + command);
    game.expect(order_in(result) == nullptr, "a negated command does not run");
    return would_run;
  });
  CHECK(checked > 500);
}

TEST_CASE("no harmful guess: a member of a list is never dropped") {
  const int checked = times_checked([](Game& game) {
    const std::string verb = one_of({"take ", "taek ", "please drop ", "examine "});
    const std::string known = one_of(game.room.entities).label;
    const bool would_run = std::holds_alternative<Command>(game.type_afresh(verb + known).meaning);
    const std::string joint = one_of({" and ", ", ", " and the "});
    const std::string stranger = one_of({"chainsaw", "zorblat", "purple trombone"});
    const Result result =
        game.type_afresh(verb + (one_in(2) ? stranger + joint + known : known + joint + stranger));
    game.expect(result.command() == nullptr || result.more, "half of a list does not run");
    return would_run;
  });
  CHECK(checked > 500);
}

TEST_CASE("no harmful guess: an unknown verb never becomes EXAMINE") {
  const int checked = times_checked([](Game& game) {
    const Result result =
        game.type_afresh(one_of({"confound ", "zorblat ", "defenestrate ", "please bamboozle ", "frotz "}) +
                         noun_phrase(game.room));
    game.expect(result.command() == nullptr || result.command()->action != "examine", "nothing is examined");
    return result.error() != nullptr && result.error()->code == "unknown_verb";
  });
  CHECK(checked > 500);
}

TEST_CASE("no harmful guess: a risky guess asks first") {
  const int checked = times_checked([](Game& game) {
    const std::string verb = one_of({"attack", "kill", "eat", "burn", "cut"});
    const std::string line =
        one_in(8) ? one_of({"quit", "restart", "restore", verb}) : verb + ' ' + noun_phrase(game.room);
    const Result result = game.type(with_slip(line));
    expect_no_risky_guess(game, result);
    return result.question() != nullptr && result.question()->kind == Question::Kind::confirm;
  });
  CHECK(checked > 500);
}

TEST_CASE("no harmful guess: every word is accounted for, and more words can stop any command") {
  CHECK(times_checked([](Game& game) { return no_guess_is_harmful(game, rough_command(game.room)); }) > 300);
}

TEST_CASE("guesses are shown") {
  CHECK(times_checked([](Game& game) { return guesses_are_shown(game, rough_command(game.room)); }) > 300);
}

TEST_CASE("what it prints, it parses: understood and options") {
  int questions = 0;
  const int checked = times_checked([&](Game& game) {
    const bool printed = what_it_prints_it_parses(game, rough_command(game.room));
    const Result& first = game.transcript.front().result;
    questions += first.question() != nullptr && first.question()->options.size() > 1 ? 1 : 0;
    return printed;
  });
  CHECK(checked > 560);
  CHECK(questions > 60);
}

TEST_CASE("what it prints, it parses: labels") {
  const int checked = times_checked([](Game& game) {
    const Entity thing = one_of(game.room.entities);
    if (!game.in_scope(thing)) return false;
    const Result result = game.type_afresh("examine " + thing.label);
    const auto has_the_label = [&](const Command& command) {
      return !command.noun.empty() && game.scene.find(command.noun.front())->label == thing.label;
    };
    game.expect(result.repairs.empty(), "a label needs no repair");
    game.expect(asks_which(result)
                    ? std::ranges::any_of(result.question()->options, has_the_label, &Option::command)
                    : result.command() != nullptr && has_the_label(*result.command()),
                "a label names its thing");
    return true;
  });
  CHECK(checked > 800);
}

TEST_CASE("work is bounded, and no input throws") {
  const int checked = times_checked([](Game& game) {
    const std::string line = one_in(2) ? wild_line(game.room) : any_line(game.room);
    expect_sound_completions(game, line);
    return work_is_bounded(game, line);
  });
  CHECK(checked > 200);
}

TEST_CASE("a list may leave out the very thing that is out of reach") {
  Scene scene{Lexicon::english()};
  const At at = GENERATE(At::away, At::obscured);
  for (const char* id : {"a", "b", "c"}) scene.add({.id = id, .label = "oar", .at = at});
  for (const char* line :
       {"take oar and all but oar", "take second oar and all but oar", "take oars but oar"}) {
    CHECK(std::holds_alternative<Error>(Session{Lexicon::english()}.parse(line, scene).meaning));
  }
}

}  // namespace
}  // namespace hearken::promises
