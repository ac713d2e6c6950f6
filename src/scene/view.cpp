#include "scene/view.hpp"

#include <algorithm>

#include "english/words.hpp"

namespace hearken::scene {
namespace {

void sort_in_scene_order(std::vector<Thing>& things) {
  const auto serial = [](const Thing& thing) { return thing.record->serial; };
  if (!std::ranges::is_sorted(things, {}, serial)) std::ranges::sort(things, {}, serial);
}

}  // namespace

View::View(const detail::SceneData& scene) : scene_{scene}, self_{&scene.self()} {
  const detail::Store& store = *scene.store;
  const std::size_t most = 1 + scene.placed_near.size() + store.near_everyone().size();
  near_.resize(most);
  sketches_.resize(most);
  std::size_t count = 0;
  Serial latest = 0;
  bool is_arranged = true;
  const auto add = [&](const Record& record, At at) {
    is_arranged = is_arranged && record.serial > latest && record.contents.empty() && !record.is_nameless;
    latest = record.serial;
    sketches_[count] = record.terms.sketch();
    near_[count++] = {&record, at};
  };
  add(*self_, At::here);
  for (const auto& [serial, at] : scene.placed_near) {
    if (const Record* record = store.find(serial); record != nullptr && record != self_) add(*record, at);
  }
  const bool has_placements = !scene.placements.empty();
  for (const Serial serial : store.near_everyone()) {
    const Record& record = *store.find(serial);
    if (&record != self_ && !(has_placements && scene.placements.contains(serial)))
      add(record, *record.entity.at);
  }
  near_.resize(count);
  sketches_.resize(count);
  if (!is_arranged) arrange();
}

void View::arrange() {
  add_contents(near_);
  std::erase_if(near_,
                [&](const Thing& thing) { return thing.record->is_nameless && thing.record != self_; });
  sort_in_scene_order(near_);
  sketches_.resize(near_.size());
  std::ranges::transform(near_, sketches_.begin(),
                         [](const Thing& thing) { return thing.record->terms.sketch(); });
}

void View::add_contents(std::vector<Thing>& things) const {
  for (std::size_t next = 0; next < things.size(); ++next) {
    const Thing holder = things[next];
    if (holder.record->contents.empty()) continue;
    const At inside = scene_.position_inside(*holder.record, holder.at);
    if (inside == At::hidden) continue;
    for (const Serial serial : holder.record->contents) {
      const Record* record = scene_.store->find(serial);
      if (record != self_ && !scene_.own_position(*record)) things.push_back({record, inside});
    }
  }
}

std::vector<Thing> View::all_away() const {
  std::vector<Thing> things;
  const auto add = [&](Serial serial) {
    const Record* record = scene_.store->find(serial);
    if (record != nullptr && record != self_) things.push_back({record, At::away});
  };
  std::ranges::for_each(scene_.placed_away, add);
  for (const Serial serial : scene_.store->away_from_everyone()) {
    if (!scene_.placements.contains(serial)) add(serial);
  }
  add_contents(things);
  sort_in_scene_order(things);
  return things;
}

std::optional<Thing> View::find(std::string_view id) const {
  const Record* record = scene_.store->find(id);
  if (record == nullptr) return std::nullopt;
  if (const Thing* near = near_thing(record->serial)) return *near;
  const At at = record->is_nameless ? At::hidden : scene_.position(*record);
  return at == At::hidden ? std::nullopt : std::optional{Thing{record, at}};
}

std::vector<Thing> View::away_with(std::span<const std::string_view> words, std::size_t most) const {
  if (words.empty() || !may_have_away()) return {};
  const Serials* rarest = nullptr;
  for (const std::string_view word : words) {
    const Serials* named = scene_.store->named_by(word);
    if (named == nullptr) return {};
    if (rarest == nullptr || named->size() < rarest->size()) rarest = named;
  }
  const auto has_all = [&](const Record& record) {
    return !record.is_nameless && std::ranges::all_of(words, [&](std::string_view word) {
      const Term* term = record.terms.find(word);
      return term != nullptr && term->weight > supp_weight;
    });
  };
  // In a vast world, a player may know of fewer things than share one word.
  if (roots_away() < rarest->size()) {
    std::vector<Thing> known = all_away();
    std::erase_if(known, [&](const Thing& thing) { return !has_all(*thing.record); });
    known.resize(std::min(known.size(), most));
    return known;
  }
  std::vector<Thing> found;
  for (auto serial = rarest->begin(); serial != rarest->end() && found.size() < most; ++serial) {
    const Record* record = scene_.store->find(*serial);
    if (has_all(*record) && scene_.position(*record) == At::away) found.push_back({record, At::away});
  }
  return found;
}

const Thing* View::near_thing(Serial serial) const {
  const auto found =
      std::ranges::lower_bound(near_, serial, {}, [](const Thing& thing) { return thing.record->serial; });
  return found != near_.end() && found->record->serial == serial ? &*found : nullptr;
}

bool View::holds_anything_near(const Thing& thing) const {
  return std::ranges::any_of(thing.record->contents,
                             [&](Serial each) { return near_thing(each) != nullptr; });
}

std::optional<Thing> View::holder_of(const Thing& thing) const {
  if (thing.at == At::held || thing.at == At::worn) return self();
  if (thing.record->holder == 0 || thing.record == self_) return std::nullopt;
  const Thing* near = near_thing(thing.record->holder);
  const std::optional<Thing> holder = near != nullptr ? *near : find(thing.record->entity.in);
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
  const text::WordKey key{word};
  auto& [asked, answer] = answers_[key.hash() % answers_.size()];
  if (asked != key || !key.is_whole()) answer = search_nearby(word);
  asked = key;
  return answer;
}

bool View::search_nearby(std::string_view word) const {
  const Sketch sketch{word};
  const auto has_word = [&](const auto& known) {
    return known.terms.sketch().may_have(sketch) && known.terms.find(word) != nullptr;
  };
  return any_near(sketch, [&](const Thing& thing) { return term_for(thing, word) != nullptr; }) ||
         std::ranges::any_of(exits(), has_word) || std::ranges::any_of(places(), has_word);
}

bool View::is_name_nearby(std::string_view word) const {
  return any_near(Sketch{word}, [&](const Thing& thing) { return is_called(thing, word); });
}

bool View::in_prose(std::string_view word) const {
  if (scene_.prose.empty()) return false;
  const auto is_shown = [&](std::string_view form) { return scene_.prose.contains(form); };
  return is_shown(word) || std::ranges::any_of(english::singulars_of(word), is_shown) ||
         std::ranges::any_of(english::plurals_of(word), is_shown);
}

}  // namespace hearken::scene
