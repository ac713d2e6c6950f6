#include "sentence/terse.hpp"

#include "sentence/joint.hpp"

namespace hearken::sentence {
namespace {

constexpr std::size_t longest_terse_command = 8;

/// A class gives a sentence its shape unless it is known not to. Whether TO starts a purpose is asked apart.
constexpr WordClasses shaping = [] {
  using enum WordClass;
  return WordClasses::all_but({article,
                               preposition,
                               holding_preposition,
                               stray_preposition,
                               instrument_preposition,
                               particle,
                               route,
                               toward,
                               inward,
                               locator,
                               nearby,
                               containing,
                               part,
                               of,
                               purpose,
                               back,
                               unchanged,
                               body_part,
                               body_adjective,
                               title,
                               man,
                               woman,
                               mass_noun,
                               distinguishing,
                               common_verb});
}();

bool opens_plainly(const Glossary& glossary, TokenSpan tokens) {
  const lexicon::WordInfo& verb = glossary.words()[tokens.front().word];
  if (tokens.size() == 1) return verb.is(WordClass::common_verb) || !verb.directions.empty();
  return verb.is(WordClass::common_verb) && !verb.starts({WordClass::statement, WordClass::hesitation}) &&
         glossary.words().phrase_at(verb, tokens, shaping) <= 1;
}

bool goes_on_plainly(const Glossary& glossary, TokenSpan rest) {
  const Token& token = rest.front();
  const lexicon::WordInfo& info = glossary.words()[token.word];
  if (rest.size() == 1 && info.is({WordClass::it, WordClass::them, WordClass::him, WordClass::all}))
    return true;
  if (token.kind != Token::Kind::word || info.number || glossary.words().phrase_at(info, rest, shaping) > 0)
    return false;
  if (info.starts(WordClass::purpose) && joint_at(glossary, rest).link != Link::none) return false;
  return info.is({WordClass::article, WordClass::preposition}) ||
         (rest.size() == 1 && !info.directions.empty()) || glossary.names(token.word);
}

}  // namespace

bool is_terse(const Glossary& glossary, TokenSpan tokens) {
  if (tokens.empty() || tokens.size() > longest_terse_command || !opens_plainly(glossary, tokens))
    return false;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (!goes_on_plainly(glossary, tokens.subspan(at))) return false;
  }
  return true;
}

}  // namespace hearken::sentence
