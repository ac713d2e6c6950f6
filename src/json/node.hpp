#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hearken::json {

/// A value in a Document that knows its own path, so that every complaint names file, place and cause.
/// Each accessor throws LoadError if the value is of another type.
class Node {
 public:
  Node(const nlohmann::json& value, std::string_view source, std::string path);

  [[noreturn]] void fail(std::string cause) const;

  bool is_null() const;
  bool is_string() const;
  bool is_array() const;
  bool is_object() const;

  const std::string& string() const;
  bool boolean() const;
  double real() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  int integer(int least = std::numeric_limits<int>::min()) const;
  std::vector<std::string> strings() const;
  std::vector<Node> items() const;
  /// In the order of their keys.
  std::vector<std::pair<std::string, Node>> members() const;
  /// The position in `names` of this string, whatever its letter case.
  std::size_t one_of(std::span<const std::string_view> names) const;

  /// Refuses any other key, and suggests the nearest of these.
  void allow_keys(std::span<const std::string_view> keys) const;
  void allow_keys(std::initializer_list<std::string_view> keys) const { allow_keys(std::span{keys}); }
  /// Refuses a "version" later than this one. Absent, it is 1.
  void allow_version(int latest) const;

  /// A member that must be there.
  Node at(std::string_view key) const;
  const std::string& string(std::string_view key) const;
  /// A member that may be absent or null.
  std::optional<Node> find(std::string_view key) const;

  /// Each leaves `value` alone if the member is absent.
  void read(std::string_view key, std::string& value) const;
  void read(std::string_view key, std::vector<std::string>& value) const;
  void read(std::string_view key, bool& value) const;
  void read(std::string_view key, int& value) const;
  /// Each is empty if the member is absent.
  std::vector<Node> items(std::string_view key) const;
  std::vector<std::pair<std::string, Node>> members(std::string_view key) const;

  /// The value as JSON text.
  std::string dump() const;
  const nlohmann::json& value() const { return *value_; }
  std::string_view source() const { return source_; }
  const std::string& path() const { return path_; }

 private:
  /// Null if the member is absent or null.
  const nlohmann::json* lookup(std::string_view key) const;
  void expect(bool holds, std::string_view wanted) const;
  Node member(std::string_view key, const nlohmann::json& value) const;

  const nlohmann::json* value_;
  std::string_view source_;
  std::string path_;
};

/// An estimate of the memory that a value takes, whether as JSON or once it is read.
std::size_t bytes_of(const Node& node);

/// Reads `unknown key "lable"; did you mean "label"?`, without the guess if nothing is near.
std::string unknown(std::string_view what, std::string_view name, std::span<const std::string_view> known);

}  // namespace hearken::json
