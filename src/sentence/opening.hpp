#pragma once

#include <cstddef>

#include "sentence/glossary.hpp"

namespace hearken::sentence {

enum class Mood {
  order,
  question,
  remark,
  fragment,    ///< It has no verb: THE BLUE ONE.
  aside,       ///< OOH NICE.
  retraction,  ///< NEVER MIND.
};

/// Words that only lead up to a verb.
struct LeadIn {
  /// From the surest to the least sure that the player wants it done.
  enum class Kind {
    idle,      ///< PLEASE, OOH, QUICKLY.
    resolve,   ///< I WANT TO.
    request,   ///< COULD YOU.
    hesitant,  ///< I SHOULD.
    doubtful,  ///< CAN I.
    adverb,    ///< One that is not known to be harmless, such as NEARLY.
    asking,    ///< HOW DO I.
  };
  std::size_t length = 0;
  Kind kind = Kind::idle;
};

/// How a clause starts: KEEPER, / COULD YOU PLEASE / OPEN THE BOX.
struct Opening {
  std::size_t addressee = 0;  ///< The tokens of a name, with the mark after it.
  std::size_t verb = 0;       ///< Where the verb should be, after any lead-in or negation.
  Mood mood = Mood::order;
  bool negated = false;
  LeadIn::Kind lead = LeadIn::Kind::idle;  ///< The least sure of its lead-ins.

  /// Whether repairs could make a command of it.
  bool may_be_command() const { return !negated && mood != Mood::question && mood != Mood::remark; }
};

Opening opening_of(const Glossary& glossary, TokenSpan tokens);

LeadIn lead_in_at(const Glossary& glossary, TokenSpan tokens);

/// The length of the courtesy, filler or harmless adverb that the tokens start with; 0 for none.
std::size_t idle_words_at(const Glossary& glossary, TokenSpan tokens);

/// Whether the tokens start with what is likely a verb that the game lacks, and then its object.
bool starts_with_unknown_verb(const Glossary& glossary, TokenSpan tokens);

}  // namespace hearken::sentence
