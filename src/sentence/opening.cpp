#include "sentence/opening.hpp"

#include <algorithm>
#include <array>

#include "english/meanings.hpp"
#include "english/words.hpp"

namespace hearken::sentence {
namespace {

/// In tokens, with its determiner and any commas of its own.
constexpr std::size_t longest_address = 12;

std::size_t non_command_length(const Glossary& glossary, TokenSpan tokens) {
  return glossary.phrase_at(tokens, {WordClass::statement, WordClass::question, WordClass::negation,
                                     WordClass::inquiry, WordClass::forgoing});
}

LeadIn listed_lead_in(const Glossary& glossary, TokenSpan tokens) {
  using enum LeadIn::Kind;
  static constexpr std::array<std::pair<WordClass, LeadIn::Kind>, 9> kinds{
      {{WordClass::asking_lead, asking},
       {WordClass::doubtful_lead, doubtful},
       {WordClass::request, request},
       {WordClass::hesitant_lead, hesitant},
       {WordClass::lead, resolve},
       {WordClass::courtesy, idle},
       {WordClass::filler, idle},
       {WordClass::manner, idle},
       {WordClass::interjection, idle}}};
  constexpr WordClasses leading = WordClasses::keys_of(kinds);
  const lexicon::WordInfo& first = glossary.words()[tokens.front().word];
  LeadIn longest;
  for (const auto& [word_class, kind] : kinds) {
    if (!first.starts(leading)) break;
    const std::size_t length = glossary.words().phrase_at(first, tokens, word_class);
    if (length > longest.length) longest = {length, kind};
  }
  const std::size_t subject = glossary.words().phrase_at(first, tokens, WordClass::progressive);
  if (subject > longest.length && subject < tokens.size() && tokens[subject].word.ends_with("ing") &&
      !glossary.verb_behind(tokens[subject].word).empty())
    return {subject, hesitant};
  return longest.length == 0 && english::is_adverb(tokens.front().word) ? LeadIn{1, adverb} : longest;
}

bool may_start_command(const Glossary& glossary, TokenSpan tokens) {
  const Token& first = tokens.front();
  // The I of I. WEST is a command of its own.
  if (first.is_mark()) return first.word.find_first_of(".,;") == std::string::npos;
  if (glossary.names(first.word) && !glossary.is_verb(first.word)) return false;
  return (glossary.starts_command(tokens) && !glossary.is(first, WordClass::preposition)) ||
         !glossary.verb_behind(first.word).empty() || listed_lead_in(glossary, tokens).length > 0 ||
         glossary.phrase_at(tokens, {WordClass::forgoing, WordClass::question}) > 0 ||
         glossary.is_misspelt(first);
}

/// HOB YOUR WHEEL IS BROKEN and HOB? I HAVE NEWS call him, though they have no comma.
std::size_t name_before_remark(const Glossary& glossary, TokenSpan tokens) {
  if (glossary.is_verb(tokens.front().word)) return 0;
  for (std::size_t end = 1; end < tokens.size() && glossary.names(tokens[end - 1].word); ++end) {
    const bool is_marked = tokens[end].is('?') || tokens[end].is('!') || tokens[end].is(':');
    const TokenSpan rest = tokens.subspan(is_marked ? end + 1 : end);
    const std::size_t question = glossary.phrase_at(rest, WordClass::question);
    const bool is_said_to_them =
        glossary.phrase_at(rest, {WordClass::hearer, WordClass::statement}) > 0 || question > 1 ||
        (question == 1 &&
         (!glossary.is(rest.front(), {WordClass::copula, WordClass::auxiliary}) ||
          (rest.size() > 1 && glossary.is(rest[1], {WordClass::statement, WordClass::hearer}))));
    if (is_said_to_them && glossary.is_person(tokens.first(end))) return tokens.size() - rest.size();
  }
  return 0;
}

std::size_t addressee_length(const Glossary& glossary, TokenSpan tokens) {
  tokens = tokens.first(std::min(tokens.size(), longest_address));
  const auto first_comma =
      static_cast<std::size_t>(std::ranges::find(tokens, ",", &Token::word) - tokens.begin());
  if (first_comma == 0 || glossary.direction_at(tokens).length == first_comma) return 0;
  if (first_comma == tokens.size()) return name_before_remark(glossary, tokens);

  // 2.GUARD and THE SECOND GUARD are names too.
  std::size_t name = 0;
  while (name + 1 < first_comma &&
         (glossary.is_determiner(tokens[name]) || tokens[name].kind != Token::Kind::word ||
          glossary.words().ordinal(tokens[name])))
    ++name;
  // From the last comma, since a name may hold one of its own.
  for (std::size_t comma = tokens.size(); comma-- > first_comma;) {
    if (tokens[comma].is(',') && glossary.is_person(tokens.subspan(name, comma - name))) return comma + 1;
  }
  const TokenSpan words = tokens.subspan(name, first_comma - name);
  const auto is_misspelt = [&](const Token& token) { return glossary.is_misspelt(token); };
  const bool is_pronoun =
      words.size() == 1 && glossary.is(words.front(), {WordClass::him, WordClass::her, WordClass::self});
  return is_pronoun || std::ranges::all_of(words, is_misspelt) ? first_comma + 1
                                                               : name_before_remark(glossary, tokens);
}

/// DON'T, or the STOP of STOP HITTING HIM.
std::size_t forgoing_at(const Glossary& glossary, TokenSpan tokens) {
  const std::size_t length = glossary.phrase_at(tokens, WordClass::forgoing);
  if (length != 1 || !glossary.is_verb(tokens.front().word)) return length;
  return tokens.size() > 1 && tokens[1].word.ends_with("ing") && !glossary.names(tokens[1].word) ? 1 : 0;
}

/// The words up to the first mark or AND, which are all that the mood depends on.
TokenSpan first_stretch(const Glossary& glossary, TokenSpan tokens) {
  const auto ends = [&](const Token& token) {
    return (token.is_mark() && !text::is_quote(token)) ||
           glossary.is(token, {WordClass::conjunction, WordClass::then, WordClass::contrast});
  };
  return {tokens.begin(), std::find_if(tokens.begin() + 1, tokens.end(), ends)};
}

/// LEAVE THE PEAR ALONE, KEEP THE DOOR SHUT.
bool leaves_as_it_is(const Glossary& glossary, TokenSpan words) {
  if (words.size() < 3 || !glossary.is(words.front(), WordClass::sparing)) return false;
  for (std::size_t at = 2; at < words.size(); ++at) {
    const TokenSpan rest = words.subspan(at);
    const std::size_t length = glossary.words()[rest.front().word].states.empty()
                                   ? glossary.phrase_at(rest, WordClass::unchanged)
                                   : 1;
    if (length > 0 && glossary.is_only(rest.subspan(length), {WordClass::filler, WordClass::courtesy}))
      return true;
  }
  return false;
}

/// THE DOOR IS LOCKED and THAT PEAR LOOKS TASTY, but not THE KEY THAT IS RUSTY.
bool has_own_subject(const Glossary& glossary, TokenSpan words) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    const Token& word = words[at];
    if (glossary.is(word, WordClass::relative)) return false;
    if (glossary.is(word, {WordClass::copula, WordClass::auxiliary, WordClass::reporting}) &&
        !glossary.names(word.word))
      return true;
    if (word.word.ends_with('s') && glossary.ends_noun(words[at - 1]) && !glossary.names(word.word) &&
        !glossary.verb_behind(word.word).empty())
      return true;
  }
  return false;
}

