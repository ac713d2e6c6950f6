#include "mine/reading/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "embedded/stock_texts.hpp"
#include "json/document.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

/// Each is compiled, and tried on every reply.
constexpr std::size_t most_texts = 2000;

/// Interpreters curl quotes, and save them in any encoding.
constexpr const char* any_quote = R"(["'“”‘’\x{FFFD}])";

constexpr const char* within_sentence = R"((?:[^.!?]|\b(?:mr|mrs|ms|dr|st)\.))";

/// Parsers set their own words apart from the story's in several ways.
std::string_view without_bracket(std::string_view text) {
  return text.starts_with('[') || text.starts_with('(') ? text::trim(text.substr(1)) : text;
}

std::string pattern_for(std::string_view text) {
  static const RE2 piece{fmt::format(R"((\{{word\}}|\{{typed\}}|{}|\s+|.))", any_quote)};
  static const RE2 quote{any_quote};
  std::string pattern = "(?i)";
  re2::StringPiece rest{text};
  for (std::string each; RE2::Consume(&rest, piece, &each);) {
    if (each == "{word}") {
      pattern += rest.empty() ? R"(([\pL\pN'-]+))" : "(.+?)";
    } else if (each == "{typed}") {
      pattern += rest.empty() ? R"((?P<typed>[\pL\pN'-]+))" : fmt::format("(?P<typed>{}+?)", within_sentence);
    } else if (each == "*") {
      pattern += fmt::format("{}*?", within_sentence);
    } else if (RE2::FullMatch(each, quote)) {
      pattern += any_quote;
    } else {
      pattern += text::trim(each).empty() ? " " : RE2::QuoteMeta(each);
    }
  }
  return pattern;
}

std::vector<std::string> texts_in(const std::optional<json::Node>& list) {
  std::vector<std::string> texts;
  if (!list) return texts;
  if (!list->is_array()) list->fail("expected a list of strings");
  for (const json::Node& each : list->items()) {
    const std::string& text = texts.emplace_back(text::trim(each.string()));
    if (text.empty()) each.fail("is blank");
    if (text.size() > Dialect::longest_text)
      each.fail(fmt::format("is longer than the limit of {} bytes", Dialect::longest_text));
  }
  return texts;
}

/// Enough of a message to know it by, since its end varies with the scene.
std::string opening_of(const std::string& text) {
  constexpr std::size_t shortest = 16;
  return text.substr(0, text.find(". ", shortest));
}

}  // namespace

Dialect::Dialect(const Lexicon& lexicon, const std::vector<std::string>& files) {
  add_file(json::Document{embedded::stock_texts().front().text, "stock texts"}.root());
  add_messages(lexicon);
  for (const std::string& file : files) add_file(json::Document::from_file(file).root());
  std::ranges::stable_sort(texts_, std::greater{}, &Text::rank);
}

void Dialect::add_file(const json::Node& file) {
  ++sources_;
  file.allow_keys({"version", "note", "$schema", "prompts", "comments", "systems"});
  file.allow_version(1);
  for (const std::string& prompt : texts_in(file.find("prompts"))) {
    if (prompts_.size() >= most_texts)
      file.at("prompts").fail(fmt::format("past the limit of {} prompts", most_texts));
    add_prompt(prompt);
  }
  for (const std::string& mark : texts_in(file.find("comments"))) add_comment_mark(mark);
  for (const auto& [name, system] : file.members("systems")) {
    system.allow_keys(reply_names);
    for (const auto& [kind, list] : system.members()) {
      const auto reply = static_cast<Reply>(std::ranges::find(reply_names, kind) - reply_names.begin());
      for (const std::string& text : texts_in(list)) {
        if (texts_.size() >= most_texts)
          file.at("systems").fail(fmt::format("past the limit of {} texts", most_texts));
        add_text(reply, text, sources_);
      }
    }
  }
}

