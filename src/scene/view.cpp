#include "scene/view.hpp"

#include <algorithm>

#include "english/words.hpp"

namespace hearken::scene {
namespace {

/// More than a question could usefully list.
constexpr std::size_t most_away_matches = 9;

}  // namespace

View::View(const detail::SceneData& scene) : scene_{scene}, self_{&scene.self()} {
  const detail::Store& store = *scene.store;
  near_.reserve(scene.placed_near.size() + 8);
  near_.push_back(self());
  const auto add_root = [&](Serial serial) {
    const Record* record = store.find(serial);
    if (record != nullptr && record != self_) near_.push_back({record, *scene.own_position(*record)});
  };
  for (const Serial serial : scene.placed_near) add_root(serial);
  for (const Serial serial : store.near_everyone()) {
    if (!scene.placements.contains(serial)) add_root(serial);
  }
  for (std::size_t next = 0; next < near_.size(); ++next) {
    const Thing holder = near_[next];
    if (holder.record->contents.empty()) continue;
    const At inside = scene.position_inside(*holder.record, holder.at);
    if (inside == At::hidden) continue;
    for (const Serial serial : holder.record->contents) {
      const Record* record = store.find(serial);
      if (record != self_ && !scene.own_position(*record)) near_.push_back({record, inside});
    }
  }
  std::ranges::sort(near_, {}, [](const Thing& thing) { return thing.record->serial; });
}

std::optional<Thing> View::find(std::string_view id) const {
  const Record* record = scene_.store->find(id);
  const At at = record != nullptr ? scene_.position(*record) : At::hidden;
  return at == At::hidden ? std::nullopt : std::optional{Thing{record, at}};
}

std::vector<Thing> View::away_with(std::span<const std::string_view> words) const {
  std::vector<const Serials*> lists;
  for (const std::string_view word : words) {
    if (lists.emplace_back(scene_.store->named_by(word)) == nullptr) return {};
  }
  if (lists.empty()) return {};
  std::vector<Thing> found;
  for (const Serial serial : **std::ranges::min_element(lists, {}, &Serials::size)) {
    if (!std::ranges::all_of(lists, [&](const Serials* list) { return list->contains(serial); })) continue;
    const Record* record = scene_.store->find(serial);
    if (scene_.position(*record) == At::away) found.push_back({record, At::away});
    if (found.size() == most_away_matches) break;
  }
  return found;
}

std::optional<Thing> View::holder_of(const Thing& thing) const {
  if (thing.at == At::held || thing.at == At::worn) return self();
  if (thing.record->holder == 0 || thing.record == self_) return std::nullopt;
  const std::optional<Thing> holder = find(thing.record->entity.in);
  // A scene may place a thing apart from its holder, as when it has been dropped.
  const bool together = holder && holder->record != self_ && is_near(holder->at) == is_near(thing.at);
  return together ? holder : std::nullopt;
}

bool View::is_inside(const Thing& thing, const Thing& holder) const {
  for (auto outer = holder_of(thing); outer; outer = holder_of(*outer)) {
    if (*outer == holder) return true;
  }
  return false;
}

bool View::is_carried(const Thing& thing) const { return is_inside(thing, self()); }

std::span<const KnownExit> View::exits() const {
  return scene_.exits ? std::span{*scene_.exits} : std::span<const KnownExit>{};
}

std::string_view View::direction_of(const Thing& thing) const {
  for (const KnownExit& known : exits()) {
    if (known.exit.door == thing.id()) return known.exit.direction;
  }
  return {};
}

bool View::names_nearby(std::string_view word) const {
  const auto has_word = [&](const auto& known) { return known.terms.find(word) != nullptr; };
  return std::ranges::any_of(near_, [&](const Thing& thing) { return term_for(thing, word) != nullptr; }) ||
         std::ranges::any_of(exits(), has_word) || std::ranges::any_of(places(), has_word);
}

bool View::in_prose(std::string_view word) const {
  if (scene_.prose.empty()) return false;
  const auto is_shown = [&](std::string_view form) { return scene_.prose.contains(form); };
  return is_shown(word) || std::ranges::any_of(english::singulars_of(word), is_shown) ||
         std::ranges::any_of(english::plurals_of(word), is_shown);
}

}  // namespace hearken::scene
