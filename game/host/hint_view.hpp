#pragma once

#include "hearken/hints/world_view.hpp"
#include "world/state.hpp"

namespace game {

/// The world model, as the hint engine sees it.
class HintView : public hearken::hints::WorldView {
 public:
  explicit HintView(const world::View& view) : view_{view} {}

  std::string here() const override { return view_.here(); }
  hearken::hints::Room room(std::string_view id) const override;
  std::optional<hearken::hints::Thing> thing(std::string_view name) const override;
  std::vector<std::string> things() const override;
  bool holds(std::string_view condition) const override { return view_.has(condition); }
  std::map<std::string, std::string> fields() const override;

 private:
  world::View view_;
};

}  // namespace game
