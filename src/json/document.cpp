#include "json/document.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <system_error>

#include "hearken/load_error.hpp"
#include "json/slips.hpp"
#include "text/unicode.hpp"

namespace hearken::json {
namespace {

/// Finds what parsing alone would let through: deep nesting, and a key that overwrites its twin.
class Inspector final : public nlohmann::json::json_sax_t {
 public:
  Inspector(std::string_view text, std::string_view source, std::size_t depth)
      : text_{text}, source_{source}, depth_{depth} {}

  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_value(); }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& key) override {
    Level& level = levels_.back();
    level.key = key;
    if (!level.keys.insert(key).second) throw LoadError{source_, path(), "this key is given twice"};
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
    std::set<std::string> keys;
    std::string key;
    std::size_t values = 0;
  };

  bool count_value() {
    if (!levels_.empty()) ++levels_.back().values;
    return true;
  }

  bool open() {
    if (levels_.size() == depth_) {
      throw LoadError{source_, "", fmt::format("nested deeper than the limit of {} levels", depth_)};
    }
    levels_.emplace_back();
    return true;
  }

  bool close() {
    levels_.pop_back();
    return count_value();
  }

  std::string path() const {
    std::string path;
    for (const Level& level : levels_) {
      path += level.keys.empty() ? fmt::format("[{}]", level.values) : (path.empty() ? "" : ".") + level.key;
    }
    return path;
  }

  std::string_view text_;
  std::string source_;
  std::size_t depth_;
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

}  // namespace

struct Document::Content {
  std::string source;
  nlohmann::json value;
};

Document::Document(std::string_view text, std::string_view source, JsonLimits limits, Comments comments) {
  if (text.size() > limits.bytes) {
    throw LoadError{std::string{source}, "", fmt::format("larger than the limit of {} bytes", limits.bytes)};
  }
  require_utf8(text, source);
  constexpr std::size_t deepest_for_the_stack = 1024;
  Inspector inspector{text, source, std::min(limits.depth, deepest_for_the_stack)};
  const bool skips_comments = comments == Comments::allowed;
  nlohmann::json::sax_parse(text, &inspector, nlohmann::json::input_format_t::json, true, skips_comments);
  content_ = std::make_shared<const Content>(
      Content{std::string{source}, nlohmann::json::parse(text, nullptr, true, skips_comments)});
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
