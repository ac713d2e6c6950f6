#include "json/document.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "hearken/load_error.hpp"
#include "json/slips.hpp"
#include "text/unicode.hpp"

namespace hearken::json {
namespace {

using Json = nlohmann::json;

// What each part of a document takes, with the allocator's share and the Node that reads it.
constexpr std::size_t item_bytes = 120;
constexpr std::size_t member_bytes = 96;
constexpr std::size_t container_bytes = 64;
constexpr std::size_t string_bytes = 48;

/// Builds the value, and refuses what parsing alone would let through: deep nesting, a key that overwrites
/// its twin, and more values than there is memory for.
class Builder final : public Json::json_sax_t {
 public:
  Builder(Json& root, std::string_view text, std::string_view source, std::size_t depth, Budget& budget)
      : root_{&root}, text_{text}, source_{source}, depth_{depth}, budget_{&budget} {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool string(string_t& value) override {
    budget_->spend(string_bytes + value.size());
    return add(value);
  }

  bool key(string_t& key) override {
    budget_->spend(member_bytes + key.size());
    Level& level = levels_.back();
    const auto [member, is_new] = level.container->get_ref<Json::object_t&>().try_emplace(key);
    level.member = &*member;
    if (!is_new) throw LoadError{source_, path(), "this key is given twice"};
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // "[json.exception.parse_error.101] parse error at line 1, column 2: cause; last read: ..."
    std::string_view what = error.what();
    what = what.substr(0, what.find("; last read"));
    const std::size_t place = what.find("line ");
    const std::size_t colon = what.find(": ");
    if (place == std::string_view::npos || colon == std::string_view::npos) {
      throw LoadError{source_, path(), "this number is too large"};
    }
    if (const auto slip = find_slip(text_, position)) throw LoadError{source_, slip->place, slip->cause};
    throw LoadError{source_, std::string{what.substr(place, colon - place)},
                    std::string{what.substr(colon + 2)}};
  }

 private:
  struct Level {
    Json* container;
    Json::object_t::value_type* member = nullptr;  ///< The latest, in an object.
  };

  /// Where the next value goes.
  Json& vacancy() {
    if (levels_.empty()) return *root_;
    const Level& level = levels_.back();
    if (level.member != nullptr) return level.member->second;
    budget_->spend(item_bytes);
    return level.container->get_ref<Json::array_t&>().emplace_back();
  }

  bool add(Json value) {
    vacancy() = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (levels_.size() == depth_) {
      throw LoadError{source_, "", fmt::format("nested deeper than the limit of {} levels", depth_)};
    }
    budget_->spend(container_bytes);
    levels_.push_back({&(vacancy() = std::move(container))});
    return true;
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  std::string path() const {
    std::string path;
    for (const Level& level : levels_) {
      // An outer list has already counted the item that is being read.
      path += level.member != nullptr
                  ? (path.empty() ? "" : ".") + level.member->first
                  : fmt::format("[{}]", level.container->size() - (&level == &levels_.back() ? 0 : 1));
    }
    return path;
  }

  Json* root_;
  std::string_view text_;
  std::string source_;
  std::size_t depth_;
  Budget* budget_;
  std::vector<Level> levels_;
};

void require_utf8(std::string_view text, std::string_view source) {
  std::size_t number = 1;
  for (std::size_t begin = 0; begin < text.size(); ++number) {
    const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
    if (!text::is_utf8(line))
      throw LoadError{std::string{source}, fmt::format("line {}", number), "not UTF-8 text"};
    begin += line.size() + 1;
  }
}

/// The library's own destructor allocates, which would end the process when memory has run out.
void dismantle(Json& value) noexcept {
  if (auto* items = value.get_ptr<Json::array_t*>()) {
    for (Json& item : *items) dismantle(item);
    items->clear();
  } else if (auto* members = value.get_ptr<Json::object_t*>()) {
    for (auto& member : *members) dismantle(member.second);
    members->clear();
  }
}

std::size_t value_bytes(const Json& value) {
  if (value.is_string()) return string_bytes + value.get_ref<const std::string&>().size();
  std::size_t bytes = value.is_structured() ? container_bytes : 0;
  if (const auto* items = value.get_ptr<const Json::array_t*>()) {
    for (const Json& item : *items) bytes += item_bytes + value_bytes(item);
  } else if (const auto* members = value.get_ptr<const Json::object_t*>()) {
    for (const auto& [key, member] : *members) bytes += member_bytes + key.size() + value_bytes(member);
  }
  return bytes;
}

}  // namespace

std::size_t bytes_of(const Node& node) { return value_bytes(node.value()); }

struct Document::Content {
  explicit Content(std::string_view name) : source{name} {}
  Content(const Content&) = delete;
  Content& operator=(const Content&) = delete;
  ~Content() { dismantle(value); }

  std::string source;
  Json value;
};

Document::Document(std::string_view text, std::string_view source, JsonLimits limits, Comments comments,
                   Budget* budget) {
  if (text.size() > limits.bytes) {
    throw LoadError{std::string{source}, "", fmt::format("larger than the limit of {} bytes", limits.bytes)};
  }
  require_utf8(text, source);
  constexpr std::size_t deepest_for_the_stack = 1024;
  auto content = std::make_shared<Content>(source);
  Budget unlimited;
  Builder builder{content->value, text, source, std::min(limits.depth, deepest_for_the_stack),
                  budget != nullptr ? *budget : unlimited};
  Json::sax_parse(text, &builder, Json::input_format_t::json, true, comments == Comments::allowed);
  content_ = std::move(content);
}

Document Document::from_file(const std::filesystem::path& file, JsonLimits limits) {
  std::ifstream stream{file, std::ios::binary};
  std::string text;
  std::array<char, 1U << 14U> block{};
  while (stream && text.size() <= limits.bytes) {
    stream.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream && !stream.eof()) {
    throw LoadError{file.string(), "", "cannot be read: " + std::generic_category().message(errno)};
  }
  return {text, file.string(), limits};
}

Node Document::root() const { return {content_->value, content_->source, ""}; }

}  // namespace hearken::json
