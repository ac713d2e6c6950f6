#include "mine/reading/transcript.hpp"

#include <algorithm>
#include <utility>

#include "hearken/limits.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

/// What a game printed between two prompts, with its line breaks undone.
class Passage {
 public:
  void add(std::string_view line) {
    if (line.empty()) {
      may_start_ = true;
      is_first_paragraph_ = text_.empty();
      return;
    }
    // An error starts a line, but a line that only carries on a sentence starts nothing.
    if (may_start_) starts_.push_back(text_.size());
    text_.append(line);
    if (is_first_paragraph_) paragraph_end_ = text_.size();
    text_ += ' ';
    may_start_ = std::string_view{".!?)]"}.find(line.back()) != std::string_view::npos;
  }

  /// In a chain, an error may follow the replies to commands that worked.
  Dialect::Match match(const Dialect& dialect, const Words& typed) const {
    Dialect::Match first;
    for (const std::size_t start : starts_) {
      const auto found = dialect.match(std::string_view{text_}.substr(start), typed);
      if (found && found->reply != Reply::accepted) return *found;
      if (found && start == 0) first = *found;
    }
    return first;
  }

  const std::string& text() const { return text_; }
  std::size_t paragraph_end() const { return paragraph_end_; }

 private:
  std::string text_;
  std::vector<std::size_t> starts_;
  std::size_t paragraph_end_ = 0;
  bool may_start_ = true;
  bool is_first_paragraph_ = true;
};

/// Some interpreters save the command on the line after its prompt.
bool has_commands_below_prompts(const Source& source, const Dialect& dialect, const Vocabulary& vocabulary) {
  std::size_t prompts = 0;
  std::size_t below = 0;
  for (std::size_t at = 0; at + 1 < source.lines.size(); ++at) {
    const auto typed = dialect.after_prompt(source.lines[at]);
    if (!typed) continue;
    ++prompts;
    const std::string& next = source.lines[at + 1];
    if (typed->empty() && !next.ends_with('.') && vocabulary.looks_like_command(words_of(next))) ++below;
  }
  return 2 * below > prompts;
}

class TranscriptReader {
 public:
  TranscriptReader(const std::string& file, const Dialect& dialect, const Vocabulary& vocabulary)
      : dialect_{dialect}, vocabulary_{vocabulary} {
    transcript_.file = file;
  }

  void read(std::size_t number, std::string_view line) {
    // `hearken play` takes the answer to a question on the question's own line.
    static const RE2 question_and_answer{R"((.*[?)]\]) (>.*))"};
    if (std::string question, answer; RE2::FullMatch(line, question_and_answer, &question, &answer)) {
      passage_.add(question);
      return read(number, answer);
    }
    const std::optional<std::string_view> typed = dialect_.after_prompt(line);
    if (!typed) return passage_.add(line);
    add_command(number, *typed);
  }

  void add_command(std::size_t number, std::string_view typed) {
    // An interpreter may draw its status line after the prompt.
    static const RE2 status_line{R"(   (Score|Moves|Turns|Time): )"};
    end_passage();
    if (typed.empty() || RE2::PartialMatch(typed, status_line)) return;
    if (dialect_.is_comment(typed)) {
      transcript_.comments.push_back({transcript_.where(number), std::string{typed}});
      return;
    }
    Exchange exchange{.line = number, .typed = std::string{typed}};
    if (typed.size() <= InputLimits{}.line_bytes) exchange.words = words_of(typed);
    exchange.is_one_command = is_one_command(exchange);
    transcript_.exchanges.push_back(std::move(exchange));
    awaits_reply_ = true;
  }

  Transcript finish() {
    end_passage();
    return std::move(transcript_);
  }

 private:
  bool is_one_command(const Exchange& exchange) const {
    static const RE2 unclear{R"((?i)[.;] *\S|\bthen\b|\x{FFFD}|^(?:g|again)$)"};
    if (exchange.words.empty() || exchange.is_oops() || RE2::PartialMatch(exchange.typed, unclear))
      return false;
    const std::string& verb = exchange.words.front();
    return transcript_.exchanges.empty() || !transcript_.exchanges.back().asks() ||
           vocabulary_.is_verb(verb) || vocabulary_.is_direction(verb);
  }

  /// After AGAIN, OOPS or an answer, a reply quotes the command before.
  Words words_to_quote() const {
    Words words;
    constexpr std::size_t most_commands = 4;
    const std::vector<Exchange>& all = transcript_.exchanges;
    for (std::size_t back = 1; back <= std::min(all.size(), most_commands); ++back) {
      const Exchange& exchange = all[all.size() - back];
      words.insert(words.end(), exchange.words.begin(), exchange.words.end());
      if (exchange.is_one_command) break;
    }
    return words;
  }

  void end_passage() {
    const Passage passage = std::exchange(passage_, {});
    if (transcript_.exchanges.empty()) transcript_.introduction += passage.text();
    if (!std::exchange(awaits_reply_, false)) return;
    Exchange& exchange = transcript_.exchanges.back();
    exchange.match = passage.match(dialect_, words_to_quote());
    exchange.passage = passage.text();
    exchange.paragraph_end = passage.paragraph_end();
  }

  const Dialect& dialect_;
  const Vocabulary& vocabulary_;
  Transcript transcript_;
  Passage passage_;
  bool awaits_reply_ = false;
};

}  // namespace

bool Exchange::asks() const {
  static const RE2 question{
      R"((?i)[\[(]?(?:what|which|who|whom|where|how|with|to|on|in)\b,?(?: [^.!? ]+){3,}\?[\])]?)"};
  return match.reply == Reply::question || (match.text.empty() && RE2::FullMatch(paragraph(), question));
}

Transcript read_transcript(const Source& source, const Dialect& dialect, const Vocabulary& vocabulary) {
  TranscriptReader reader{source.file, dialect, vocabulary};
  const bool is_command_below = has_commands_below_prompts(source, dialect, vocabulary);
  for (std::size_t at = 0; at < source.lines.size(); ++at) {
    if (is_command_below && at + 1 < source.lines.size() && dialect.after_prompt(source.lines[at]) == "") {
      ++at;
      reader.add_command(at + 1, source.lines[at]);
    } else {
      reader.read(at + 1, source.lines[at]);
    }
  }
  return reader.finish();
}

bool is_quoted_mail(const Source& source, const Vocabulary& vocabulary) {
  constexpr std::size_t fewest_lines = 4;
  std::size_t marked = 0;
  std::size_t in_runs = 0;
  std::size_t prompts_within = 0;
  std::size_t prose = 0;
  for (std::size_t at = 0; at < source.lines.size(); ++at) {
    const std::string& line = source.lines[at];
    if (!line.starts_with('>')) continue;
    ++marked;
    if (at > 0 && source.lines[at - 1].starts_with('>')) ++in_runs;
    if (line.starts_with("> >") || line.starts_with(">>")) {
      ++prompts_within;
    } else if (!vocabulary.looks_like_command(words_of(line))) {
      ++prose;
    }
  }
  return marked >= fewest_lines && 4 * in_runs >= 3 * marked && prompts_within > 0 && 3 * prose >= marked;
}

}  // namespace hearken::tools::mine
