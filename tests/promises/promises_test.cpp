#include <algorithm>
#include <catch2/catch.hpp>
#include <set>

#include "game.hpp"

namespace hearken::promises {
namespace {

constexpr int lines_per_room = 6;

/// Runs `turn` many times in each of many rooms, and counts the times that it says it had something to check.
int times_checked(const std::function<bool(Game&)>& turn) {
  int count = 0;
  const auto property = [&] {
    Game game;
    for (int line = 0; line < lines_per_room; ++line) count += turn(game) ? 1 : 0;
  };
  CHECK(holds_for_all(property));
  return count;
}

bool asks_which(const Result& result) {
  return result.question() != nullptr && result.question()->kind == Question::Kind::which;
}

const Command* order_in(const Result& result) {
  const Speech* speech = result.speech();
  return speech != nullptr && speech->order ? &*speech->order : result.command();
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("clean input is left alone") {
  const int checked = times_checked([](Game& game) {
    const std::string line = one_in(3) ? any_line(game.room) : clean_command(game.room);
    const Result result = game.type_afresh(line);
    const Result as_typed = game.without_repair(line);
    if (as_typed.command() == nullptr && !asks_which(as_typed)) return false;
    game.expect(result == as_typed && result.repairs.empty(), "what parses as typed is not repaired");
    return true;
  });
  CHECK(checked > 500);
}

Room without_secrets(const Game& game) {
  Room room = game.room;
  std::erase_if(room.entities, [&](const Entity& entity) { return game.scene.at(entity.id) == At::hidden; });
  for (Exit& exit : room.exits) {
    if (game.scene.at(exit.door) == At::hidden) exit.door.clear();
  }
  return room;
}

TEST_CASE("secrets keep") {
  int lines_naming_a_secret = 0;
  const auto property = [&] {
    Game game;
    const Scene bare = without_secrets(game).scene(Lexicon::english());
    Session innocent{Lexicon::english()};
    for (int turn = 0; turn < lines_per_room; ++turn) {
      const std::string line = any_line(game.room);
      const std::string partial = line.substr(0, below(line.size() + 1));
      game.expect(game.session.complete(partial, game.scene) == innocent.complete(partial, bare),
                  "the same completions of: " + partial);
      Result result = game.type(line);
      game.expect(result == game.note("(with no secrets)", innocent.parse(line, bare)), "the same result");
      while (result.more) {
        result = game.note("(next)", game.session.next(game.scene));
        game.expect(result == game.note("(with no secrets)", innocent.next(bare)), "the same next result");
      }
      lines_naming_a_secret += std::ranges::any_of(game.room.entities, [&](const Entity& entity) {
        return game.scene.at(entity.id) == At::hidden && contains(line, entity.label);
      });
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
    const std::set<std::string> risky{"attack", "eat", "burn", "quit", "restart", "restore"};
    const std::string verb = one_of({"attack", "kill", "eat", "burn", "cut"});
    const std::string line =
        one_in(8) ? one_of({"quit", "restart", "restore", verb}) : verb + ' ' + noun_phrase(game.room);
    const Result result = game.type_afresh(with_slip(line));
    const bool is_guess = std::ranges::any_of(result.repairs, [](const Repair& repair) {
      return (repair.stage == Stage::spelling && repair.to != "the") || repair.stage == Stage::sense_check;
    });
    if (const Command* command = order_in(result); command != nullptr && is_guess) {
      game.expect(!risky.contains(command->action), "a risky guess does not run");
      game.expect(!risky.contains(command->fallback), "a guess has no risky fallback");
    }
    return result.question() != nullptr && result.question()->kind == Question::Kind::confirm;
  });
  CHECK(checked > 500);
}

TEST_CASE("guesses are shown") {
  const int checked = times_checked([](Game& game) {
    const std::string line = rough_command(game.room);
    const Result result = game.type_afresh(line);
    for (const Repair& repair : result.repairs) {
      game.expect(repair.begin <= repair.end && repair.end <= line.size() &&
                      line.substr(repair.begin, repair.end - repair.begin) == repair.from,
                  "a repair points at what was typed");
    }
    if (result.command() == nullptr || result.meaning == game.without_repair(line).meaning) return false;
    game.expect(!result.repairs.empty(), "a repair is listed");
    game.expect(result.message && contains(result.message->text, result.command()->understood),
                "the player is told what was understood");
    return true;
  });
  CHECK(checked > 300);
}

TEST_CASE("what it prints, it parses: understood") {
  const int checked = times_checked([](Game& game) {
    Result result = game.type_afresh(rough_command(game.room));
    if (asks_which(result)) result = game.type(one_of({"1", "2"}));
    if (result.command() == nullptr) return false;
    game.session.reset();
    const Result echo = game.type(result.command()->understood);
    game.expect(game.means_the_same(echo.command(), *result.command()), "understood means the same");
    return true;
  });
  CHECK(checked > 500);
}

TEST_CASE("what it prints, it parses: options") {
  const int checked = times_checked([](Game& game) {
    const Result result = game.type_afresh(rough_command(game.room));
    if (result.question() == nullptr || result.question()->options.size() < 2) return false;
    const Session asking = game.session;
    std::size_t number = 0;
    for (const Option& option : result.question()->options) {
      game.session = asking;
      const Result by_number = game.type(std::to_string(++number));
      game.session = asking;
      game.expect(game.type(option.label).meaning == by_number.meaning, "a label picks its own option");
    }
    return true;
  });
  CHECK(checked > 60);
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
  constexpr std::size_t most_candidates = 500;
  const int checked = times_checked([](Game& game) {
    const std::string line = one_in(2) ? wild_line(game.room) : any_line(game.room);
    game.expect(game.session.complete(line, game.scene).begin <= line.size(), "completion stays in the line");
    Trace trace;
    Result result = game.note(line, game.session.parse(line, game.scene, &trace));
    std::size_t candidates = 0;
    for (const Trace::Step& step : trace.steps) candidates += step.candidates.size();
    game.expect(candidates <= most_candidates, "the search is capped");
    const std::string code = result.error() != nullptr ? result.error()->code : "";
    game.expect(line.size() <= InputLimits{}.line_bytes || code == "too_long", "a long line is refused");
    game.expect(code.empty() || (result.message && !result.message->text.empty()), "an error has a message");
    game.expect(!result.message || !contains(result.message->text, "\x1b"),
                "a message is safe for a terminal");
    for (std::size_t commands = 1; result.more; ++commands) {
      game.expect(commands <= line.size() + InputLimits{}.line_bytes, "a chain ends");
      result = game.session.next(game.scene);
    }
    // Whatever was typed, the session can be saved and taken up again.
    game.session.restore(game.session.save(), game.scene);
    return code == "too_long" || code == "bad_text";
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
