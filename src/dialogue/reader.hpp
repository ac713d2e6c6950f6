#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/notebook.hpp"
#include "dialogue/content.hpp"
#include "hearken/dialogue/host.hpp"
#include "json/document.hpp"

namespace hearken::dialogue::detail {

/// With an open notebook there is no game, and what the script declares stands for the host's names.
std::shared_ptr<Content> load(const std::vector<json::Document>& documents, const Host& host,
                              audit::Notebook& notebook);

/// Adds what a script declares under "conditions", "effects" or "fields".
void read_own_names(const json::Node& root, std::string_view key, Table<OwnName>& names);

/// Reads the parts of a script, once every id in it has been declared in `content`.
struct Reader {
  const Content& content;
  const Host& host;
  audit::Notebook& notebook;
  bool has_lost_effects = false;  ///< A part that could have had some was not read.
  NameSet facts_set{};
  std::vector<std::pair<std::string, json::Node>> facts_used{};

  /// Reads a part that may hold effects.
  void attempt(const std::function<void()>& read);
  void require_carried(const json::Node& node) const;
  /// Complains of a condition, effect or field that the host lacks. `known` are the others of its kind.
  void unknown_name(const json::Node& node, const std::string& what, const std::string& name,
                    const Table<OwnName>& declared, std::span<const std::string_view> known) const;

  Character character(const std::string& id, const json::Node& node);
  Quest quest(const std::string& id, const json::Node& node);
  /// Lays the "replies" and "wording" of `node` over `voice`.
  void voice(const json::Node& node, const std::string& owner, Voice& voice);

  /// The "say", "narrate", "do" and "language" of an object that has other keys too.
  Response response(const json::Node& node, std::string key);
  /// Such an object with no other keys, or just what is said.
  Response lone_response(const json::Node& node, std::string key);
  Guard guard(const json::Node& node);
  Step condition(const json::Node& node);
  Step effect(const json::Node& node);
  /// A template that may use `fields`, and the host's.
  std::string pattern(const json::Node& node, std::span<const std::string_view> fields) const;

  /// Refuses a fact that is tested or forgotten, but never remembered.
  void check_facts() const;
};

/// Refuses a rule that can never answer, a state that nothing leads to, and one with no way out.
void check_graph(const Character& character, const json::Node& node);

/// A state is a list of rules, or an object that has one.
std::vector<json::Node> rules_of(const json::Node& state);

/// A writer may leave out the brackets round a list of one.
std::vector<json::Node> one_or_many(const json::Node& parent, std::string_view key);

int read_number(const json::Node& parent, std::string_view key, int otherwise, int least, int most);

/// An id as words: "old mill" for "old_mill".
std::string spaced(std::string id);

template <typename Map>
std::vector<std::string_view> keys_of(const Map& table) {
  std::vector<std::string_view> keys;
  keys.reserve(table.size());
  for (const auto& entry : table) keys.emplace_back(entry.first);
  return keys;
}

template <typename Value>
void require_known(const json::Node& node, std::string_view what, std::string_view id,
                   const Table<Value>& table) {
  if (!table.contains(id)) node.fail(json::unknown(what, id, keys_of(table)));
}

/// A member that names an entry of `table`. Empty if it is absent.
template <typename Value>
std::string read_id(const json::Node& parent, std::string_view key, std::string_view what,
                    const Table<Value>& table) {
  const auto node = parent.find(key);
  if (!node) return {};
  require_known(*node, what, node->string(), table);
  return node->string();
}

}  // namespace hearken::dialogue::detail
