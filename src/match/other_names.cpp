#include "match/other_names.hpp"

#include <algorithm>
#include <optional>

#include "english/meanings.hpp"
#include "english/words.hpp"
#include "match/scores.hpp"

namespace hearken::match {
namespace {

/// Past this, the two words have only a rare sense in common.
constexpr int farthest_meaning = 3;
/// Bounds the look-ups in a crowded scene.
constexpr std::size_t most_things_compared = 200;

/// SWORD ends BROADSWORD, but RING does not end STRING.
bool is_tail_of(std::string_view typed, std::string_view name) {
  constexpr std::size_t shortest_part = 3;
  return typed.size() >= shortest_part && name.size() >= typed.size() + shortest_part &&
         name.ends_with(typed) && english::is_word(name.substr(0, name.size() - typed.size()));
}

std::optional<int> distance_between(const Context& context, std::string_view typed,
                                    const english::Meanings& meanings, const Thing& thing) {
  std::optional<int> nearest;
  const auto compare = [&](std::string_view name) {
    const std::vector<std::size_t>& kin = context.words()[name].kin;
    std::optional<int> distance = is_tail_of(typed, name) ? 0 : meanings.distance_to(english::Meanings{name});
    // What a thing is made of, as PAPER, could be said of too much.
    if (distance > 0 && !context.words()[typed].values.empty()) distance.reset();
    if (distance != 0 &&
        std::ranges::find_first_of(context.words()[typed].kin, kin) != context.words()[typed].kin.end())
      distance = 1;
    if (distance && *distance <= nearest.value_or(farthest_meaning)) nearest = distance;
  };
  for (const scene::Term& term : thing.record->terms.all()) {
    if (term.weight == scene::name_weight && !term.derived) compare(term.word);
  }
  // An alarm clock is a kind of clock, but a credit card is no kind of playing card.
  const std::vector<std::string>& label = thing.record->label_words;
  if (label.size() > 1) compare(label[label.size() - 2] + label.back());
  return nearest;
}

std::optional<int> distance_to_person(const lexicon::WordInfo& word, const Thing& thing) {
  if (!thing.is("person") || thing.is(word.is(WordClass::man)     ? "female"
                                      : word.is(WordClass::woman) ? "male"
                                                                  : ""))
    return std::nullopt;
  // One of no stated sex may be a rat.
  return thing.is("male") || thing.is("female") ? 0 : 1;
}

}  // namespace

std::vector<Named> things_otherwise_named(const Context& context, TokenSpan words) {
  if (words.size() > 2 || context.names(words.back().word) || context.view.in_prose(words.back().word))
    return {};
  const auto is_plain = [&](const Token& token) {
    return token.kind == Token::Kind::word &&
           (!context.words()[token.word].is_function_word || context.is(token, WordClass::body_part));
  };
  if (!std::ranges::all_of(words, is_plain)) return {};
  const std::string typed = words.size() == 1 ? words.front().word : words.front().word + words.back().word;
  const english::Meanings meanings{typed};
  const lexicon::WordInfo& info = context.words()[typed];
  const bool is_for_anyone = info.is({WordClass::man, WordClass::woman, WordClass::someone});
  // HAND and FOOT have too many other senses.
  if (info.kin.empty() && ((!meanings.is_physical() && !is_for_anyone) || info.is(WordClass::body_part)))
    return {};
  const std::vector<std::string> singulars = english::singulars_of(typed);
  const bool is_plural = std::ranges::any_of(singulars, english::is_word);

  std::vector<Named> nearest;

  std::size_t compared = 0;
  for (const Thing& thing : context.view.near()) {
    if (!context.view.is_on_offer(thing)) continue;
    if (++compared > most_things_compared) break;
    context.effort.read_name(2);
    // Several GEMS are not one treasure.
    if (is_plural && !thing.record->has_plural_label && !thing.is("plural") && !is_stack(thing)) continue;
    if (const std::optional<int> distance = is_for_anyone ? distance_to_person(info, thing)
                                                          : distance_between(context, typed, meanings, thing))
      nearest.push_back({.thing = thing, .score = score::other_name, .remoteness = *distance});
  }
  return nearest;
}

}  // namespace hearken::match