void Dialect::add_messages(const Lexicon& lexicon) {
  ++sources_;
  Message::Arguments arguments;
  for (const char* name : {"noun", "verb", "understood", "wanted", "command", "limit"}) arguments[name] = "*";
  const auto add = [&](Reply reply, std::initializer_list<const char*> ids) {
    for (const char* id : ids) add_text(reply, opening_of(lexicon.message(id, arguments).text), sources_);
  };
  add(Reply::other, {"no_exit"});
  arguments["options"] = "*";
  add(Reply::question, {"which", "which.person", "which.order", "which.actor", "which.place", "confirm",
                        "confirm.several", "talk_or_do"});
  arguments["word"] = "{word}";
  // `not_understood` is what a line gets when neither its verb nor its noun is known.
  add(Reply::unknown_verb, {"unknown_verb", "not_understood"});
  add(Reply::unknown_noun,
      {"unknown_noun", "unimportant", "no_exit", "missing", "missing.person", "missing.anywhere"});
  add(Reply::not_understood,
      {"no_verb", "unknown_value", "understood_in_part", "not_imperative", "body_part"});
  add(Reply::other, {"not_here", "not_here.person", "not_here.gone", "cannot_see", "no_referent",
                     "nothing_to_repeat", "nothing_to_correct", "too_few", "one_at_a_time", "no_one_here",
                     "too_long.bytes", "too_long.words", "bad_text"});
  arguments["count"] = "*";
  add(Reply::other, {"too_few"});
}

void Dialect::add_text(Reply reply, const std::string& text, int source) {
  const std::string_view bare = without_bracket(text);
  // An author may have blanked a message.
  if (bare.find_first_not_of("* ") == std::string::npos) return;
  // RE2 wants each name once.
  std::string pattern = pattern_for(bare);
  for (std::size_t at = 0; (at = pattern.rfind("?P<typed>")) != pattern.find("?P<typed>");)
    pattern.replace(at, std::string_view{"?P<typed>"}.size(), "?:");
  texts_.push_back({reply, text, {source, bare.size()}, std::make_unique<RE2>(pattern, RE2::Quiet)});
}

void Dialect::add_inferred(Reply reply, const std::string& text) { add_text(reply, text, 0); }

void Dialect::add_prompt(const std::string& prompt) {
  static const RE2 wildcard{R"(\\\{any\\\})"};
  std::string pattern = RE2::QuoteMeta(prompt);
  const auto wildcards = static_cast<std::size_t>(RE2::GlobalReplace(&pattern, wildcard, ".{1,80}?"));
  const std::size_t letters = prompt.size() - wildcards * std::string_view{"{any}"}.size();
  prompts_.insert(std::ranges::upper_bound(prompts_, letters, std::greater{}, &Prompt::letters),
                  Prompt{letters, std::make_unique<RE2>(pattern, RE2::Quiet)});
}

void Dialect::add_comment_mark(const std::string& mark) { comments_.push_back(text::fold(mark)); }

std::optional<std::string_view> Dialect::after_prompt(std::string_view line) const {
  for (const Prompt& prompt : prompts_) {
    if (re2::StringPiece rest{line}; RE2::Consume(&rest, *prompt.pattern))
      return text::trim({rest.data(), rest.size()});
  }
  return std::nullopt;
}

bool Dialect::is_comment(std::string_view typed) const {
  const std::string folded = text::fold(typed.substr(0, longest_text));
  return std::ranges::any_of(comments_, [&](const std::string& mark) {
    // The mark BUG is not the start of BUGLE.
    const auto is_letter = [&](std::size_t at) {
      return at < folded.size() && folded[at] >= 'a' && folded[at] <= 'z';
    };
    return !mark.empty() && folded.starts_with(mark) &&
           !(is_letter(mark.size() - 1) && is_letter(mark.size()));
  });
}

std::optional<Dialect::Match> Dialect::match(std::string_view text, const Words& typed) const {
  text = without_bracket(text.substr(0, 2 * longest_text));
  const auto was_typed = [&](const std::string& word) { return std::ranges::count(typed, word) > 0; };
  for (const Text& each : texts_) {
    std::array<re2::StringPiece, 2> found;
    if (!each.pattern->Match(text, 0, text.size(), RE2::ANCHOR_START, found.data(), found.size())) continue;
    const Words named = words_of({found[1].data(), found[1].size()});
    if (each.pattern->CapturingGroupNames().contains(1) && !std::ranges::all_of(named, was_typed)) continue;
    return Match{each.reply, joined(named), each.text};
  }
  return std::nullopt;
}

}  // namespace hearken::tools::mine
