#include "json/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "spelling/edit_count.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::json {
namespace {

/// Of a name, in a complaint.
constexpr std::size_t longest_shown = 80;

}  // namespace

Node::Node(const nlohmann::json& value, std::string_view source, std::string path)
    : value_{&value}, source_{source}, path_{std::move(path)} {}

void Node::fail(std::string cause) const { throw LoadError{std::string{source_}, path_, std::move(cause)}; }

void Node::expect(bool holds, std::string_view wanted) const {
  if (!holds) fail(fmt::format("expected {}, found {}", wanted, value_->type_name()));
}

Node Node::member(std::string_view key, const nlohmann::json& value) const {
  // Every value below has a copy of the path.
  const std::string name =
      key.size() > longest_shown ? fmt::format("({} bytes)", key.size()) : std::string{key};
  return {value, source_, path_.empty() ? name : path_ + '.' + name};
}

bool Node::is_null() const { return value_->is_null(); }
bool Node::is_string() const { return value_->is_string(); }
bool Node::is_array() const { return value_->is_array(); }
bool Node::is_object() const { return value_->is_object(); }

const std::string& Node::string() const {
  expect(is_string(), "a string");
  return value_->get_ref<const std::string&>();
}

bool Node::boolean() const {
  expect(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

double Node::real() const {
  expect(value_->is_number(), "a number");
  return value_->get<double>();
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  expect(value_->is_number(), "a whole number");
  const bool fits = value_->is_number_unsigned() ? std::in_range<std::int64_t>(value_->get<std::uint64_t>())
                                                 : value_->is_number_integer();
  if (!fits || value_->get<std::int64_t>() < least || value_->get<std::int64_t>() > most) {
    fail(fmt::format("expected a whole number from {} to {}, found {}", least, most, dump()));
  }
  return value_->get<std::int64_t>();
}

int Node::integer(int least) const {
  return static_cast<int>(integer(least, std::numeric_limits<int>::max()));
}

std::vector<std::string> Node::strings() const {
  expect(is_array(), "a list of strings");
  std::vector<std::string> strings;
  for (const Node& item : items()) strings.push_back(item.string());
  return strings;
}

std::vector<Node> Node::items() const {
  expect(is_array(), "a list");
  std::vector<Node> items;
  items.reserve(value_->size());
  for (const auto& item : *value_)
    items.emplace_back(item, source_, path_ + '[' + std::to_string(items.size()) + ']');
  return items;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
  expect(is_object(), "an object");
  std::vector<std::pair<std::string, Node>> members;
  for (const auto& [key, value] : value_->items()) members.emplace_back(key, member(key, value));
  return members;
}

std::size_t Node::one_of(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text::fold(text::trim(string())));
  if (found == names.end()) {
    fail(fmt::format("{} (one of: {})", unknown("value", string(), names), fmt::join(names, ", ")));
  }
  return static_cast<std::size_t>(found - names.begin());
}

void Node::allow_keys(std::span<const std::string_view> keys) const {
  expect(is_object(), "an object");
  for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
    if (!text::contains(keys, key)) fail(unknown("key", key, keys));
  }
}

void Node::allow_version(int latest) const {
  const auto version = find("version");
  if (version && version->integer(1) > latest) {
    version->fail(fmt::format("version {} is from a later Hearken; this one reads up to version {}",
                              version->integer(), latest));
  }
}

Node Node::at(std::string_view key) const {
  auto found = find(key);
  if (!found) fail(fmt::format("\"{}\" is missing", key));
  return *std::move(found);
}

const nlohmann::json* Node::lookup(std::string_view key) const {
  expect(is_object(), "an object");
  const auto found = value_->find(key);
  return found == value_->end() || found->is_null() ? nullptr : &*found;
}

std::optional<Node> Node::find(std::string_view key) const {
  const nlohmann::json* found = lookup(key);
  return found != nullptr ? std::optional{member(key, *found)} : std::nullopt;
}

// These three spell out a member's path only if there is something wrong with it.

const std::string& Node::string(std::string_view key) const {
  const nlohmann::json* found = lookup(key);
  return found != nullptr && found->is_string() ? found->get_ref<const std::string&>() : at(key).string();
}

void Node::read(std::string_view key, std::string& value) const {
  if (lookup(key) != nullptr) value = string(key);
}

void Node::read(std::string_view key, std::vector<std::string>& value) const {
  const nlohmann::json* found = lookup(key);
  if (found == nullptr) return;
  const auto* list = found->get_ptr<const nlohmann::json::array_t*>();
  const bool is_sound = list != nullptr && std::ranges::all_of(*list, &nlohmann::json::is_string);
  value = is_sound ? found->get<std::vector<std::string>>() : at(key).strings();
}

void Node::read(std::string_view key, bool& value) const {
  if (const auto found = find(key)) value = found->boolean();
}

void Node::read(std::string_view key, int& value) const {
  if (const auto found = find(key)) value = found->integer();
}

std::vector<Node> Node::items(std::string_view key) const {
  const auto found = find(key);
  return found ? found->items() : std::vector<Node>{};
}

std::vector<std::pair<std::string, Node>> Node::members(std::string_view key) const {
  const auto found = find(key);
  return found ? found->members() : std::vector<std::pair<std::string, Node>>{};
}

std::string Node::dump() const { return value_->dump(); }

std::string unknown(std::string_view what, std::string_view name, std::span<const std::string_view> known) {
  if (name.size() > longest_shown) return fmt::format("unknown {} of {} bytes", what, name.size());

  const std::string folded = text::fold(name);
  std::string_view nearest;
  int fewest = 2 + static_cast<int>(name.size() / 3);
  for (const std::string_view candidate : known) {
    if (const int edits = spelling::edit_count(folded, candidate); edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  if (nearest.empty()) return fmt::format(R"(unknown {} "{}")", what, name);
  return fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", what, name, nearest);
}

}  // namespace hearken::json