Mood mood_of(const Glossary& glossary, TokenSpan tokens) {
  if (tokens.empty()) return Mood::aside;
  const TokenSpan words = first_stretch(glossary, tokens);
  const Token& first = words.front();
  // I'D LIKE A LOOK AT IT.
  const std::size_t light = glossary.phrase_at(words, WordClass::light_verb);
  if (light > 1 && light + 1 < words.size() && glossary.is(words[light], WordClass::any) &&
      std::ranges::any_of(words.subspan(light + 1), [&](const Token& word) {
        return glossary.is(word, WordClass::common_verb) && !glossary.names(word.word);
      }))
    return Mood::order;
  if (const std::size_t length = glossary.phrase_at(
          words, {WordClass::statement, WordClass::question, WordClass::negation, WordClass::inquiry});
      length > 0) {
    // I and NO are commands when they stand alone.
    const bool stands_alone =
        tokens.size() == 1 || (words.size() == 1 && !glossary.is(first, WordClass::negation));
    if (stands_alone && glossary.is_verb(first.word)) return Mood::order;
    const bool asks = glossary.phrase_at(words, {WordClass::question, WordClass::inquiry}) == length;
    return asks ? Mood::question : Mood::remark;
  }
  if (glossary.starts_command(words)) {
    return words.size() > 1 && glossary.is(words[1], WordClass::copula) ? Mood::remark : Mood::order;
  }
  if (first.word.ends_with("ing") && !glossary.names(first.word) &&
      !glossary.is(first, WordClass::preposition) && !glossary.verb_behind(first.word).empty())
    return has_own_subject(glossary, words) ? Mood::remark : Mood::order;
  if (has_own_subject(glossary, words)) return Mood::remark;
  return starts_with_unknown_verb(glossary, words) ? Mood::order : Mood::fragment;
}

}  // namespace

