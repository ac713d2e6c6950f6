#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/load_error.hpp"
#include "json/node.hpp"
#include "scene/edit.hpp"

// Each reader throws LoadError.
namespace hearken::scene {

inline constexpr std::array<std::string_view, 6> position_names{"held",     "worn", "here",
                                                                "obscured", "away", "hidden"};

/// Runs a change, and reports its complaint at the node that asked for it.
template <typename Change>
void on_behalf_of(const json::Node& node, Change change) {
  try {
    change();
  } catch (const LoadError& error) {
    const std::string_view dot = node.path().empty() || error.place().empty() ? "" : ".";
    throw LoadError{std::string{node.source()}, node.path() + std::string{dot} + error.place(),
                    error.cause()};
  }
}

std::vector<Topic> read_topics(const json::Node& list);

/// An entity's own "at".
std::optional<At> position_given(const json::Node& entity);

/// An entity that need not be read, since the store has it just as it is written.
struct Unchanged {
  const Record* record = nullptr;  ///< Null if it must be read after all.
  std::optional<At> at{};
};

/// The scene format, in place of all that the scene had. `known` is empty, or has an item for each entity.
void read_scene(Edit& edit, const json::Node& node, std::span<const Unchanged> known = {});

/// Whichever of an object's members change part of a scene: "put", "traits", "in", "exits" and the other
/// parts, "remove" and "at", in that order.
void read_changes(Edit& edit, const json::Node& node);

}  // namespace hearken::scene
