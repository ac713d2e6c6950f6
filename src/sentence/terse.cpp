#include "sentence/terse.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "sentence/joint.hpp"
#include "text/unicode.hpp"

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
  return verb.is(WordClass::common_verb) && !verb.is({WordClass::forgoing, WordClass::sparing}) &&
         !verb.starts({WordClass::statement, WordClass::hesitation}) &&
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
         (rest.size() == 1 && !info.directions.empty()) ||
         (glossary.names(token.word) && english::owner_in(token.word).empty());
}

bool is_unknown(const Glossary& glossary, const Token& token) {
  return std::ranges::all_of(token.word, text::is_small_letter) && !glossary.words().has(token.word) &&
         !glossary.names(token.word);
}

}  // namespace

Shape shape_of(const Glossary& glossary, TokenSpan tokens) {
  if (tokens.empty() || tokens.size() > longest_terse_command) return Shape::sentence;
  Shape shape = Shape::terse;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (at == 0 ? opens_plainly(glossary, tokens) : goes_on_plainly(glossary, tokens.subspan(at))) continue;
    if (!is_unknown(glossary, tokens[at])) return Shape::sentence;
    shape = Shape::terse_misspelt;
  }
  return shape;
}

}  // namespace hearken::sentence
