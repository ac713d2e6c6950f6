#include "host/hint_view.hpp"

#include "host/content.hpp"

namespace game {

namespace hints = hearken::hints;

hints::Room HintView::room(std::string_view id) const {
  const world::Room& room = view_.atlas.rooms.at(std::string{id});
  hints::Room seen{.name = room.name, .visited = view_.player().visited.contains(id)};
  for (const world::Way& way : room.ways)
    seen.ways.push_back({way.exit.direction, way.exit.to, view_.obstacle(way)});
  if (!view_.lit(room.id)) seen.light = view_.atlas.lists.at("lights").front();
  return seen;
}

std::optional<hints::Thing> HintView::thing(std::string_view name) const {
  const std::string id{name};
  if (!view_.state().contains(id)) return std::nullopt;
  const auto seen = view_.player().seen.find(id);
  const bool known = seen != view_.player().seen.end();
  hints::Thing thing{
      .name = view_.the(id),
      .rooms = view_.rooms_of(id),
      .hidden_by = view_.hidden_by(id),
      .key = view_.atlas.things.at(id).key,
      .locked = view_.is(id, "locked"),
      .closed = view_.is(id, "closed"),
      .withheld = view_.is(id, "out_of_reach") || (view_.is(view_.holder(id), "person") && !view_.held(id)),
      .seen = known,
      .examined = view_.tried("examine", id),
      .carried = view_.held(id),
      .last_seen = known ? seen->second : ""};
  for (const auto& [trait, action] :
       {std::pair{"enterable", "enter"}, {"edible", "eat"}, {"wearable", "wear"}, {"pushable", "push"}}) {
    if (view_.is(id, trait) && !view_.is(id, "worn") && !view_.tried(action, id))
      thing.invites.emplace_back(action);
  }
  return thing;
}

std::vector<std::string> HintView::things() const {
  std::vector<std::string> ids;
  for (const auto& [id, thing] : view_.state()) {
    if (!thing.traits.contains("backdrop")) ids.push_back(id);
  }
  return ids;
}

std::map<std::string, std::string> HintView::fields() const {
  std::map<std::string, std::string> all;
  for (const story::Module& each : content().modules) {
    if (each.hint_fields != nullptr) each.hint_fields(view_, all);
  }
  return all;
}

}  // namespace game
