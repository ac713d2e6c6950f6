#include "mine/transcript.hpp"

#include <fmt/format.h>

#include <utility>

#include "hearken/load_error.hpp"
#include "mine/words.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"

namespace hearken::tools::mine {
namespace {

constexpr std::size_t longest_transcript_line = std::size_t{1} << 20U;

/// What a game printed between two prompts, with its line breaks undone.
class Passage {
 public:
  void add(std::string_view line) {
    if (line.empty()) {
      may_start_ = true;
      return;
    }
    // An error starts a line, but a line that only carries on a sentence starts nothing.
    if (may_start_) starts_.push_back(text_.size());
    text_.append(line).append(" ");
    may_start_ = std::string_view{".!?)]"}.find(line.back()) != std::string_view::npos;
  }

  std::optional<Dialect::Match> match(const Dialect& dialect) const {
    for (const std::size_t start : starts_) {
      if (auto found = dialect.match(std::string_view{text_}.substr(start))) return found;
    }
    return std::nullopt;
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<std::size_t> starts_;
  bool may_start_ = true;
};

class TranscriptReader {
 public:
  TranscriptReader(const std::string& file, const Dialect& dialect) : dialect_{dialect} {
    transcript_.file = clean_text(file);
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
    end_passage();
    // An interpreter may draw its status line after the prompt.
    static const RE2 status_line{R"(   (Score|Moves|Turns|Time): )"};
    if (typed->empty() || RE2::PartialMatch(*typed, status_line)) return;
    if (dialect_.is_comment(lower_case(*typed))) {
      transcript_.comments.push_back({transcript_.where(number), std::string{*typed}});
    } else {
      transcript_.exchanges.push_back(
          {.line = number, .typed = std::string{*typed}, .prose = std::exchange(prose_, {})});
      awaits_reply_ = true;
    }
  }

  Transcript finish() {
    end_passage();
    return std::move(transcript_);
  }

 private:
  void end_passage() {
    const Passage passage = std::exchange(passage_, {});
    const Dialect::Match found = passage.match(dialect_).value_or(Dialect::Match{});
    if (found.reply == Reply::accepted || transcript_.exchanges.empty()) prose_ += passage.text();
    if (!std::exchange(awaits_reply_, false)) return;
    Exchange& exchange = transcript_.exchanges.back();
    exchange.reply = found.reply;
    exchange.word = found.word;
    if (found.reply != Reply::unknown_word) return;
    const Words words = words_of(exchange.typed);
    exchange.reply =
        !words.empty() && words.front() == found.word ? Reply::unknown_verb : Reply::unknown_noun;
  }

  const Dialect& dialect_;
  Transcript transcript_;
  Passage passage_;
  std::string prose_;
  bool awaits_reply_ = false;
};

}  // namespace

Transcript read_transcript(const std::filesystem::path& file, const Dialect& dialect) {
  static const RE2 styling{R"(\x1b\[[0-9;?]*[A-Za-z]|\x{FEFF})"};
  static const RE2 blanks{R"([\t\x{A0}])"};
  std::ifstream stream = open_text(file);
  TranscriptReader reader{file.string(), dialect};
  std::size_t number = 0;
  while (std::optional<std::string> line = read_line(stream, longest_transcript_line)) {
    const auto refusal = [&](const std::string& cause) {
      return LoadError{fmt::format("{}:{}", file.string(), number), "", cause};
    };
    ++number;
    if (line->find('\0') != std::string::npos)
      throw refusal("is not text; a transcript is plain text, in UTF-8");
    if (line->size() > longest_transcript_line)
      throw refusal(fmt::format("is longer than the limit of {} bytes", longest_transcript_line));
    RE2::GlobalReplace(&*line, styling, "");
    RE2::GlobalReplace(&*line, blanks, " ");
    // Old Macintosh interpreters end lines with a carriage return alone.
    std::string_view rest = trimmed(*line);
    for (std::size_t end = 0; (end = rest.find('\r')) != std::string_view::npos; rest.remove_prefix(end + 1))
      reader.read(number++, trimmed(clean_text(rest.substr(0, end))));
    reader.read(number, trimmed(clean_text(rest)));
  }
  if (stream.bad()) throw LoadError{file.string(), "", "cannot be read to its end"};
  Transcript transcript = reader.finish();
  if (transcript.exchanges.empty())
    throw LoadError{file.string(), "",
                    R"(has no command after a ">" prompt; --errors can name another prompt)"};
  return transcript;
}

}  // namespace hearken::tools::mine
