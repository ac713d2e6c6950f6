#include "match/names.hpp"

#include <algorithm>
#include <optional>

#include "english/words.hpp"
#include "match/scores.hpp"

namespace hearken::match {
namespace {

/// More than a question could usefully list.
constexpr std::size_t most_away_matches = 9;

/// What a typed word may mean without being one of a thing's own words.
struct Sense {
  const lexicon::WordInfo* info = nullptr;
  std::string_view direction;
  std::string_view owner;  ///< STATUE, in THE STATUE'S BASE.
  bool is_glue = false;
};

Sense sense_at(const Context& context, TokenSpan words, std::size_t at) {
  const lexicon::WordInfo& info = context.words()[words[at].word];
  Sense sense{.info = &info, .direction = {}, .owner = english::owner_in(words[at].word)};
  if (!info.directions.empty()) sense.direction = context.direction_at(words.subspan(at, 1)).direction;
  if (at == 0) return sense;
  const Token& before = words[at - 1];
  if (at + 1 == words.size()) {
    sense.is_glue = info.is(WordClass::placeholder) && !info.is(WordClass::question);
  } else {
    sense.is_glue = info.is(WordClass::of) ||
                    (context.is_determiner(words[at]) && context.is(before, WordClass::of)) ||
                    (words[at].is('.') && context.is_direction({&before, 1}));
  }
  return sense;
}

/// The words that can fit a thing only by being its own.
scene::Sketch own_words(const Context& context, TokenSpan words) {
  scene::Sketch sketch;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Sense sense = sense_at(context, words, at);
    if (!sense.is_glue && sense.owner.empty() && sense.direction.empty() && sense.info->states.empty())
      sketch.add(scene::Sketch{words[at].word});
  }
  return sketch;
}

std::optional<Named> fit(const Context& context, const Thing& thing, TokenSpan words) {
  Named named{thing};
  bool identified = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const scene::Term* term =
        term_for(thing, words[at].word, at > 0 ? std::string_view{words[at - 1].word} : "");
    if (const std::string_view owner = english::owner_in(words[at].word); term == nullptr && !owner.empty())
      term = term_for(thing, owner);
    // A name cannot end on its AND or OF, but may on its full stop.
    if (term != nullptr && (term->after.empty() || at + 1 < words.size() || words[at].is_mark())) {
      named.score += term->weight;
      named.derived += term->derived ? 1 : 0;
      named.plural = named.plural || term->plural;
      identified = true;
      continue;
    }
    const Sense sense = sense_at(context, words, at);
    if (!sense.direction.empty() && sense.direction == context.view.direction_of(thing)) {
      named.score += score::door_direction;
      identified = true;
    } else if (std::ranges::any_of(sense.info->states, [&](auto trait) { return thing.is(trait); })) {
      // The state of something elsewhere is not the player's to know.
      if (!scene::in_scope(thing.at)) return std::nullopt;
      // Nor is THE DOOR CLOSED a name.
      if (identified && at + 1 == words.size()) return std::nullopt;
      named.score += score::state;
    } else if (!sense.is_glue) {
      return std::nullopt;
    }
  }
  named.whole_label = std::ranges::equal(words, thing.record->label_words, {}, &Token::word);
  return identified ? std::optional{named} : std::nullopt;
}

/// KILL GOB. A word that is wholly the thing's own counts for more than one that only starts it.
std::vector<Named> things_by_prefix(const Context& context, TokenSpan words) {
  const auto is_plain = [&](const Token& token) {
    return token.kind == Token::Kind::word && !context.words()[token.word].is_function_word;
  };
  std::vector<Named> found;
  if (!std::ranges::all_of(words, is_plain)) return found;
  for (const Thing& thing : context.view.near()) {
    Named named{thing};
    const auto starts_a_word = [&](const Token& token) {
      int weight = 0;
      for (const scene::Term& term : thing.record->terms.all()) {
        if (!term.derived && term.after.empty() && term.word.starts_with(token.word))
          weight = std::max(weight, term.weight);
      }
      named.score += weight;
      named.derived += thing.record->terms.find(token.word) == nullptr ? 1 : 0;
      return weight > scene::supp_weight;
    };
    if (scene::in_scope(thing.at) && thing != context.view.self() &&
        std::ranges::all_of(words, starts_a_word))
      found.push_back(named);
  }
  return found;
}

std::vector<Thing> away_candidates(const Context& context, TokenSpan words) {
  if (!context.view.may_have_away()) return {};
  std::vector<std::string_view> telling;
  telling.reserve(words.size());
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Sense sense = sense_at(context, words, at);
    const lexicon::WordInfo& info = *sense.info;
    const bool may_link = words[at].is_mark() || sense.is_glue || info.is(WordClass::preposition) ||
                          info.is(WordClass::conjunction) || context.is_determiner(words[at]);
    if (at == 0 || !may_link) telling.emplace_back(words[at].word);
  }
  return context.view.away_with(telling, most_away_matches);
}

}  // namespace

std::vector<Named> things_named(const Context& context, TokenSpan words) {
  // No name has its article, unless an author has made that a word of its own.
  if (!words.empty() && context.is(words.front(), WordClass::article) && !context.names(words.front().word))
    return {};
  std::vector<Named> found;
  context.view.any_near(own_words(context, words), [&](const Thing& thing) {
    if (const auto named = fit(context, thing, words)) found.push_back(*named);
    return false;
  });
  const auto is_obscured = [](const Named& named) { return named.thing.at == At::obscured; };
  if (!std::ranges::all_of(found, is_obscured)) std::erase_if(found, is_obscured);
  if (found.empty() && context.settings.name_prefixes) {
    found = things_by_prefix(context, words);
    if (!found.empty()) return found;
  }
  // KEYS, when the bunch of keys is away, is not the one key here.
  if (found.size() > 1 || (found.size() == 1 && found.front().derived == 0)) return found;

  std::vector<Named> away;
  for (const Thing& thing : away_candidates(context, words)) {
    const auto named = fit(context, thing, words);
    if (named && (found.empty() || (named->derived == 0 && named->score >= found.front().score)))
      away.push_back(*named);
  }
  return away.empty() ? found : away;
}

bool is_described_by(const Context& context, const Thing& thing, TokenSpan words) {
  return std::ranges::all_of(words, [&](const Token& token) {
    const auto is_in_state = [&](std::string_view trait) {
      return thing.is(trait) && scene::in_scope(thing.at);
    };
    const bool is_trait =
        context.lexicon().definitions.states.contains(token.word) && is_in_state(token.word);
    return is_trait || term_for(thing, token.word) != nullptr ||
           std::ranges::any_of(context.words()[token.word].states, is_in_state);
  });
}

std::vector<Named> namesakes_of(const Context& context, const Thing& thing) {
  for (const scene::Term& term : thing.record->terms.all()) {
    if (term.weight != scene::name_weight || term.derived) continue;
    const Token name{term.word};
    std::vector<Named> named = things_named(context, {&name, 1});
    keep_best_named(named);
    if (named.size() > 1) return named;
  }
  return {};
}

void keep_best_named(std::vector<Named>& things) {
  if (things.empty()) return;
  const auto merit = [](const Named& named) { return std::pair{named.score, -named.derived}; };
  const auto best = merit(std::ranges::max(things, {}, merit));
  std::erase_if(things, [&](const Named& named) { return merit(named) != best; });
}

}  // namespace hearken::match
