#include "sentence/joint.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "english/words.hpp"

namespace hearken::sentence {
namespace {

struct Linker {
  std::size_t length = 0;
  Link link = Link::none;
};

bool is_pause(const Token& token) {
  static constexpr std::array<std::string_view, 7> pauses{",", ":", "-", "–", "—", "(", ")"};
  return token.is_mark() && text::contains(pauses, token.word);
}

Linker longest_linker(const Glossary& glossary, TokenSpan tokens) {
  static constexpr auto links =
      std::to_array<std::pair<WordClass, Link>>({{WordClass::conjunction, Link::addition},
                                                 {WordClass::contrast, Link::contrast},
                                                 {WordClass::result, Link::result},
                                                 {WordClass::then, Link::sequence},
                                                 {WordClass::alternative, Link::alternative},
                                                 {WordClass::hesitation, Link::hesitation},
                                                 {WordClass::sooner, Link::sooner},
                                                 {WordClass::otherwise, Link::otherwise},
                                                 {WordClass::correction, Link::correction},
                                                 {WordClass::reason, Link::reason},
                                                 {WordClass::purpose, Link::purpose},
                                                 {WordClass::instead_of, Link::instead_of},
                                                 {WordClass::before, Link::before},
                                                 {WordClass::after, Link::after},
                                                 {WordClass::condition, Link::condition},
                                                 {WordClass::unless, Link::unless}});
  const lexicon::WordInfo& first = glossary.words()[tokens.front().word];
  Linker longest;
  constexpr WordClasses linking = WordClasses::keys_of(links);
  if (!first.starts(linking)) return longest;
  for (const auto& [word_class, link] : links) {
    const std::size_t length = glossary.words().phrase_at(first, tokens, word_class);
    if (length > longest.length) longest = {length, link};
  }
  return longest;
}

/// The TO of OPEN IT TO SEE, but not of GO TO RING, where there is a ring.
bool starts_purpose(const Glossary& glossary, TokenSpan rest) {
  if (rest.empty() ||
      (glossary.words()[rest.front().word].is_function_word && !glossary.is(rest.front(), WordClass::lead)))
    return false;
  if (glossary.names(rest.front().word))
    return glossary.is_verb(rest.front().word) && rest.size() > 1 &&
           (glossary.is_determiner(rest[1]) || glossary.is_pronoun(rest[1]));
  if (glossary.is(rest.front(), {WordClass::common_verb, WordClass::inquiry, WordClass::copula})) return true;
  const english::Meanings meanings{rest.front().word};
  if (rest.size() == 1 || rest[1].is_mark())
    return glossary.is_verb(rest.front().word) && !meanings.is_physical();
  if (glossary.is_determiner(rest[1]) || glossary.is_pronoun(rest[1]))
    return meanings.can_be_verb() || glossary.is_verb(rest.front().word);
  return meanings.can_be_verb() && !meanings.can_be_adjective() &&
         (!meanings.is_physical() || glossary.is_verb(rest.front().word));
}

/// Whether a clause of its own follows, as it does not in BEFORE THE ALTAR or AS A WEAPON.
bool starts_clause(const Glossary& glossary, TokenSpan rest) {
  const Opening opening = opening_of(glossary, rest);
  return opening.mood == Mood::remark || opening.mood == Mood::order || opening.negated;
}

/// The NO of NO, THE LAMP takes something back; that of NO RUSH does not.
bool corrects(const Glossary& glossary, TokenSpan rest) {
  return rest.empty() || rest.front().is_mark() || glossary.starts_noun(rest.front()) ||
         glossary.starts_command(rest) || glossary.is(rest.front(), WordClass::preposition) ||
         glossary.words().number(rest.front()) ||
         glossary.phrase_at(
             rest, {WordClass::correction, WordClass::hesitation, WordClass::retraction, WordClass::statement,
                    WordClass::lead, WordClass::filler, WordClass::forgoing}) > 0;
}

Linker linker_at(const Glossary& glossary, TokenSpan tokens) {
  const Token& first = tokens.front();
  if (is_full_stop(first)) return {1, Link::stop};
  if (is_pause(first)) return {1, Link::pause};
  const Linker linker = longest_linker(glossary, tokens);
  if (linker.length == 0 || glossary.words().long_phrase_at(tokens) > linker.length) return {};
  if (linker.length > 1) return linker;

  const TokenSpan rest = tokens.subspan(1);
  const bool is_preposition = glossary.is(first, WordClass::preposition);
  // The NO of NO. 5 WRENCH takes nothing back.
  const bool is_name = linker.link == Link::correction ? !rest.empty() && glossary.is_name(tokens.first(2))
                                                       : glossary.names(first.word);
  if (linker.link > Link::addition && is_name) return {};
  switch (linker.link) {
    case Link::purpose:
      return !is_preposition || starts_purpose(glossary, rest) ? linker : Linker{};
    case Link::reason:
    case Link::before:
    case Link::after:
      return starts_clause(glossary, rest) ? linker : Linker{};
    case Link::correction:
      // PULL THE UPPER LEVER *LOWER, but not *BOWS*.
      if (first.is_mark())
        return !rest.empty() && touching(first, rest.front()) &&
                       std::ranges::find(rest, first.word, &Token::word) == rest.end()
                   ? linker
                   : Linker{};
      return !glossary.is(first, WordClass::negation) || corrects(glossary, rest) ? linker : Linker{};
    case Link::hesitation:
      // WAIT is a command too, and is a hesitation only on the way to something else.
      return !glossary.is_verb(first.word) ||
                     (glossary.phrase_at(rest, WordClass::statement) > 0 && rest.size() > 1) ||
                     (rest.size() > 1 && is_pause(rest.front()) && !glossary.is_direction(rest.subspan(1, 1)))
                 ? linker
                 : Linker{};
    default:
      return linker;
  }
}

/// The WELL of WELL, ACTUALLY THE MATCHES.
std::size_t chat_before_correction(const Glossary& glossary, TokenSpan tokens) {
  const std::size_t length = glossary.phrase_at(tokens, WordClass::interjection);
  const TokenSpan rest{std::ranges::find_if_not(tokens.subspan(length), &Token::is_mark), tokens.end()};
  const Link next = length == 0 || rest.empty() ? Link::none : linker_at(glossary, rest).link;
  return (next == Link::correction || next == Link::hesitation) &&
                 !glossary.is(tokens.front(), WordClass::common_verb)
             ? length
             : 0;
}

}  // namespace

bool is_full_stop(const Token& token) {
  return token.is_mark() && token.word.find_first_of(".;!?") != std::string::npos;
}

std::size_t retraction_at(const Glossary& glossary, TokenSpan tokens) {
  const std::size_t length = glossary.phrase_at(tokens, WordClass::retraction);
  if (length == 0 || length == tokens.size()) return length;
  const TokenSpan rest = tokens.subspan(length);
  const bool is_over =
      rest.front().is_mark() ||
      glossary.is_only(rest, {WordClass::filler, WordClass::interjection, WordClass::courtesy}) ||
      (length > 1 && glossary.phrase_at(tokens, WordClass::forgoing) < length &&
       (glossary.starts_command(rest) ||
        glossary.phrase_at(rest, {WordClass::lead, WordClass::statement}) > 0));
  return is_over ? length : 0;
}

Joint joint_at(const Glossary& glossary, TokenSpan tokens) {
  Joint joint;
  std::size_t length = 0;
  while (length < tokens.size() && !joint.subordinates() &&
         retraction_at(glossary, tokens.subspan(length)) == 0) {
    auto [more, link] = linker_at(glossary, tokens.subspan(length));
    if (more == 0 && length > 0) more = chat_before_correction(glossary, tokens.subspan(length));
    if (more == 0) break;
    length += more;
    joint.link = std::max(joint.link, link);
    joint.corrects = joint.corrects || link == Link::correction;
    joint.is_marked =
        joint.is_marked || (link != Link::none && link <= Link::addition) || link == Link::sequence;
    joint.starts_afresh = joint.starts_afresh || (link >= Link::stop && link <= Link::sequence);
  }
  joint.tokens = tokens.first(length);
  return joint;
}

Joint opening_joint_at(const Glossary& glossary, TokenSpan tokens) {
  std::size_t idle = 0;
  while (idle < tokens.size()) {
    const TokenSpan rest = tokens.subspan(idle);
    Joint joint = joint_at(glossary, rest);
    if (joint.link >= Link::correction && !rest.front().is_mark() && joint.tokens.size() < rest.size() &&
        lead_in_at(glossary, rest).length <= joint.tokens.size()) {
      joint.tokens = tokens.first(idle + joint.tokens.size());
      joint.is_marked = false;
      return joint;
    }
    const LeadIn lead = rest.front().is_mark() ? LeadIn{1} : lead_in_at(glossary, rest);
    if (lead.length == 0 || lead.kind != LeadIn::Kind::idle) break;
    idle += lead.length;
  }
  return {};
}

}  // namespace hearken::sentence
