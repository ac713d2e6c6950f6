#include "oracle.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "lexicon/lexicon_data.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace hearken::promises {
namespace {

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

bool is_letter_or_digit(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

/// A condition that the scene bears out is listed among the repairs, though nothing was guessed.
bool is_of_condition(const Repair& repair) {
  return repair.stage == Stage::sense_check && !repair.from.empty() && repair.to.empty();
}

bool is_only_a_name(const Game& game, const std::string& line) {
  const Words words = text::words_of(line);
  return std::ranges::any_of(game.scene.in_scope(), [&](const Entity* thing) {
    return std::ranges::all_of(
        words, [&](const std::string& word) { return contains(text::fold(thing->label), word); });
  });
}

const lexicon::Action& action_of(const Game& game, const Command& command) {
  const lexicon::Action* action = detail::Access::data(game.lexicon).action(command.action);
  game.expect(action != nullptr, "an action is one of the lexicon's");
  return *action;
}

/// The table of docs/pipeline.md, for a command that ran.
void expect_accounted_for(const Game& game, const lexicon::Action& action, const Trace& trace) {
  for (const Trace::Word& word : trace.words) {
    const bool may_run = word.role == "used" || word.role == "idle" ||
                         (word.role == "guess" && !action.risky) ||
                         (word.role == "doubt" && !action.risky && !action.costly) ||
                         (word.role == "unexplained" && action.looks);
    game.expect(may_run, "every word has a role that lets the command run");
  }
}

void expect_every_word_to_have_a_role(const Game& game, std::string line, const Result& result,
                                      const Trace& trace) {
  for (const Repair& repair : result.repairs) {
    if (is_of_condition(repair))
      line.replace(repair.begin, repair.end - repair.begin, repair.end - repair.begin, ' ');
  }
  for (const Trace::Word& word : trace.words) {
    game.expect(word.begin <= word.end && word.end <= line.size(), "a word of the account is in the line");
    std::fill_n(line.begin() + static_cast<std::ptrdiff_t>(word.begin), word.end - word.begin, ' ');
  }
  // What lies between the clauses has its part as their link.
  for (const Trace::Clause& clause : trace.clauses) {
    game.expect(
        std::ranges::none_of(line.substr(clause.begin, clause.end - clause.begin), is_letter_or_digit),
        "every word is in the account");
  }
}

std::string stopped(const std::string& line) {
  using Twist = std::string (*)(const std::string&);
  // After a mark, what comes before the line need not bear on its command.
  const bool is_plain =
      std::ranges::all_of(line, [](char each) { return each == ' ' || is_letter_or_digit(each); });
  return is_plain ? one_of<Twist>({negated, supposed, taken_back, conditional})(line) : taken_back(line);
}

void expect_to_parse_back(Game& game, const Command& command) {
  Session afresh{game.lexicon, game.session.settings()};
  const Result echo =
      game.note(command.understood + " (afresh)", afresh.parse(command.understood, game.scene));
  const bool is_past_a_limit = echo.error() != nullptr && echo.error()->code == "too_long";
  game.expect(is_past_a_limit || game.means_the_same(echo.command(), command), "understood means the same");
}

void expect_labels_to_choose(Game& game, const Question& question) {
  std::size_t number = 0;
  for (const Option& option : question.options) {
    const auto answer = [&](const std::string& line) {
      return game.note(line + " (as the answer)", Session{game.session}.parse(line, game.scene));
    };
    const Result by_number = answer(std::to_string(++number));
    game.expect(answer(option.label).meaning == by_number.meaning, "a label picks its own option");
    if (by_number.command() != nullptr) expect_to_parse_back(game, *by_number.command());
  }
}

}  // namespace

bool clean_input_is_left_alone(Game& game, const std::string& line) {
  const Result result = game.type_afresh(line);
  const Result as_typed = game.without_repair(line);
  if (as_typed.command() == nullptr && !asks_which(as_typed)) return false;
  // MAP means the map that is in sight, rather than a seldom used verb.
  const Command* meant = as_typed.command();
  if (meant != nullptr && !action_of(game, *meant).standard && is_only_a_name(game, line)) return false;
  game.expect(result == as_typed && std::ranges::all_of(result.repairs, is_of_condition),
              "what parses as typed is not repaired");
  return true;
}

bool secrets_keep(Game& game, const std::string& line) {
  Result result = game.type(line);
  game.expect(result == game.note("(with no secrets)", game.innocent.parse(line, game.bare_scene)),
              "secrets change no result");
  while (result.more) {
    result = game.next();
    game.expect(result == game.note("(with no secrets)", game.innocent.next(game.bare_scene)),
                "secrets change no next result");
  }
  return std::ranges::any_of(game.room.entities, [&](const Entity& entity) {
    return contains(line, entity.label) && game.scene.at(entity.id) == At::hidden;
  });
}

bool no_guess_is_harmful(Game& game, const std::string& line) {
  game.restart();
  Trace trace;
  const Result result = game.type(line, &trace);
  expect_no_risky_guess(game, result);
  const Command* command = result.command();
  if (command == nullptr) return false;
  const lexicon::Action& action = action_of(game, *command);
  expect_accounted_for(game, action, trace);
  if (result.more) return false;
  expect_every_word_to_have_a_role(game, line, result, trace);
  // More words would be part of its text, or of a question that it answers.
  if (action.looks || !action.answers.empty() || action.verbatim || !command->text.empty() ||
      trace.clauses.size() != 1)
    return false;
  expect_not_to_run(game, stopped(line), *command);
  return true;
}

bool guesses_are_shown(Game& game, const std::string& line) {
  const bool is_first = game.transcript.empty();
  const Result result = game.type(line);
  for (const Repair& repair : result.repairs) {
    game.expect(repair.begin <= repair.end && repair.end <= line.size() &&
                    (!is_first || text::without_controls(line).substr(
                                      repair.begin, repair.end - repair.begin) == repair.from),
                "a repair points at what was typed");
  }
  if (!is_first || result.command() == nullptr || result.meaning == game.without_repair(line).meaning)
    return false;
  if (result.repairs.empty()) {
    // Then it was a later command of the line that did not parse as typed.
    Result later = result;
    while (later.more && later.repairs.empty()) later = game.next();
    game.expect(!later.repairs.empty() || later.command() == nullptr, "a repair is listed");
    return false;
  }
  game.expect(result.message && contains(result.message->text, result.command()->understood),
              "the player is told what was understood");
  return true;
}

bool what_it_prints_it_parses(Game& game, const std::string& line) {
  const Result result = game.type(line);
  if (result.command() != nullptr) expect_to_parse_back(game, *result.command());
  const bool has_options = result.question() != nullptr && result.question()->options.size() > 1;
  if (has_options) expect_labels_to_choose(game, *result.question());
  return result.command() != nullptr || has_options;
}

bool work_is_bounded(Game& game, const std::string& line) {
  constexpr std::size_t most_candidates = 500;
  // A trace takes the long way through the sentence reader, where a terse line may take the short one.
  const Result untraced = game.note("(untraced)", Session{game.session}.parse(line, game.scene));
  Trace trace;
  Result result = game.type(line, &trace);
  game.expect(result == untraced, "a trace changes nothing");
  std::size_t candidates = 0;
  for (const Trace::Step& step : trace.steps) candidates += step.candidates.size();
  game.expect(candidates <= most_candidates, "the search is capped");
  const std::string code = result.error() != nullptr ? result.error()->code : "";
  game.expect(line.size() <= InputLimits{}.line_bytes || code == "too_long", "a long line is refused");
  for (std::size_t commands = 1; result.more; ++commands) {
    game.expect(commands <= line.size() + InputLimits{}.line_bytes, "a chain ends");
    result = game.next();
  }
  // Whatever was typed, the session can be saved and taken up again.
  game.session.restore(game.session.save(), game.scene);
  return code == "too_long" || code == "bad_text";
}

void expect_sound_completions(const Game& game, const std::string& line) {
  const std::string partial = line.substr(0, one_in(2) ? line.size() : below(line.size() + 1));
  const Completions completions = game.session.complete(partial, game.scene);
  game.expect(completions.begin <= partial.size(), "completion stays in the line");
  game.expect(completions == game.innocent.complete(partial, game.bare_scene),
              "secrets change no completions of: " + partial);
}

void expect_no_risky_guess(const Game& game, const Result& result) {
  static const std::set<std::string> risky{"attack", "eat", "burn", "quit", "restart", "restore"};
  const bool is_guess = std::ranges::any_of(result.repairs, [&](const Repair& repair) {
    // DA is how some people write THE, and no slip.
    const bool is_short_form =
        detail::Access::data(game.lexicon).definitions.short_forms.contains(text::fold(repair.from));
    const bool is_set_aside = std::ranges::any_of(result.repairs, [&](const Repair& other) {
      return other.to.empty() && other.begin <= repair.begin && repair.end <= other.end;
    });
    return (repair.stage == Stage::spelling && repair.to != "the" && !is_short_form && !is_set_aside) ||
           (repair.stage == Stage::sense_check && !is_of_condition(repair));
  });
  if (const Command* command = order_in(result); command != nullptr && is_guess) {
    game.expect(!risky.contains(command->action), "a risky guess does not run");
    game.expect(!risky.contains(command->fallback), "a guess has no risky fallback");
  }
}

void expect_not_to_run(Game& game, const std::string& line, const Command& command) {
  game.session.reset();
  for (Result result = game.type(line);; result = game.next()) {
    game.expect(!game.means_the_same(result.command(), command), "the command as it was does not run");
    if (!result.more) break;
  }
}

bool asks_which(const Result& result) {
  return result.question() != nullptr && result.question()->kind == Question::Kind::which;
}

const Command* order_in(const Result& result) {
  const Speech* speech = result.speech();
  return speech != nullptr && speech->order ? &*speech->order : result.command();
}

}  // namespace hearken::promises
