#include "session/step_json.hpp"

#include <array>

#include "text/unicode.hpp"

namespace hearken::session {
namespace {

constexpr auto step_kinds =
    std::to_array<std::string_view>({"plain", "alternative", "offering", "orderless", "withdrawn"});
constexpr auto change_kinds = std::to_array<std::string_view>(
    {"chat", "request", "hesitancy", "slip", "preposition", "real_word", "question_mark", "qualm",
     "description", "unread", "context", "long_shot"});

std::pair<std::size_t, std::size_t> read_span(const json::Node& node, std::string_view line) {
  const auto begin = static_cast<std::size_t>(node.at("begin").integer(0, std::ssize(line)));
  const auto end =
      static_cast<std::size_t>(node.at("end").integer(static_cast<std::int64_t>(begin), std::ssize(line)));
  if (!text::is_utf8(line.substr(0, begin)) || !text::is_utf8(line.substr(0, end)))
    node.fail("this span cuts a character in two");
  return {begin, end};
}

Tokens read_tokens(const json::Node& step, std::string_view key, std::string_view line) {
  Tokens tokens;
  for (const json::Node& node : step.items(key)) {
    node.allow_keys({"word", "begin", "end"});
    // It is not cut up again, since one typed character may have folded to several words.
    std::string word = text::fold(text::without_controls(node.at("word").string()));
    if (text::trim(word).empty()) node.at("word").fail("expected a word");
    const auto [begin, end] = read_span(node, line);
    const Token::Kind kind = text::kind_of(word);
    tokens.push_back({std::move(word), kind, begin, end});
  }
  return tokens;
}

}  // namespace

nlohmann::ordered_json step_json(const Step& step) {
  nlohmann::ordered_json object{{"kind", step_kinds.at(static_cast<std::size_t>(step.kind))}};
  for (const auto& [key, tokens] :
       {std::pair{"words", &step.tokens}, {"topic", &step.topic}, {"condition", &step.condition}}) {
    for (const Token& token : *tokens)
      object[key].push_back({{"word", token.word}, {"begin", token.begin}, {"end", token.end}});
  }
  for (const auto& [kind, repair] : step.changes) {
    object["changes"].push_back({{"kind", change_kinds.at(static_cast<std::size_t>(kind))},
                                 {"stage", to_string(repair.stage)},
                                 {"to", repair.to},
                                 {"begin", repair.begin},
                                 {"end", repair.end}});
  }
  return object;
}

Step read_step(const json::Node& node, std::string_view line) {
  node.allow_keys({"kind", "words", "topic", "condition", "changes"});
  Step step{.tokens = read_tokens(node, "words", line),
            .topic = read_tokens(node, "topic", line),
            .condition = read_tokens(node, "condition", line),
            .kind = static_cast<Step::Kind>(node.at("kind").one_of(step_kinds))};
  for (const json::Node& change : node.items("changes")) {
    change.allow_keys({"kind", "stage", "to", "begin", "end"});
    const std::optional<Stage> stage = stage_named(change.at("stage").string());
    if (!stage) change.at("stage").fail("there is no such stage");
    const auto [begin, end] = read_span(change, line);
    step.changes.push_back({static_cast<pipeline::Change::Kind>(change.at("kind").one_of(change_kinds)),
                            {*stage, std::string{line.substr(begin, end - begin)},
                             text::without_controls(change.at("to").string()), begin, end}});
  }
  return step;
}

}  // namespace hearken::session
