#include "mine/reading/own_marks.hpp"

#include <algorithm>
#include <map>

#include "mine/usage.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

constexpr std::size_t longest_prompt = 80;
constexpr std::size_t longest_prompted_line = 200;
constexpr std::size_t most_prompts = 12;

/// How many lines start in some way, and what they go on to say.
struct Opening {
  std::size_t lines = 0;
  std::size_t fitting = 0;  ///< Those that go on with a command, or for a comment mark with a remark.
  WordSet verbs{};
};

/// Each start of the line that ends in a mark, with what follows it. A number may be a score, so any will do.
std::map<std::string, std::string_view> possible_prompts(std::string_view line) {
  static const RE2 number{R"(-?\d+)"};
  std::map<std::string, std::string_view> found;
  if (line.size() > longest_prompted_line) return found;
  const text::Tokens tokens = text::tokenize(line);
  for (std::size_t at = 0; at + 1 < tokens.size() && tokens[at].end <= longest_prompt; ++at) {
    const text::Token& mark = tokens[at];
    if (!mark.is_mark() || tokens[at + 1].is_mark() || mark.word.find_first_of(",.\"'([") == 0) continue;
    std::string prompt{line.substr(0, mark.end)};
    RE2::GlobalReplace(&prompt, number, "{any}");
    const std::string_view rest = text::trim(line.substr(mark.end));
    // The name of the room, or a status that changes.
    if (mark.word == ">" && prompt.find('>') + 1 == prompt.size() && mark.begin > 0) found["{any}>"] = rest;
    found[prompt] = rest;
  }
  return found;
}

void count_openings(const Source& source, const Vocabulary& vocabulary, const Dialect& dialect,
                    std::map<std::string, Opening>& openings) {
  const auto prompted =
      static_cast<std::size_t>(std::ranges::count_if(source.lines, [&](const std::string& line) {
        const auto typed = dialect.after_prompt(line);
        return typed && vocabulary.looks_like_command(words_of(*typed));
      }));
  std::map<std::string, Opening> own;
  for (const std::string& line : source.lines) {
    const auto typed = dialect.after_prompt(line);
    if (typed && !typed->starts_with('>')) continue;
    for (const auto& [prompt, rest] : possible_prompts(line)) {
      Opening& opening = own[prompt];
      ++opening.lines;
      const Words words = words_of(rest);
      if (!vocabulary.looks_like_command(words) || rest.ends_with('.') || rest.ends_with('!')) continue;
      ++opening.fitting;
      opening.verbs.insert(words.front());
    }
  }
  for (auto& [prompt, opening] : own) {
    // Where a prompt is known already, a list of commands in the game's help is not another.
    const bool is_like_known = prompt.ends_with('>') || prompt.ends_with('?');
    if (!is_like_known && opening.fitting <= prompted) continue;
    Opening& all = openings[prompt];
    all.lines += opening.lines;
    all.fitting += opening.fitting;
    all.verbs.merge(opening.verbs);
  }
}

/// The marks or the word that a typed line starts with, and a colon after such a word.
std::string possible_mark(const std::string& typed) {
  static const RE2 start{R"(^([^\pL\pN\pM\s\x{FFFD}]|\pL+:?))"};
  std::string mark;
  RE2::PartialMatch(typed, start, &mark);
  return text::fold(mark);
}

}  // namespace

std::vector<OwnMark> learn_prompts(const std::vector<Source>& sources, const Vocabulary& vocabulary,
                                   Dialect& dialect) {
  constexpr std::size_t fewest_verbs = 3;
  std::vector<OwnMark> learnt;
  while (learnt.size() < most_prompts) {
    std::map<std::string, Opening> openings;
    for (const Source& source : sources) count_openings(source, vocabulary, dialect, openings);
    std::erase_if(openings, [&](const auto& each) {
      return each.second.verbs.size() < fewest_verbs || 2 * each.second.fitting < each.second.lines ||
             std::ranges::count(learnt, each.first, &OwnMark::text) > 0;
    });
    if (openings.empty()) break;
    // Of two that cover the same lines, the one that is spelt out is the safer.
    const auto best = std::ranges::max_element(openings, {}, [](const auto& each) {
      return std::pair{each.second.fitting, each.first != "{any}>"};
    });
    dialect.add_prompt(best->first);
    learnt.push_back({best->first, best->second.lines});
  }
  return learnt;
}

std::vector<OwnMark> learn_comment_marks(const std::vector<Transcript>& transcripts,
                                         const Vocabulary& vocabulary, Dialect& dialect) {
  constexpr std::size_t fewest_words = 3;
  std::map<std::string, Opening> openings;
  for (const Transcript& transcript : transcripts) {
    for (const Exchange& exchange : transcript.exchanges) {
      const std::string mark = possible_mark(exchange.typed);
      if (mark.empty()) continue;
      Opening& opening = openings[mark];
      ++opening.lines;
      const Words rest = words_of(exchange.typed.substr(std::min(mark.size(), exchange.typed.size())));
      const bool is_bare_word = text::kind_of(mark) == text::Token::Kind::word && !mark.ends_with(':');
      // After a bare word, a short line is likelier to be a command with a verb of the game's own.
      if (rest.size() >= (is_bare_word ? 2 : 1) * fewest_words && !vocabulary.looks_like_command(rest))
        ++opening.fitting;
    }
  }
  const Usage usage{vocabulary, transcripts};
  std::vector<OwnMark> learnt;
  for (const auto& [mark, opening] : openings) {
    // Quotation marks and a colon start speech, and so may a person's name.
    const bool has_other_use =
        mark == "\"" || mark == "'" || mark == ":" || usage.of_noun(mark.substr(0, mark.find(':'))) > 0 ||
        (text::kind_of(mark) == text::Token::Kind::word && vocabulary.all().contains(mark));
    if (has_other_use || opening.fitting < 2 || 2 * opening.fitting <= opening.lines) continue;
    dialect.add_comment_mark(mark);
    learnt.push_back({mark, opening.lines});
  }
  return learnt;
}

}  // namespace hearken::tools::mine
