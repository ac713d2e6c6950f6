#include "dialogue/reader.hpp"

#include <algorithm>

#include "dialogue/tuning.hpp"
#include "lexicon/messages.hpp"
#include "text/word_map.hpp"

namespace hearken::dialogue::detail {
namespace {

constexpr std::array<std::string_view, 9> response_fields{
    "name", "Name", "player", "said", "topics", "choices", "first_meeting", "friendly", "hostile"};

const Table<std::vector<std::string_view>>& wording_fields() {
  static const Table<std::vector<std::string_view>> fields{
      {"speech", {"name", "Name", "words"}},
      {"topic", {"label", "number"}},
      {"topic_separator", {}},
      {"topic_last_separator", {}},
      {"choice", {"label", "number"}},
      {"choice_separator", {}},
      {"yes", {}},
      {"no", {}},
      {"goal_bring", {"target", "to", "need"}},
      {"goal_give", {"target", "to", "need"}},
      {"goal_visit", {"target", "need"}},
      {"goal_defeat", {"target", "need"}},
      {"goal_deed", {"target", "need"}},
      {"quest_accepted", {"title", "text"}},
      {"quest_progressed", {"title", "text", "have", "need"}},
      {"quest_advanced", {"title", "text"}},
      {"quest_completed", {"title"}},
      {"quest_failed", {"title"}},
      {"log_empty", {}},
      {"log_active", {"title", "text"}},
      {"log_goal", {"text", "have", "need", "done"}},
      {"log_done", {"title", "times"}},
      {"log_failed", {"title"}},
  };
  return fields;
}

}  // namespace

std::vector<json::Node> one_or_many(const json::Node& parent, std::string_view key) {
  const auto node = parent.find(key);
  if (!node) return {};
  if (!node->is_array()) return {*node};
  return node->items();
}

int read_number(const json::Node& parent, std::string_view key, int otherwise, int least, int most) {
  const auto node = parent.find(key);
  return node ? static_cast<int>(node->integer(least, most)) : otherwise;
}

std::string spaced(std::string id) {
  std::ranges::replace(id, '_', ' ');
  return id;
}

void Reader::attempt(const std::function<void()>& read) {
  if (!notebook.attempt(read)) has_lost_effects = true;
}

void Reader::require_carried(const json::Node& node) const {
  if (!host.carried && !notebook.is_open()) node.fail("this needs Host::carried, which the game has not set");
}

void Reader::unknown_name(const json::Node& node, const std::string& what, const std::string& name,
                          const Table<OwnName>& declared, std::span<const std::string_view> known) const {
  if (declared.contains(name))
    node.fail("the script declares \"" + name + "\", but it is not among the game's " + what + 's');
  const std::string complaint = json::unknown(what == "field" ? "template field" : what, name, known);
  notebook.fault(node, "unknown_" + what, name,
                 notebook.is_open() ? audit::how_to_declare(complaint, what + 's') : complaint);
}

std::string Reader::pattern(const json::Node& node, std::span<const std::string_view> fields) const {
  const lexicon::TemplateParts parts = lexicon::inspect_template(node.string(), template_bytes);
  if (!parts.error.empty()) notebook.fault(node, "invalid", "", "bad template: " + parts.error);

  std::vector<std::string_view> known = notebook.is_open() ? keys_of(content.fields) : keys_of(host.fields);
  known.insert(known.begin(), fields.begin(), fields.end());
  for (const std::string& field : NameSet{parts.fields.begin(), parts.fields.end()}) {
    if (!text::contains(known, field)) unknown_name(node, "field", field, content.fields, known);
  }
  return node.string();
}

Response Reader::response(const json::Node& node, std::string key) {
  Response read{.key = std::move(key), .language = read_id(node, "language", "language", content.languages)};
  for (const auto& item : one_or_many(node, "say")) read.say.push_back(pattern(item, response_fields));
  for (const auto& item : one_or_many(node, "narrate"))
    read.narrate.push_back(pattern(item, response_fields));
  for (const auto& item : one_or_many(node, "do"))
    notebook.attempt([&] { read.effects.push_back(effect(item)); });
  return read;
}

Response Reader::lone_response(const json::Node& node, std::string key) {
  if (node.is_object()) {
    node.allow_keys({"say", "narrate", "do", "language", "note"});
    return response(node, std::move(key));
  }
  Response read{.key = std::move(key)};
  for (const auto& item : node.is_array() ? node.items() : std::vector{node}) {
    read.say.push_back(pattern(item, response_fields));
  }
  return read;
}

Guard Reader::guard(const json::Node& node) {
  Guard read;
  for (const auto& item : one_or_many(node, "if"))
    notebook.attempt([&] { read.all.push_back(condition(item)); });
  for (const auto& item : one_or_many(node, "unless"))
    notebook.attempt([&] { read.none.push_back(condition(item)); });
  return read;
}

void Reader::voice(const json::Node& node, const std::string& owner, Voice& voice) {
  // The built-in replies are read first, and so say which there are.
  const bool built_in = content.voice.replies.empty();
  const std::string prefix = owner + "/reply/";
  for (const auto& [id, reply] : node.members("replies")) {
    if (!built_in) require_known(reply, "reply", id, content.voice.replies);
    voice.replies[id] = lone_response(reply, prefix + id);
  }
  for (const auto& [id, wording] : node.members("wording")) {
    require_known(wording, "wording", id, wording_fields());
    voice.wording[id] = pattern(wording, wording_fields().at(id));
  }
}

void Reader::check_facts() const {
  if (has_lost_effects) return;
  const std::vector<std::string_view> known{facts_set.begin(), facts_set.end()};
  for (const auto& use : facts_used) {
    if (facts_set.contains(use.first)) continue;
    notebook.attempt(
        [&] { use.second.fail("nothing remembers this: " + json::unknown("fact", use.first, known)); });
  }
}

}  // namespace hearken::dialogue::detail
