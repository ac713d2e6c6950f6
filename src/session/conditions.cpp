#include "session/conditions.hpp"

#include <algorithm>

#include "match/mentions.hpp"
#include "match/qualities.hpp"
#include "sentence/joint.hpp"

namespace hearken::session {
namespace {

using scene::Thing;

/// A host that gives a thing any state is taken to give all that it is in: a shut door that isn't locked is
/// unlocked.
std::optional<bool> has_state(const Context& context, const Thing& thing, std::string_view trait) {
  if (const auto known = match::is_in_state(context, thing, trait)) return known;
  const auto& states = context.lexicon().definitions.states;
  const auto is_paired = [&](const auto& state) {
    return trait.ends_with(state.first) || state.first.ends_with(trait);
  };
  const bool is_modelled = scene::in_scope(thing.at) && std::ranges::any_of(states, [&](const auto& state) {
                             return thing.is(state.first);
                           });
  if (!is_modelled || std::ranges::count_if(states, is_paired) < 2) return std::nullopt;
  return std::ranges::any_of(
      states, [&](const auto& state) { return state.first != trait && trait.ends_with(state.first); });
}

std::optional<bool> is_so(const Context& context, const Thing& thing, const Token& word) {
  const lexicon::WordInfo& info = context.words()[word.word];
  if (!info.states.empty()) return has_state(context, thing, info.states.front());
  if (context.lexicon().definitions.states.contains(word.word)) return has_state(context, thing, word.word);
  if (!scene::in_scope(thing.at)) return std::nullopt;
  if (info.is(WordClass::empty))
    return thing.is("container") && !thing.record->hides_contents()
               ? std::optional{!context.view.holds_anything_near(thing)}
               : std::nullopt;
  if (match::is_described_by(context, thing, {&word, 1})) return true;
  const match::Bearing bearing =
      info.values.empty() ? match::Bearing::silent : match::bearing_of(context, word, thing);
  return bearing == match::Bearing::silent ? std::nullopt : std::optional{bearing == match::Bearing::agrees};
}

/// Of a claim with its negation taken out.
std::optional<bool> is_true(const Context& context, TokenSpan claim, const std::optional<Thing>& noun) {
  std::vector<Thing> things;
  Tokens rest;
  std::size_t at = 0;
  const auto keep_until = [&](std::size_t end) {
    for (; at < end; ++at) {
      const Token& word = claim[at];
      if (at == 0 && noun && context.is(word, {WordClass::it, WordClass::it_is})) {
        things.push_back(*noun);
      } else if (!word.is_mark() &&
                 !context.is(word, {WordClass::copula, WordClass::auxiliary, WordClass::filler,
                                    WordClass::statement, WordClass::any})) {
        rest.push_back(word);
      }
    }
  };
  for (const match::Mention& mention : match::mentions_in(context, claim)) {
    if (mention.is_pronoun && mention.begin == 0 && noun) continue;
    if (mention.things.size() > 1 && !mention.is_pronoun) return std::nullopt;
    keep_until(mention.begin);
    things.push_back(mention.things.front());
    at = mention.end;
  }
  keep_until(claim.size());

  if (things.size() == 2 && context.words().is_phrase(rest, WordClass::holding_preposition)) {
    if (context.view.is_inside(things.front(), things.back())) return true;
    return scene::in_scope(things.front().at) && context.view.holder_of(things.front()) ? std::optional{false}
                                                                                        : std::nullopt;
  }
  if (things.size() == 2 && context.has(claim, WordClass::having) &&
      context.is_only(rest, WordClass::having) && context.view.is_inside(things.back(), things.front()))
    return true;
  if (things.size() != 1) return std::nullopt;
  const Thing& thing = things.front();
  const bool is_about_player =
      context.is(claim.front(), {WordClass::hesitant_lead, WordClass::progressive, WordClass::statement}) &&
      !context.is(claim.front(), {WordClass::it, WordClass::it_is, WordClass::present});
  if (is_about_player) {
    if (!context.has(claim, WordClass::having) || !context.is_only(rest, WordClass::having))
      return std::nullopt;
    const auto puts_on = [](const lexicon::Line& line) {
      return line.elements.size() > 1 &&
             line.elements[1].slot.prefers(lexicon::Preference::Test::trait, "wearable");
    };
    const bool must_be_worn = !rest.empty() && context.any_line(context.verb_in(rest.front().word), puts_on);
    return must_be_worn ? thing.at == At::worn : context.view.is_carried(thing);
  }
  if (rest.empty())
    return context.has(claim, WordClass::present) && thing.at != At::obscured
               ? std::optional{scene::in_scope(thing.at)}
               : std::nullopt;
  return rest.size() == 1 ? is_so(context, thing, rest.front()) : std::nullopt;
}

}  // namespace

std::optional<bool> is_met(const Context& context, TokenSpan condition, const std::optional<Thing>& noun) {
  const auto linker = std::ranges::find_if(condition, [&](const Token& token) {
    return context.phrase_at({&token, condition.data() + condition.size()},
                             {WordClass::condition, WordClass::unless}) > 0;
  });
  const TokenSpan words{linker, condition.end()};
  const std::size_t length = context.phrase_at(words, {WordClass::condition, WordClass::unless});
  if (length == 0 || length == words.size()) return std::nullopt;

  bool is_inverted = context.phrase_at(words, WordClass::unless) == length;
  Tokens claim;
  for (const Token& word : words.subspan(length)) {
    if (context.is(word, WordClass::negation)) {
      is_inverted = !is_inverted;
    } else {
      claim.push_back(word);
    }
  }
  const std::optional<bool> truth = claim.empty() ? std::nullopt : is_true(context, claim, noun);
  return truth ? std::optional{*truth != is_inverted} : std::nullopt;
}

}  // namespace hearken::session
