#include "session/conditions.hpp"

#include <algorithm>

#include "english/words.hpp"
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
    return state.first == trait || english::is_denial_of(trait, state.first) ||
           english::is_denial_of(state.first, trait);
  };
  const bool is_modelled = scene::in_scope(thing.at) && std::ranges::any_of(states, [&](const auto& state) {
                             return thing.is(state.first);
                           });
  if (!is_modelled || std::ranges::count_if(states, is_paired) < 2) return std::nullopt;
  return std::ranges::any_of(states,
                             [&](const auto& state) { return english::is_denial_of(trait, state.first); });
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

/// The things that a claim is about, and the words that say something of them.
struct Claim {
  std::vector<Thing> things;
  Tokens rest;
};

std::optional<Claim> claim_in(const Context& context, TokenSpan words, const std::optional<Thing>& noun) {
  Claim claim;
  const bool is_about_noun =
      noun && context.is(words.front(), {WordClass::it, WordClass::it_is}) &&
      (words.size() == 1 || !context.names(words[1].word) || context.is(words.front(), WordClass::it_is));
  if (is_about_noun) {
    claim.things.push_back(*noun);
    words = words.subspan(1);
  }
  const auto keep = [&](TokenSpan some) {
    std::ranges::copy_if(some, std::back_inserter(claim.rest), [&](const Token& word) {
      return !word.is_mark() && !context.is(word, {WordClass::copula, WordClass::auxiliary, WordClass::filler,
                                                   WordClass::statement, WordClass::any});
    });
  };
  std::size_t at = 0;
  for (const match::Mention& mention : match::mentions_in(context, words)) {
    if (mention.things.size() > 1 && !mention.is_pronoun) return std::nullopt;
    keep(words.first(mention.begin).subspan(at));
    claim.things.push_back(mention.things.front());
    at = mention.end;
  }
  keep(words.subspan(at));
  return claim;
}

/// I HAVE IT, I AM WEARING IT.
bool has_player(const Context& context, const Thing& thing, TokenSpan verb) {
  const auto puts_on = [](const lexicon::Line& line) {
    return line.elements.size() > 1 &&
           line.elements[1].slot.prefers(lexicon::Preference::Test::trait, "wearable");
  };
  const bool must_be_worn = !verb.empty() && context.any_line(context.verb_in(verb.front().word), puts_on);
  return must_be_worn ? thing.at == At::worn : context.view.is_carried(thing);
}

/// `words` have had any negation taken out.
std::optional<bool> is_true(const Context& context, TokenSpan words, const std::optional<Thing>& noun) {
  const std::optional<Claim> claim = claim_in(context, words, noun);
  if (!claim || claim->things.empty() || claim->things.size() > 2) return std::nullopt;
  const Thing& thing = claim->things.front();
  const bool says_has =
      context.has(words, WordClass::having) && context.is_only(claim->rest, WordClass::having);
  if (claim->things.size() == 2) {
    const Thing& other = claim->things.back();
    if (says_has && context.view.is_inside(other, thing)) return true;
    if (!context.words().is_phrase(claim->rest, WordClass::holding_preposition) ||
        !context.view.holder_of(thing) || !scene::in_scope(thing.at))
      return std::nullopt;
    return context.view.is_inside(thing, other);
  }
  if (context.is(words.front(), {WordClass::hesitant_lead, WordClass::progressive, WordClass::statement}) &&
      !context.is(words.front(), {WordClass::it, WordClass::it_is, WordClass::present}))
    return says_has ? std::optional{has_player(context, thing, claim->rest)} : std::nullopt;
  if (claim->rest.size() == 1) return is_so(context, thing, claim->rest.front());
  const bool says_is_here =
      claim->rest.empty() && context.has(words, WordClass::present) && thing.at != At::obscured;
  return says_is_here ? std::optional{scene::in_scope(thing.at)} : std::nullopt;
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
