// Replies are grouped by how they begin, and each group is weighed as naive Bayes would. Errors that are
// found stop counting as commands that worked, which may show up others, so it goes round again.
#include "mine/reading/own_errors.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "hearken/session.hpp"
#include "mine/reading/evidence.hpp"
#include "mine/usage.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

using evidence::Oddity;

constexpr std::string_view quoted_words = "{typed}";
constexpr std::size_t many_actions = 4;

/// A command whose reply is no known text.
struct Turn {
  Exchange* exchange;
  std::string opening;
  bool is_retried = false;
};

using Group = std::vector<const Turn*>;

/// The first sentence, or enough of them to know a reply by. Empty for what no parser would say.
std::string_view first_sentences(std::string_view paragraph) {
  constexpr std::size_t shortest = 20;
  constexpr std::size_t longest = 200;
  static const RE2 sentence{R"(.*?[.!?]+['"’”]?(?: |[\])]|$))"};
  // As in "(with the key)", the parser has understood.
  static const RE2 aside{R"(^\([^.!?]*\))"};
  if (RE2::PartialMatch(paragraph, aside)) return {};
  if (paragraph.starts_with('[') || paragraph.starts_with('(')) paragraph = text::trim(paragraph.substr(1));
  re2::StringPiece rest{paragraph.substr(0, longest + 2)};
  const std::size_t whole = rest.size();
  while (whole - rest.size() < shortest && RE2::Consume(&rest, sentence)) {
  }
  std::string_view found = paragraph.substr(0, whole == rest.size() ? paragraph.size() : whole - rest.size());
  found = found.substr(0, found.find_last_not_of(" ])") + 1);
  const bool is_sentence = whole > rest.size() || std::ranges::count(found, ' ') >= 2;
  return found.size() <= longest && is_sentence ? found : "";
}

/// The start of the reply as an error text, with a wildcard wherever it quotes the command.
std::string opening_of(const Exchange& exchange, const Vocabulary& vocabulary) {
  const std::string_view reply = first_sentences(exchange.paragraph());
  if (reply.find_first_of("*{") != std::string_view::npos) return {};
  const text::Tokens tokens = text::tokenize(reply);
  const auto was_typed = [&](std::size_t at) {
    return std::ranges::count(exchange.words, tokens[at].word) > 0;
  };
  const auto is_quoted = [&](std::size_t at) {
    const bool opens_quote = at > 0 && text::touching(tokens[at - 1], tokens[at]) &&
                             (tokens[at - 1].word == "\"" || tokens[at - 1].word == "'");
    return was_typed(at) &&
           (opens_quote || (!vocabulary.is_small(tokens[at].word) && tokens[at].word != "i"));
  };
  std::string opening;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!is_quoted(at)) continue;
    opening.append(reply.substr(copied, tokens[at].begin - copied)).append(copied == 0 ? quoted_words : "*");
    for (std::size_t next = at + 1; next < tokens.size(); ++next) {
      if (!was_typed(next) && (tokens[next].is_mark() || !words_of(tokens[next].word).empty())) break;
      if (is_quoted(next) || (next + 1 < tokens.size() && tokens[next + 1].is_mark())) at = next;
    }
    copied = tokens[at].end;
  }
  return opening.append(reply.substr(copied));
}

/// The first few words of a long opening, for a text that goes on to say what it made of the command.
std::string stem_of(const std::string& opening) {
  constexpr int words = 6;
  std::size_t end = 0;
  for (int word = 0; word < words && end != std::string::npos; ++word) end = opening.find(' ', end + 1);
  return end == std::string::npos ? "" : opening.substr(0, end);
}

/// The whole words that all these openings start with.
std::string shared_start(const Group& group) {
  std::string shared = group.front()->opening + ' ';
  for (const Turn* turn : group) {
    const std::string other = turn->opening + ' ';
    shared.erase(std::ranges::mismatch(shared, other).in1, shared.end());
  }
  return shared.substr(0, shared.rfind(' '));
}

