#include "mine/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "embedded/stock_texts.hpp"
#include "json/document.hpp"
#include "mine/words.hpp"

namespace hearken::tools::mine {
namespace {

constexpr std::size_t longest_text = 300;
/// Each is compiled, and tried on every reply.
constexpr std::size_t most_texts = 2000;

/// Interpreters curl quotes, and save them in any encoding.
constexpr const char* any_quote = R"(["'“”‘’\x{FFFD}])";

std::string pattern_for(std::string_view text) {
  static const RE2 piece{fmt::format(R"((\{{word\}}|{}|\s+|.))", any_quote)};
  static const RE2 quote{any_quote};
  std::string pattern = "(?i)";
  re2::StringPiece rest{text};
  for (std::string each; RE2::Consume(&rest, piece, &each);) {
    if (each == "{word}") {
      pattern += rest.empty() ? R"(([\pL\pN'-]+))" : "(.+?)";
    } else if (each == "*") {
      pattern += R"((?:[^.!?]|\b(?:mr|mrs|ms|dr|st)\.)*?)";
    } else if (RE2::FullMatch(each, quote)) {
      pattern += any_quote;
    } else {
      pattern += trimmed(each).empty() ? " " : RE2::QuoteMeta(each);
    }
  }
  return pattern;
}

std::vector<std::string> texts_in(const std::optional<json::Node>& list) {
  std::vector<std::string> texts;
  if (!list) return texts;
  if (!list->is_array()) list->fail("expected a list of strings");
  for (const json::Node& each : list->items()) {
    const std::string& text = texts.emplace_back(trimmed(each.string()));
    if (text.empty()) each.fail("is blank");
    if (text.size() > longest_text)
      each.fail(fmt::format("is longer than the limit of {} bytes", longest_text));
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
  std::ranges::stable_sort(prompts_, std::greater{}, &std::string::size);
}

void Dialect::add_file(const json::Node& file) {
  ++sources_;
  file.allow_keys({"version", "note", "$schema", "prompts", "comments", "systems"});
  file.allow_version(1);
  std::ranges::copy(texts_in(file.find("prompts")), std::back_inserter(prompts_));
  std::ranges::transform(texts_in(file.find("comments")), std::back_inserter(comments_), lower_case);
  for (const auto& [name, system] : file.members("systems")) {
    system.allow_keys(reply_names);
    for (const auto& [kind, list] : system.members()) {
      const auto reply = static_cast<Reply>(std::ranges::find(reply_names, kind) - reply_names.begin());
      for (std::string& text : texts_in(list)) {
        if (texts_.size() >= most_texts)
          file.at("systems").fail(fmt::format("past the limit of {} texts", most_texts));
        add_text(reply, std::move(text));
      }
    }
  }
}

void Dialect::add_messages(const Lexicon& lexicon) {
  ++sources_;
  Message::Arguments arguments;
  for (const char* name : {"noun", "verb", "understood", "wanted", "command", "limit"}) arguments[name] = "*";
  const auto add = [&](Reply reply, std::initializer_list<const char*> ids) {
    for (const char* id : ids) add_text(reply, opening_of(lexicon.message(id, arguments).text));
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

void Dialect::add_text(Reply reply, std::string text) {
  if (text.starts_with('[')) text.erase(0, 1);
  // An author may have blanked a message.
  if (text.find_first_not_of("* ") == std::string::npos) return;
  texts_.push_back({reply, {sources_, text.size()}, std::make_unique<RE2>(pattern_for(text), RE2::Quiet)});
}

std::optional<std::string_view> Dialect::after_prompt(std::string_view line) const {
  for (const std::string& prompt : prompts_) {
    if (line.starts_with(prompt)) return trimmed(line.substr(prompt.size()));
  }
  return std::nullopt;
}

bool Dialect::is_comment(std::string_view typed) const {
  return std::ranges::any_of(comments_, [&](const std::string& mark) { return typed.starts_with(mark); });
}

std::optional<Dialect::Match> Dialect::match(std::string_view text) const {
  text = text.substr(text.starts_with('[') ? 1 : 0, 2 * longest_text);
  for (const Text& each : texts_) {
    std::array<re2::StringPiece, 2> found;
    if (each.pattern->Match(text, 0, text.size(), RE2::ANCHOR_START, found.data(), found.size()))
      return Match{each.reply, lower_case(std::string{found[1]})};
  }
  return std::nullopt;
}

}  // namespace hearken::tools::mine
