#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scene/scene_data.hpp"

namespace hearken::scene {

/// A scene for the length of one parse. It is the parser's only way to entities, and it never yields a
/// hidden one: that is how secrets keep.
class View {
 public:
  explicit View(const detail::SceneData& scene);
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  /// What is in scope or obscured, in scene order.
  const std::vector<Thing>& near() const { return scope_.near; }
  /// Whether the test holds for any near thing that may have all of the sketched words, in scene order.
  template <typename Test>
  bool any_near(Sketch words, Test test) const {
    const auto may_fit = [words](Sketch sketch) { return sketch.may_have(words); };
    for (auto at = scope_.sketches.begin();; ++at) {
      at = std::find_if(at, scope_.sketches.end(), may_fit);
      if (at == scope_.sketches.end()) return false;
      if (test(scope_.near[static_cast<std::size_t>(at - scope_.sketches.begin())])) return true;
    }
  }
  Thing self() const { return {scope_.self, At::here}; }
  std::optional<Thing> find(std::string_view id) const;
  /// False if the player knows of nothing elsewhere.
  bool may_have_away() const { return roots_away() > 0; }
  /// The first few things that are away and have all of these words.
  std::vector<Thing> away_with(std::span<const std::string_view> words, std::size_t most) const;

  /// Whether ALL, a question or a completion may come up with it.
  bool is_on_offer(const Thing& thing) const {
    return in_scope(thing.at) && thing != self() && !thing.is("unlisted");
  }

  std::optional<Thing> holder_of(const Thing& thing) const;
  bool holds_anything_near(const Thing& thing) const;
  /// Whether it is in the other, however deep.
  bool is_inside(const Thing& thing, const Thing& holder) const;
  bool is_carried(const Thing& thing) const;
  /// The direction of the exit that it stands in; empty if there is none.
  std::string_view direction_of(const Thing& thing) const;

  /// Whether the word names or describes a thing that is near, an exit or a place.
  bool names_nearby(std::string_view word) const;
  bool is_name_nearby(std::string_view word) const;
  bool names_away(std::string_view word) const {
    return may_have_away() && !away_with({&word, 1}, 1).empty();
  }
  bool names(std::string_view word) const { return names_nearby(word) || names_away(word); }
  bool in_prose(std::string_view word) const;
  bool enables(std::string_view set) const { return set.empty() || text::contains(scene_.sets, set); }

  /// Empty if the host has not said.
  std::span<const KnownExit> exits() const;
  std::span<const KnownPlace> places() const { return scene_.places; }
  const std::string& back() const { return scene_.back; }
  std::span<const TopicPhrase> topics() const { return scene_.topics.phrases(); }
  const text::WordSet& prose() const { return scene_.prose; }

 private:
  std::size_t roots_away() const {
    return scene_.placed_away.size() + scene_.store->away_from_everyone().size();
  }
  std::vector<Thing> all_away() const;
  bool search_nearby(std::string_view word) const;
  /// Null if it is not near.
  const Thing* near_thing(Serial serial) const;

  const detail::SceneData& scene_;

  Scope unkept_;  ///< Empty unless the scope is too large for the scene to keep.
  const Scope& scope_;
  /// What names_nearby() last said, by hash: a sentence asks about each of its words many times.
  mutable std::array<std::pair<text::WordKey, bool>, 16> answers_{};
};

/// The thing's term for a typed word. Its `supp` words count only while it is in scope.
inline const Term* term_for(const Thing& thing, std::string_view word, std::string_view previous = {}) {
  const Term* term = thing.record->terms.find(word, previous);
  return term != nullptr && (term->weight != supp_weight || in_scope(thing.at)) ? term : nullptr;
}

/// Whether the word is one of the thing's names, rather than an adjective.
inline bool is_called(const Thing& thing, std::string_view word) {
  const Term* term = term_for(thing, word);
  return term != nullptr && term->weight == name_weight;
}

}  // namespace hearken::scene
