#include "world/viewpoint.hpp"

namespace world {
namespace {

using hearken::At;

At where(const View& view, const std::string& id, bool lit) {
  if (id == view.player().id) return At::here;
  if (view.held(id)) return view.is(id, "worn") ? At::worn : At::held;
  const bool present = view.present(id);
  if (present && lit) return At::here;
  if (!view.player().seen.contains(id)) return At::hidden;
  if (present) return At::obscured;
  return view.is(id, "backdrop") ? At::hidden : At::away;
}

}  // namespace

void Viewpoint::update(const View& view, std::string recent) {
  const bool lit = view.lit(view.here());
  recent.append("\n").append(view.room().title).append("\n").append(view.room().prose);
  for (const auto& [id, thing] : view.atlas.things) {
    show(view, id, lit);
    if (shown_.contains(id) && scene_.at(id) <= At::here) recent.append(thing.prose);
  }
  scene_.set_self(view.player().id);
  scene_.set_text(recent);
  show_ways(view);
}

void Viewpoint::show(const View& view, const std::string& id, bool lit) {
  const At at = where(view, id, lit);
  const auto shown = shown_.find(id);
  if (shown == shown_.end() && at == At::hidden) return;

  ThingState now = view.state().at(id);
  if (at != At::here || !view.state().contains(now.holder)) now.holder.clear();
  if (shown != shown_.end() && shown->second == now) {
    scene_.place(id, at);
    return;
  }
  if (!now.holder.empty()) show(view, now.holder, lit);
  hearken::Entity entity = view.atlas.things.at(id).entity;
  entity.is.assign(now.traits.begin(), now.traits.end());
  entity.at = at;
  entity.in = now.holder;
  entity.count = now.count;
  // Where a word fits both, the thing that matters wins over the mere backdrop.
  entity.priority = now.traits.contains("backdrop") ? -1 : 0;
  scene_.add(std::move(entity));
  shown_[id] = std::move(now);
}

void Viewpoint::show_ways(const View& view) {
  std::vector<hearken::Exit> exits;
  std::string back;
  for (const Way& way : view.room().ways) {
    exits.push_back(way.exit);
    if (!shown_.contains(way.exit.door)) exits.back().door.clear();
    if (!view.player().visited.contains(way.exit.to)) exits.back().to.clear();
    if (way.exit.to == view.player().came_from) back = way.exit.direction;
  }
  std::vector<hearken::Place> places;
  for (const auto& [id, direction] : view.bearings())
    places.push_back({id, view.atlas.rooms.at(id).title, direction});
  scene_.set_places(std::move(places));
  scene_.set_exits(std::move(exits));
  scene_.set_back(back);
}

}  // namespace world
