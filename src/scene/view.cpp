#include "scene/view.hpp"

#include <algorithm>

#include "english/words.hpp"

namespace hearken::scene {
View::View(const detail::SceneData& scene) : scene_{scene}, scope_{scene.scope.of(scene, unkept_)} {}

std::vector<Thing> View::all_away() const {
  std::vector<Thing> things;
  const auto add = [&](Serial serial) {
    const Record* record = scene_.store->find(serial);
    if (record != nullptr && record != scope_.self) things.push_back({record, At::away});
  };
  std::ranges::for_each(scene_.placed_away, add);
  for (const Serial serial : scene_.store->away_from_everyone()) {
    if (!scene_.placements.contains(serial)) add(serial);
  }
  add_contents_and_sort(scene_, things);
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
  const auto found = std::ranges::lower_bound(scope_.near, serial, {},
                                              [](const Thing& thing) { return thing.record->serial; });
  return found != scope_.near.end() && found->record->serial == serial ? &*found : nullptr;
}

bool View::holds_anything_near(const Thing& thing) const {
  return std::ranges::any_of(thing.record->contents,
                             [&](Serial each) { return near_thing(each) != nullptr; });
}

std::optional<Thing> View::holder_of(const Thing& thing) const {
  if (thing.at == At::held || thing.at == At::worn) return self();
  if (thing.record->holder == 0 || thing.record == scope_.self) return std::nullopt;
  const Thing* near = near_thing(thing.record->holder);
  const std::optional<Thing> holder = near != nullptr ? *near : find(thing.record->entity.in);
  // A scene may place a thing apart from its holder, as when it has been dropped.
  const bool together = holder && holder->record != scope_.self && is_near(holder->at) == is_near(thing.at);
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
  const bool may_name = scope_.supp_words.may_have(sketch) || scene_.store->named_by(word) != nullptr;
  return (may_name &&
          any_near(sketch, [&](const Thing& thing) { return term_for(thing, word) != nullptr; })) ||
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
