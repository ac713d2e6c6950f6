#include "english/words.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/routes.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

constexpr Stage irrelevant = Stage::irrelevant_words;

/// The words of a candidate that follow its verb.
struct Clause {
  const Context& context;
  std::string verb;
  std::size_t begin;
};

/// The length of WITH MY LEFT HAND; 0 if the tokens start with no such phrase.
std::size_t body_phrase_at(const Clause& clause, TokenSpan tokens) {
  const Context& context = clause.context;
  // The ON of HIT HIM ON THE NOSE is idle, but not that of PUT RING ON FINGER.
  const bool is_idle = context.is(tokens.front(), WordClass::instrument_preposition) ||
                       (context.is(tokens.front(), WordClass::holding_preposition) &&
                        !context.verb_uses(clause.verb, tokens.front().word));
  if (!is_idle) return 0;
  std::size_t at = 1;
  while (at < tokens.size() &&
         (context.is_determiner(tokens[at]) || context.is(tokens[at], WordClass::body_adjective)))
    ++at;
  const bool is_part = at < tokens.size() && context.is(tokens[at], WordClass::body_part) &&
                       !context.view.names_nearby(tokens[at].word);
  return is_part ? at + 1 : 0;
}

std::size_t idle_phrase_at(const Context& context, TokenSpan tokens) {
  const Token& first = tokens.front();
  // PICK IT BACK UP.
  const bool is_before_particle = tokens.size() > 1 && context.is(tokens[1], WordClass::preposition) &&
                                  !context.is(tokens[1], WordClass::of);
  if (context.is(first, WordClass::back) &&
      (is_before_particle || (tokens.size() == 1 && !context.names(first.word))))
    return 1;
  std::size_t length = context.phrase_at(
      tokens, {WordClass::courtesy, WordClass::filler, WordClass::manner, WordClass::instead});
  if (length == 0 && context.is_only(tokens, {WordClass::interjection, WordClass::courtesy}) &&
      !context.has(tokens, WordClass::yes))
    length = context.phrase_at(tokens, WordClass::interjection);
  if (length != 1) return length;
  if (context.names(first.word) || (context.is(first, WordClass::except) && tokens.size() > 1)) return 0;
  if (tokens.size() == 1) return 1;
  // Before a noun these are more than filler: FIRST KEY, RIGHT LEVER, LAMP AND KEY.
  const bool may_describe = !context.words()[first.word].values.empty() &&
                            !context.is(tokens[1], {WordClass::preposition, WordClass::filler});
  return context.is(first, WordClass::conjunction) || context.names(tokens[1].word) || may_describe ? 0 : 1;
}

void remove_idle_words(const Clause& clause, Candidate& candidate) {
  for (std::size_t at = clause.begin; at < candidate.tokens.size();) {
    // The RIGHT of TO THE RIGHT OF is not filler.
    if (const std::size_t place =
            clause.context.phrase_at(candidate.from(at), {WordClass::locator, WordClass::nearby});
        place > 1 && place > sentence::idle_words_at(clause.context, candidate.from(at))) {
      at += place;
      continue;
    }
    // Nor is the BACK of GO BACK, or the WELL of LOOK INTO WELL.
    const bool awaits_noun = at == clause.begin || (clause.context.is_determiner(candidate.tokens[at - 1]) &&
                                                    !clause.context.is_pronoun(candidate.tokens[at - 1]));
    const bool follows_preposition =
        at > clause.begin &&
        clause.context.is(candidate.tokens[at - 1], {WordClass::preposition, WordClass::conjunction}) &&
        !clause.context.is(candidate.tokens[at - 1], WordClass::particle);
    const bool is_object = (awaits_noun || follows_preposition) && at + 1 == candidate.tokens.size() &&
                           sentence::idle_words_at(clause.context, candidate.from(at)) == 0;
    const std::size_t length = is_object ? 0
                                         : std::max(body_phrase_at(clause, candidate.from(at)),
                                                    idle_phrase_at(clause.context, candidate.from(at)));
    if (length == 0) {
      ++at;
    } else {
      candidate.remove(clause.context, irrelevant, at, at + length, cost::idle_word);
    }
  }
}

