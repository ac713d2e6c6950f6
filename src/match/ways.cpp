#include "match/ways.hpp"

#include "match/scores.hpp"

namespace hearken::match {
namespace {

struct Fit {
  int score = 0;  ///< 0 if a word does not belong.
  bool has_name = false;
};

Fit fit(const Context& context, const scene::Terms& terms, TokenSpan words) {
  Fit fitted;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const scene::Term* term = terms.find(words[at].word, at > 0 ? std::string_view{words[at - 1].word} : "");
    if (term != nullptr) {
      fitted.score += term->weight;
      fitted.has_name = fitted.has_name || term->weight == scene::name_weight;
    } else if (at > 0 || !context.is_determiner(words[at])) {
      return {};
    }
  }
  return fitted;
}

void offer(Ways& ways, Way way, int score) {
  if (score == 0 || score < ways.score) return;
  if (score > ways.score) ways = {{}, score};
  ways.best.push_back(std::move(way));
}

}  // namespace

Way way_through(const Exit& exit) { return {exit.direction, {}, exit.id}; }

Way way_to(const Context& context, const Place& place) {
  for (const scene::KnownExit& known : context.view.exits()) {
    const Exit& exit = known.exit;
    if (place.toward.empty() ? exit.to == place.id && exit.direction.empty() : exit.direction == place.toward)
      return {place.toward, place.id, exit.id};
  }
  return {place.toward, place.id};
}

std::string exit_label(const Exit& exit) {
  return !exit.direction.empty() || exit.words.empty() ? exit.direction : exit.words.front();
}

Ways exits_named(const Context& context, TokenSpan words) {
  Ways ways;
  for (const scene::KnownExit& known : context.view.exits()) {
    const Fit fitted = fit(context, known.terms, words);
    // TAKE STONE must not go down the stone steps.
    if (fitted.has_name)
      offer(ways, way_through(known.exit), fitted.score - scene::name_weight + score::exit_word);
  }
  return ways;
}

Ways places_named(const Context& context, TokenSpan words) {
  if (context.words().is_phrase(words, WordClass::back))
    return {{{context.view.back(), {}}}, score::direction};
  Ways ways;
  for (const scene::KnownPlace& known : context.view.places()) {
    const int score = fit(context, known.terms, words).score;
    const TokenSpan name = context.is_determiner(words.front()) ? words.subspan(1) : words;
    // A whole label wins a tie, or the yard could not be told from the stable yard.
    const bool whole = score > 0 && text::join(name) == text::join(text::tokenize(known.place.label));
    if (score > 0) offer(ways, way_to(context, known.place), 2 * score + (whole ? 1 : 0));
  }
  ways.score /= 2;
  return ways.best.empty() ? exits_named(context, words) : ways;
}

}  // namespace hearken::match
