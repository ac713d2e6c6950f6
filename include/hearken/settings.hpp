#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/limits.hpp"
#include "hearken/stage.hpp"

namespace hearken {

/// How one session behaves.
struct Settings {
  /// Stages that are switched off.
  std::vector<Stage> without{};
  /// Take the first of several things that fit instead of asking which, as MUDs do.
  bool take_first = false;
  /// The number that picks the first coin in `1.coin`: 1, or 0.
  int count_from = 1;
  /// Decides among things that fit equally well: the highest wins. It never sees a hidden thing.
  std::function<int(std::string_view action, std::string_view slot, const Entity& entity)> prefer{};
  InputLimits limits{};
};

}  // namespace hearken
