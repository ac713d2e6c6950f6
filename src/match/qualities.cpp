#include "match/qualities.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "english/words.hpp"

namespace hearken::match {
namespace {

using Value = lexicon::WordInfo::Value;

/// The words of its label and its adjectives. A further name may be a loose one, as GLASS is for any cup.
std::vector<std::string_view> describing_words(const Thing& thing) {
  std::vector<std::string_view> words{thing.record->label_words.begin(), thing.record->label_words.end()};
  for (const scene::Term& term : thing.record->terms.all()) {
    if (term.weight == scene::adj_weight && !term.derived) words.emplace_back(term.word);
  }
  return words;
}

bool are_opposites(std::string_view one, std::string_view other) {
  return english::is_denial_of(one, other) || english::is_denial_of(other, one) ||
         english::Meanings{one}.is_opposite_of(other);
}

Bearing by_quality(const std::vector<Value>& typed, const std::vector<Value>& own) {
  Bearing bearing = Bearing::silent;
  for (const Value& value : typed) {
    const auto is_comparable = [&](const Value& other) { return other.quality == value.quality; };
    const auto is_shared = [&](const Value& other) {
      return is_comparable(other) && text::contains(own, other);
    };
    if (std::ranges::none_of(own, is_comparable)) continue;
    if (std::ranges::none_of(typed, is_shared)) return Bearing::at_odds;
    bearing = Bearing::agrees;
  }
  return bearing;
}

}  // namespace

std::optional<bool> is_in_state(const Context& context, const Thing& thing, std::string_view trait) {
  if (!scene::in_scope(thing.at)) return std::nullopt;
  if (thing.is(trait)) return true;

  for (const auto& [other, words] : context.lexicon().definitions.states) {
    if (thing.is(other) && are_opposites(trait, other)) return false;
  }
  return std::nullopt;
}

Bearing bearing_of(const Context& context, const Token& word, const Thing& thing) {
  const lexicon::WordInfo& info = context.words()[word.word];
  if (info.is({WordClass::distinguishing, WordClass::other})) return Bearing::at_odds;
  if (info.is(WordClass::empty) && context.view.holds_anything_near(thing)) return Bearing::at_odds;
  if (std::ranges::any_of(
          info.states, [&](std::string_view trait) { return is_in_state(context, thing, trait) == false; }))
    return Bearing::at_odds;
  if (context.is_direction({&word, 1}) && !context.view.direction_of(thing).empty()) return Bearing::at_odds;

  const std::vector<std::string_view> own_words = describing_words(thing);
  std::vector<Value> own;
  for (const std::string_view each : own_words)
    std::ranges::copy(context.words()[each].values, std::back_inserter(own));
  if (const Bearing bearing = by_quality(info.values, own); bearing != Bearing::silent) return bearing;

  const auto is_opposite = [&](std::string_view each) { return are_opposites(word.word, each); };
  return std::ranges::any_of(own_words, is_opposite) ? Bearing::at_odds : Bearing::silent;
}

}  // namespace hearken::match
