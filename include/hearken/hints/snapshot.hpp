#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "hearken/hints/world_view.hpp"
#include "hearken/limits.hpp"

namespace hearken::hints {

/// A world described as data, for a host that would rather send its state than answer questions about it.
/// A carried thing is seen and here, a hidden one with no rooms is where its hider is, and here is visited.
class HEARKEN_API Snapshot final : public WorldView {
 public:
  template <typename Value>
  using ById = std::map<std::string, Value, std::less<>>;

  /// Each throws LoadError. `source` names the text in errors.
  static Snapshot from_json(std::string_view json, std::string_view source = "world", JsonLimits limits = {});
  static Snapshot from_file(const std::filesystem::path& file, JsonLimits limits = {});
  /// Changes only what the text gives. After a LoadError, nothing has changed.
  void update(std::string_view json, std::string_view source = "world", JsonLimits limits = {});

  std::string here() const override { return location; }
  Room room(std::string_view id) const override;
  std::optional<Thing> thing(std::string_view id) const override;
  std::vector<std::string> things() const override;
  bool holds(std::string_view condition) const override { return conditions.contains(condition); }
  std::map<std::string, std::string> fields() const override { return field_values; }

  std::string location;
  ById<Room> rooms;
  ById<Thing> things_by_id;
  std::set<std::string, std::less<>> conditions;  ///< Those that hold.
  std::map<std::string, std::string> field_values;
};

}  // namespace hearken::hints