/// RINSE IT OFF IN THE SINK.
void remove_inner_particle(const Clause& clause, const Candidate& candidate, Candidates& out) {
  const Context& context = clause.context;
  const Tokens& tokens = candidate.tokens;
  for (std::size_t at = clause.begin + 1; at + 2 < tokens.size(); ++at) {
    if (context.is(tokens[at], WordClass::particle) && context.ends_noun(tokens[at - 1]) &&
        context.is(tokens[at + 1], WordClass::preposition) && !context.is(tokens[at + 1], WordClass::of) &&
        context.verb_uses(clause.verb, tokens[at + 1].word) &&
        !context.lexicon().definitions.states.contains(tokens[at].word)) {
      out.emplace_back(candidate).remove(context, irrelevant, at, at + 1, cost::stray_preposition,
                                         Change::Kind::slip);
      return;
    }
  }
}

/// TURN IT ON FOR THE CAT. With a noun before it, the phrase is read as that noun's.
void remove_last_phrase(const Clause& clause, const Candidate& candidate, Candidates& out) {
  const Context& context = clause.context;
  for (std::size_t at = clause.begin + 1; at + 1 < candidate.tokens.size() && clause.begin > 0; ++at) {
    const Token& before = candidate.tokens[at - 1];
    const bool is_whole = context.is_pronoun(before) ? !context.is_determiner(candidate.tokens[at - 2])
                                                     : context.is(before, WordClass::particle) &&
                                                           context.ends_noun(candidate.tokens[at - 2]);
    const std::size_t length =
        context.phrase_at(candidate.from(at), {WordClass::locator, WordClass::nearby, WordClass::relative});
    if (!is_whole || length == 0 ||
        (length == 1 && context.verb_uses(clause.verb, candidate.tokens[at].word)))
      continue;
    out.emplace_back(candidate).remove(context, irrelevant, at, candidate.tokens.size(),
                                       2 * cost::description, Change::Kind::description);
    return;
  }
}

/// TOUCH UPON THE TAPESTRY, OPEN THE BOX UP. One that the verb has a use for marks a missing noun instead.
void remove_stray_preposition(const Clause& clause, const Candidate& candidate, Candidates& out) {
  const Context& context = clause.context;
  const Tokens& tokens = candidate.tokens;
  if (tokens.size() < clause.begin + 2) return;
  for (const std::size_t at : {clause.begin, tokens.size() - 1}) {
    const Token& word = tokens[at];
    // JUMP AROUND is not JUMP, where the verb has several ways. Nor, perhaps, is DRINK TO.
    const bool has_ways = context.any_line(clause.verb, [](const lexicon::Line& line) {
      return line.elements.size() > 2 && !line.elements[1].slot.choices.empty();
    });
    const bool is_stray = context.is(word, WordClass::stray_preposition) && (!has_ways || at != clause.begin);
    if (!context.is(word, WordClass::preposition) || context.is(word, WordClass::instrument_preposition) ||
        context.is(word, WordClass::negation) || context.verb_uses(clause.verb, word.word)) {
      continue;
    }
    out.emplace_back(candidate).remove(context, irrelevant, at, at + 1, cost::stray_preposition,
                                       is_stray ? Change::Kind::description : Change::Kind::long_shot);
  }
}

}  // namespace

void drop_irrelevant_words(const Context& context, const Candidate& candidate, Candidates& out) {
  Clause clause{context, {}, 0};
  if (!candidate.is_answer) {
    const auto verb = leading_verb(context, candidate);
    if (!verb) return;
    clause.verb = candidate.tokens[*verb].word;
    clause.begin = *verb + 1;
  }
  const std::size_t first = out.size();
  Candidate shorter = candidate;
  remove_stray_preposition(clause, shorter, out);
  remove_idle_words(clause, shorter);
  if (shorter.tokens.size() < candidate.tokens.size()) {
    out.push_back(shorter);
    remove_stray_preposition(clause, shorter, out);
  }
  remove_inner_particle(clause, shorter, out);
  remove_last_phrase(clause, shorter, out);

  // Each version again, with its noun phrases read loosely. A mark that is left would only be in the way.
  if (shorter.tokens.size() > clause.begin && !shorter.tokens.back().is_mark()) {
    const std::size_t last = out.size();
    if (shorter.tokens.size() == candidate.tokens.size()) out.emplace_back(candidate).is_loose = true;
    for (std::size_t at = first; at < last; ++at) {
      Candidate loose = out[at];
      loose.is_loose = true;
      out.push_back(std::move(loose));
    }
  }
  if (!candidate.is_answer) straighten_route(context, candidate, clause.begin - 1, out);
}

}  // namespace hearken::pipeline