double weight_of_wording(std::string_view opening) {
  static const RE2 speech{R"("[^"{]{12,}("|$))"};
  static const auto patterns = [] {
    std::vector<std::unique_ptr<RE2>> compiled;
    compiled.reserve(evidence::wordings.size());
    for (const auto& wording : evidence::wordings) compiled.push_back(std::make_unique<RE2>(wording.first));
    return compiled;
  }();
  std::string own = text::fold(opening);
  RE2::GlobalReplace(&own, speech, "");
  for (std::size_t at = 0; at < patterns.size(); ++at) {
    if (RE2::PartialMatch(own, *patterns[at])) return evidence::wordings.at(at).second;
  }
  return 0;
}

/// In a short reply, the telling words may come after the opening.
double weight_of_wording(const std::string& opening, const Group& group) {
  constexpr std::size_t longest_reply = 100;
  const double weight = weight_of_wording(opening);
  const std::string_view whole = group.front()->exchange->paragraph();
  const bool is_always_so =
      std::ranges::all_of(group, [&](const Turn* turn) { return turn->exchange->paragraph() == whole; });
  return weight == 0 && group.size() > 1 && is_always_so && whole.size() <= longest_reply
             ? weight_of_wording(whole)
             : weight;
}

class ErrorFinder {
 public:
  ErrorFinder(std::vector<Transcript>& transcripts, const Vocabulary& vocabulary)
      : transcripts_{transcripts},
        vocabulary_{vocabulary},
        prose_{vocabulary, transcripts},
        usage_{vocabulary} {
    for (Transcript& transcript : transcripts) {
      std::vector<Exchange>& all = transcript.exchanges;
      for (std::size_t at = 0; at < all.size(); ++at) {
        Exchange& exchange = all[at];
        if (!exchange.is_one_command) continue;
        if (is_foreign(exchange.words.front())) foreign_verbs_.insert(exchange.words.front());
        if (!exchange.match.text.empty()) continue;
        if (std::string opening = opening_of(exchange, vocabulary); !opening.empty())
          turns_.push_back(
              {&exchange, std::move(opening), at + 1 < all.size() && is_retry(exchange, all[at + 1])});
      }
    }
  }

  /// Those that stand out, given all that were found before.
  std::vector<OwnError> next(bool by_stem) {
    usage_ = Usage{vocabulary_, transcripts_};
    std::map<std::string, Group> groups;
    for (const Turn& turn : turns_) {
      if (!turn.exchange->is_rejected())
        groups[by_stem ? stem_of(turn.opening) : turn.opening].push_back(&turn);
    }
    groups.erase("");
    std::vector<std::pair<OwnError, const Group*>> found;
    for (const auto& [key, group] : groups) {
      if (std::optional<OwnError> error = weigh(group, by_stem))
        found.emplace_back(*std::move(error), &group);
    }
    std::vector<OwnError> errors;
    for (auto& [error, group] : found) {
      for (const Turn* turn : *group) turn->exchange->match.reply = error.reply;
      errors.push_back(std::move(error));
    }
    return errors;
  }

 private:
  /// The different commands of a group, by what is odd about them.
  struct Tally {
    /// Within one oddity, further commands of the same action say less and less.
    std::map<std::pair<Oddity, std::string>, std::size_t> alike{};
    std::map<std::string, std::size_t> actions{};
    WordSet things{};
    WordSet foreign_verbs{};
    std::size_t suspects = 0;
  };

  bool is_foreign(const std::string& verb) const {
    return !vocabulary_.is_verb(verb) && !vocabulary_.is_direction(verb);
  }

  bool is_retry(const Exchange& first, const Exchange& second) const {
    if (second.is_oops()) return true;
    if (!second.is_one_command || first.words == second.words || first.paragraph() == second.paragraph())
      return false;
    const std::vector<Words> things = vocabulary_.phrases_of(first.words);
    if (first.words.front() == second.words.front() && !things.empty() &&
        things == vocabulary_.phrases_of(second.words))
      return vocabulary_.shape_of(first.words) != vocabulary_.shape_of(second.words) &&
             vocabulary_.action_of(first.words.front()) != "examine";
    return !std::ranges::all_of(first.words, [&](const std::string& word) { return prose_.is_word(word); }) &&
           is_slip(first.words, second.words);
  }

