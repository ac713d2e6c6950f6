#include <algorithm>

#include "match/noun_phrase.hpp"
#include "match/ways.hpp"
#include "pipeline/account.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/idioms.hpp"
#include "pipeline/inquiries.hpp"
#include "pipeline/routes.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

using lexicon::Element;
using lexicon::Line;

Candidate with_word(const Context& context, Candidate candidate, std::size_t at, std::string_view word,
                    Change::Kind kind) {
  candidate.replace(context, Stage::insertion, at, at, {word}, cost::inserted_word, kind);
  return candidate;
}

void insert_verb(const Context& context, const Candidate& candidate, std::size_t at, Duty duty,
                 Candidates& out) {
  if (const std::string_view verb = context.verb_for(duty); !verb.empty()) {
    out.push_back(with_word(context, candidate, at, verb, Change::Kind::chat));
  }
}

/// Whether a verb that we do not know was taken for a slip in a name: STAY STATUE for the stag statue.
bool may_have_lost_its_verb(const Candidate& candidate, std::size_t at, std::size_t end) {
  return end - at > 1 && candidate.has(Change::Kind::long_shot) &&
         candidate.changes.front().repair.begin == candidate.tokens[at].begin;
}

/// A bare noun is examined; a bare exit or place is gone to.
void insert_before_noun(const Context& context, const Candidate& candidate, std::size_t at, Candidates& out) {
  std::size_t end = candidate.tokens.size();
  if (end > at + 1 && context.is(candidate.tokens.back(), WordClass::courtesy)) --end;
  if (at >= end || context.is(candidate.tokens[at], {WordClass::question, WordClass::negation}) ||
      may_have_lost_its_verb(candidate, at, end))
    return;
  const TokenSpan words = candidate.from(at).first(end - at);

  match::NounReader reader{context, words};
  const match::NounPhrase* phrase = reader.phrase(0, words.size());
  const auto is_name = [&](const Token& token) {
    return context.names(token.word) || context.is(token, WordClass::self);
  };
  const bool is_noun = phrase != nullptr && std::ranges::any_of(words, is_name);
  const bool is_here = is_noun && !phrase->members.front().things.empty() &&
                       scene::in_scope(phrase->members.front().things.front().thing.at);
  if (!is_here && !match::places_named(context, words).best.empty()) {
    insert_verb(context, candidate, at, Duty::go, out);
  } else if (is_here || (is_noun && !context.is_verb(words.front().word))) {
    if (context.settings.exact_people && is_here && phrase->members.front().things.front().thing.is("person"))
      return;
    insert_verb(context, candidate, at, Duty::examine, out);
  }
}

void apply_rewrites(const Context& context, const Candidate& candidate, std::size_t at, Candidates& out) {
  const TokenSpan words = candidate.from(at);
  const std::string joined = text::join(words);
  for (const lexicon::Rewrite& rewrite : context.lexicon().rewrites.from_first_to_fit(joined)) {
    const std::optional<Tokens> rewritten = rewrite.apply(words, joined);
    if (!rewritten) continue;
    Candidate& result = out.emplace_back(candidate);
    result.reword(context, Stage::insertion, at, *rewritten, cost::inserted_word, Change::Kind::chat);
    for (const Token& word : words) {
      const auto is_kept = [&](const Token& each) {
        return each.begin == word.begin && each.end == word.end;
      };
      if (word.is_mark() || std::ranges::any_of(*rewritten, is_kept) || rewrite.spells_out(word.word))
        continue;
      if (!context.is_determiner(word) && sentence::idle_words_at(context, {&word, 1}) == 0)
        record(result.changes, {Change::Kind::unread, repair_of(context, Stage::insertion, {&word, 1})});
    }
    return;
  }
}

bool takes_things(const Element& element) {
  return element.is_slot() && element.slot.type == Slot::Type::thing;
}

void add_once(std::vector<std::string_view>& words, std::string_view word) {
  if (!text::contains(words, word)) words.push_back(word);
}

/// The prepositions that a verb's lines put in each place where players leave one out.
struct Prepositions {
  std::vector<std::string_view> after_verb;
  std::vector<std::string_view> between_nouns;
  std::vector<std::string_view> before_topic;
};

Prepositions prepositions_of(const Context& context, std::string_view verb) {
  Prepositions found;
  bool takes_noun_directly = false;
  for (const Line* line : context.words()[verb].lines) {
    const lexicon::Elements& elements = line->elements;
    if (!context.enables(*line) || elements.size() < 2) continue;
    takes_noun_directly = takes_noun_directly || takes_things(elements[1]);
    if (elements.size() == 3 && !elements[1].is_slot() && takes_things(elements[2]))
      add_once(found.after_verb, elements[1].words.front());
    if (elements.size() != 4 || !takes_things(elements[1]) || elements[2].is_slot()) continue;
    if (takes_things(elements[3])) add_once(found.between_nouns, elements[2].words.front());
    if (elements[1].slot.prefers_person() && elements[3].slot.type == Slot::Type::topic &&
        found.before_topic.empty())
      found.before_topic.emplace_back(elements[2].words.front());
  }
  if (takes_noun_directly) found.after_verb.clear();
  return found;
}

bool may_be_person(const match::NounPhrase& phrase) {
  return std::ranges::any_of(phrase.members.back().things,
                             [](const match::Named& named) { return named.thing.is("person"); });
}

/// Whether the phrase ends on an adjective, as BRASS does in BRASS LANTERN.
bool is_only_described(const match::NounPhrase& phrase, const Token& last) {
  return std::ranges::all_of(phrase.members.back().things, [&](const match::Named& named) {
    const scene::Term* term = scene::term_for(named.thing, last.word);
    return term != nullptr && term->weight < scene::name_weight && !named.thing.is("person") &&
           !named.whole_label;
  });
}