std::size_t idle_words_at(const Glossary& glossary, TokenSpan tokens) {
  return glossary.phrase_at(tokens, {WordClass::courtesy, WordClass::filler, WordClass::manner});
}

bool starts_with_unknown_verb(const Glossary& glossary, TokenSpan tokens) {
  if (tokens.size() < 2 || tokens.front().kind != Token::Kind::word) return false;
  const Token& first = tokens.front();
  const lexicon::WordInfo& info = glossary.words()[first.word];
  if (info.is_function_word || !info.values.empty() || glossary.names(first.word)) return false;
  const bool takes_object = glossary.is_determiner(tokens[1]) || glossary.is_pronoun(tokens[1]);
  if (info.is({WordClass::half, WordClass::vague, WordClass::other, WordClass::likewise})) return false;
  if (glossary.is_misspelt(first)) return takes_object;
  const english::Meanings meanings{first.word};
  return meanings.can_be_verb() &&
         (takes_object || (glossary.names(tokens[1].word) && !meanings.can_be_adjective()));
}

LeadIn lead_in_at(const Glossary& glossary, TokenSpan tokens) {
  if (tokens.empty()) return {};
  const LeadIn lead = listed_lead_in(glossary, tokens);
  if (lead.length == 0 || lead.length == tokens.size() || non_command_length(glossary, tokens) > lead.length)
    return {};
  // UP AND DOWN is idle only after a verb.
  if (glossary.direction_at(tokens).length > 0) return {};
  // START leads in to OPENING THE DOOR, but is the verb of START ENGINE. CAN I and HOW DO I may open a
  // question.
  const std::string& first = tokens.front().word;
  const bool has_other_use = glossary.is_verb(first)
                                 ? lead.length == 1 || tokens[lead.length - 1].word == "to"
                                 : lead.length == 1 && glossary.names(first);
  const bool may_be_question =
      lead.kind == LeadIn::Kind::asking && glossary.phrase_at(tokens, WordClass::question) > 0;
  const TokenSpan rest = tokens.subspan(lead.length);
  if (may_be_question)
    return may_start_command(glossary, rest) || starts_with_unknown_verb(glossary, rest) ? lead : LeadIn{};
  // WE MIGHT NEED IT is a remark. GO TO LISBON is no slip for GO TO LISTEN, nor does GO lead in to BACK.
  if (glossary.phrase_at(tokens, WordClass::statement) == lead.length && !may_start_command(glossary, rest))
    return {};
  const bool is_doubly_unsure = glossary.is(tokens.front(), WordClass::common_verb) && first.size() > 1 &&
                                (glossary.is_misspelt(rest.front()) ||
                                 glossary.is(rest.front(), {WordClass::conjunction, WordClass::then}) ||
                                 glossary.phrase_at(rest, {WordClass::route, WordClass::back}) > 0 ||
                                 glossary.direction_at(rest).length > 0);
  // OK THIS IS CREEPY does not say yes.
  if (glossary.is(tokens.front(), WordClass::yes) && glossary.phrase_at(rest, WordClass::statement) > 1)
    return lead;
  return has_other_use && (is_doubly_unsure || !may_start_command(glossary, rest)) ? LeadIn{} : lead;
}

Opening opening_of(const Glossary& glossary, TokenSpan tokens) {
  Opening opening;
  if (!tokens.empty()) opening.verb = opening.addressee = addressee_length(glossary, tokens);
  while (opening.verb < tokens.size()) {
    const TokenSpan rest = tokens.subspan(opening.verb);
    const LeadIn lead = rest.front().is_mark() ? LeadIn{1} : lead_in_at(glossary, rest);
    const std::size_t forgoing = forgoing_at(glossary, rest);
    if (lead.length == 0 && forgoing == 0) break;
    opening.negated = opening.negated || forgoing >= lead.length;
    opening.lead = std::max(opening.lead, lead.kind);
    opening.verb += std::max(lead.length, forgoing);
  }
  const TokenSpan rest = tokens.subspan(opening.verb);
  opening.mood = mood_of(glossary, rest);
  if (opening.mood == Mood::order && leaves_as_it_is(glossary, first_stretch(glossary, rest)))
    opening.negated = true;
  return opening;
}

}  // namespace hearken::sentence