  bool is_plain(const Words& command) const {
    static const WordSet always_known{"l", "look", "i", "inventory", "z", "wait"};
    if (command.size() == 2) return command[0] == "go" && vocabulary_.is_direction(command[1]);
    // FORWARD and UPSTAIRS are directions that a game may well lack.
    return command.size() == 1 && (always_known.contains(command[0]) ||
                                   (vocabulary_.is_direction(command[0]) && command[0].size() <= 5));
  }

  Oddity oddity_of(const Words& command, const Usage& own) const {
    if (is_plain(command)) return Oddity::plain;
    const std::string& verb = command.front();
    const bool is_new_verb = usage_.of_verb(verb) == own.of_verb(verb);
    // A short oath is near to some verb or other.
    constexpr std::size_t longest_oath = 5;
    const bool may_be_oath = command.size() == 1 && verb.size() <= longest_oath;
    if (is_foreign(verb) &&
        (may_be_oath ? prose_.is_typo_for_games_word(verb, usage_) : prose_.is_typo(verb)))
      return Oddity::misspelt_verb;
    if (is_new_verb && is_foreign(verb)) return Oddity::foreign_verb;
    Oddity oddity = usage_.of_shape(command) == own.of_shape(command) ? Oddity::new_shape : Oddity::none;
    const bool is_new_shape = oddity == Oddity::new_shape;
    for (const Words& phrase : vocabulary_.phrases_of(command)) {
      for (const std::string& word : phrase) {
        if (prose_.is_typo(word)) return Oddity::misspelt_noun;
        if (usage_.of_noun(word) > own.of_noun(word)) continue;
        oddity = std::min(oddity, !prose_.has(word) ? Oddity::unseen_noun
                                  : is_new_shape    ? Oddity::new_shape
                                                    : Oddity::new_noun);
      }
    }
    return is_new_verb ? Oddity::new_verb : oddity;
  }

  void count(const Turn& turn, const Usage& own, Tally& tally, OwnError& error) const {
    constexpr std::size_t most_examples = 3;
    const Words& command = turn.exchange->words;
    const Oddity oddity = oddity_of(command, own);
    const bool is_typo = oddity == Oddity::misspelt_verb || oddity == Oddity::misspelt_noun;
    const std::string action = vocabulary_.action_of(command.front());
    // Typos are independent of each other, while bare foreign verbs may all be oaths.
    const bool is_bare = oddity == Oddity::foreign_verb && command.size() == 1;
    ++tally.alike[{oddity, is_typo || oddity == Oddity::plain ? joined(command) : is_bare ? "" : action}];
    ++tally.actions[is_bare ? "" : action];
    if (command.size() > 1 || is_typo) tally.things.insert(command.back());
    if (oddity == Oddity::foreign_verb || oddity == Oddity::misspelt_verb)
      tally.foreign_verbs.insert(command.front());
    if (is_typo || oddity == Oddity::foreign_verb || oddity == Oddity::unseen_noun) ++tally.suspects;
    ++error.different;
    error.misspelt += is_typo ? 1 : 0;
    error.retried += turn.is_retried ? 1 : 0;
    if (error.examples.size() < most_examples) error.examples.push_back(turn.exchange->typed);
  }

  /// 1 + 1/2 + … + 1/count, nearly.
  static double diminishing(std::size_t count) { return count == 0 ? 0 : 1 + 0.8 * std::log(count); }

  /// The kind of error that explains the commands best, and how much better than none does.
  std::pair<double, Reply> best_kind(const Tally& tally) const {
    const double share = static_cast<double>(tally.foreign_verbs.size()) /
                         static_cast<double>(std::max<std::size_t>(foreign_verbs_.size(), 1));
    const double trust_in_verbs = std::min(1.0, share / evidence::usual_share_of_verbs);
    std::pair best{-HUGE_VAL, Reply::other};
    for (const auto& [reply, shares] : evidence::if_rejected) {
      double weight = 0;
      for (const auto& [key, count] : tally.alike) {
        const auto at = static_cast<std::size_t>(key.first);
        const double each = std::log(shares.at(at) / evidence::if_accepted.at(at));
        const bool is_of_verb = key.first == Oddity::foreign_verb || key.first == Oddity::new_verb;
        weight += each * diminishing(count) * (is_of_verb && each > 0 ? trust_in_verbs : 1);
      }
      best = std::max(best, {weight, reply});
    }
    return best;
  }