void insert_prepositions(const Context& context, const Candidate& candidate, std::size_t verb,
                         Candidates& out) {
  const Tokens& tokens = candidate.tokens;
  const Prepositions prepositions = prepositions_of(context, tokens[verb].word);
  const auto starts_noun = [&](std::size_t at) {
    return context.starts_noun(tokens[at]) ||
           (tokens[at].kind == Token::Kind::number && at + 1 < tokens.size() && tokens[at + 1].is('.'));
  };
  if (verb + 1 < tokens.size() && starts_noun(verb + 1)) {
    for (const std::string_view word : prepositions.after_verb)
      out.push_back(with_word(context, candidate, verb + 1, word, Change::Kind::slip));
  }

  match::NounReader reader{context, tokens};
  for (std::size_t at = verb + 2; at < tokens.size(); ++at) {
    if (tokens[at].is_mark() || context.is(tokens[at], WordClass::preposition) ||
        (prepositions.before_topic.empty() && !starts_noun(at)))
      continue;
    // Only where the first noun is over: BRASS KEY is not BRASS WITH KEY.
    const match::NounPhrase* first = reader.phrase(verb + 1, at);
    if (first == nullptr || reader.phrase(verb + 1, at + 1) != nullptr ||
        is_only_described(*first, tokens[at - 1]))
      continue;
    if (may_be_person(*first) && sentence::idle_words_at(context, candidate.from(at)) == 0) {
      for (const std::string_view word : prepositions.before_topic)
        out.push_back(with_word(context, candidate, at, word, Change::Kind::slip));
    }
    if (!starts_noun(at)) continue;
    out.push_back(with_word(context, candidate, at, context.lexicon().word_for(WordClass::conjunction),
                            Change::Kind::long_shot));
    for (const std::string_view word : prepositions.between_nouns) {
      out.push_back(with_word(context, candidate, at, word, Change::Kind::preposition));
    }
  }
}

void answer_inquiry(const Context& context, const Candidate& candidate, Candidates& out) {
  const std::optional<Inquiry> inquiry =
      candidate.has(Change::Kind::long_shot) ? std::nullopt : inquiry_in(context, candidate.tokens);
  if (!inquiry) return;
  out.emplace_back(candidate).reword(context, Stage::insertion, 0, inquiry->command, cost::inquiry,
                                     inquiry->action->looks ? Change::Kind::chat
                                     : inquiry->is_offer    ? Change::Kind::long_shot
                                                            : Change::Kind::qualm);
}

void undo_idioms(const Context& context, const Candidate& candidate, const sentence::Opening& opening,
                 Candidates& out) {
  const auto add = [&](std::size_t at, const std::optional<Tokens>& plain, Change::Kind kind) {
    if (plain) out.emplace_back(candidate).reword(context, Stage::insertion, at, *plain, cost::idiom, kind);
  };
  // GIVE HIM A BREAK is not to break him.
  add(opening.verb, without_light_verb(context, candidate.from(opening.verb)), Change::Kind::hesitancy);
  for (const auto plain_form : {with_front_phrase_last, with_exception_beside_all})
    add(opening.verb, plain_form(context, candidate.from(opening.verb)), Change::Kind::chat);
  if (opening.addressee == 0 && opening.mood == sentence::Mood::order)
    add(0, with_last_name_first(context, candidate.tokens), Change::Kind::slip);
}

/// KEEPER OPEN THE BOX.
void insert_comma_after_person(const Context& context, const Candidate& candidate, Candidates& out) {
  match::NounReader reader{context, candidate.tokens};
  for (std::size_t at = 1; at < candidate.tokens.size() && context.names(candidate.tokens[at - 1].word);
       ++at) {
    const match::NounPhrase* phrase =
        context.starts_command(candidate.from(at)) ? reader.phrase(0, at) : nullptr;
    if (phrase == nullptr || context.is_verb(candidate.tokens.front().word)) continue;
    if (may_be_person(*phrase)) out.push_back(with_word(context, candidate, at, ",", Change::Kind::slip));
  }
}

}  // namespace

void insert_omitted_words(const Context& context, const Candidate& candidate, Candidates& out) {
  if (candidate.is_answer) return;
  if (candidate.tokens.empty()) {
    // A line of nothing but marks is more likely a slip than a wish to let a turn pass.
    if (candidate.changes.empty()) insert_verb(context, candidate, 0, Duty::wait, out);
    return;
  }
  insert_before_noun(context, candidate, 0, out);
  insert_comma_after_person(context, candidate, out);
  const sentence::Opening opening = sentence::opening_of(context, candidate.tokens);
  const std::size_t verb = opening.verb;
  if (verb == candidate.tokens.size()) return;
  apply_rewrites(context, candidate, 0, out);
  if (verb > 0 && !opening.negated) apply_rewrites(context, candidate, verb, out);
  answer_inquiry(context, candidate, out);
  if (!opening.negated) undo_idioms(context, candidate, opening, out);
  if (!opening.may_be_command()) return;
  const auto is_idle = [&](const Token& token) {
    return (sentence::idle_words_at(context, {&token, 1}) == 1 ||
            context.is(token, WordClass::interjection)) &&
           !context.names(token.word);
  };
  if (verb > 0 && std::ranges::all_of(candidate.from(0).first(verb), is_idle))
    insert_before_noun(context, candidate, verb, out);
  insert_prepositions(context, candidate, verb, out);
  offer_destination(context, candidate, verb, out);
}

}  // namespace hearken::pipeline