  /// GO ROAD, GET IN RIVER and ENTER CAVE look unrelated, until they are parsed.
  bool is_of_one_action(const std::set<Words>& commands) const {
    const Lexicon& lexicon = vocabulary_.lexicon();
    std::map<std::string, std::size_t> counts;
    for (const Words& command : commands) {
      const Result result =
          Session{lexicon}.parse(joined(command), scene_of(vocabulary_.phrases_of(command), lexicon));
      // Most of the nouns that any game lacks are ones that players examine.
      if (result.command() != nullptr && result.command()->action != "examine")
        ++counts[result.command()->action];
    }
    return std::ranges::any_of(
        counts, [&](const auto& each) { return each.second > 1 && 3 * each.second >= 2 * commands.size(); });
  }

  std::optional<OwnError> weigh(const Group& group, bool by_stem) const {
    Usage own{vocabulary_};
    for (const Turn* turn : group) own.add(*turn->exchange);
    OwnError error{shared_start(group)};
    Tally tally;
    std::set<Words> seen;
    for (const Turn* turn : group) {
      if (seen.insert(turn->exchange->words).second) count(*turn, own, tally, error);
    }
    const bool asks = group.front()->exchange->asks();
    const double wording = asks ? 0 : weight_of_wording(error.text, group);
    // "You take the {typed}." and "What do you want to {typed}?" quote words that the game knows.
    const bool may_know_words = error.text.find(quoted_words) != std::string::npos || asks;
    const auto new_shapes =
        std::ranges::count(tally.alike, Oddity::new_shape, [](const auto& each) { return each.first.first; });
    const bool has_suspects =
        tally.suspects + error.retried > 0 || std::cmp_greater_equal(new_shapes, many_actions);
    if (wording <= 0 && (may_know_words ? error.misspelt == 0 : !has_suspects)) return std::nullopt;
    if (words_of(error.text).size() <= static_cast<std::size_t>(std::ranges::count(error.text, '{')))
      return std::nullopt;

    const auto [for_commands, reply] = best_kind(tally);
    const auto unrelated = static_cast<double>(std::min(tally.actions.size(), tally.things.size()));
    const bool is_one_action = error.different > 2 && tally.actions.size() == 1;
    const double weight =
        evidence::at_first + wording + for_commands + evidence::for_retry * diminishing(error.retried) +
        std::clamp(evidence::for_variety * (unrelated - 1), 0.0, evidence::most_for_variety) +
        (is_one_action ? evidence::for_one_action : 0);
    error.reply = reply;
    const bool is_plainly_so = wording > 0 || error.misspelt > 0;
    // Replies that only begin alike may be one action's reports.
    if (weight <= 0 ||
        (!is_plainly_so && (is_of_one_action(seen) || (by_stem && tally.actions.size() < many_actions))))
      return std::nullopt;
    return error;
  }

  const std::vector<Transcript>& transcripts_;
  const Vocabulary& vocabulary_;
  Prose prose_;
  Usage usage_;
  std::vector<Turn> turns_;
  WordSet foreign_verbs_;
};

}  // namespace

std::vector<OwnError> learn_errors(std::vector<Transcript> transcripts, const Vocabulary& vocabulary,
                                   Dialect& dialect) {
  // Each text is tried on every reply, and no real game has so many.
  constexpr std::size_t most_errors = 200;
  ErrorFinder finder{transcripts, vocabulary};
  std::vector<OwnError> errors;
  for (const bool by_stem : {true, false, false, true, false})
    std::ranges::move(finder.next(by_stem), std::back_inserter(errors));
  std::ranges::stable_sort(errors, std::greater{}, &OwnError::different);
  if (errors.size() > most_errors) errors.resize(most_errors);
  for (const OwnError& error : errors) dialect.add_inferred(error.reply, error.text);
  return errors;
}

}  // namespace hearken::tools::mine
