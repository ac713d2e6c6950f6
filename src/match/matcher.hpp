#pragma once

#include <optional>
#include <span>

#include "match/reading.hpp"

namespace hearken::match {

enum class Leniency {
  strict,
  loose,    ///< Noun phrases may take liberties.
  lenient,  ///< A slot may be empty, or hold words that name nothing.
  loose_and_lenient,
};

/// The slot of whoever is given an order.
const lexicon::Slot& actor_slot();

/// The slot that HOW MANY? asks about.
const lexicon::Slot& amount_slot();

/// The best reading of the tokens, among the enabled grammar lines.
std::optional<Reading> best_reading(const Context& context, TokenSpan tokens, Leniency leniency,
                                    Trace::Candidate* trace = nullptr);

/// Whether they are a command as they stand, though it may not be possible now.
inline bool parses(const Context& context, TokenSpan tokens, Leniency leniency = Leniency::strict) {
  return best_reading(context, tokens, leniency).has_value();
}

/// The same, among these lines alone.
std::optional<Reading> best_reading_among(const Context& context, TokenSpan tokens,
                                          std::span<const lexicon::Line> lines, Leniency leniency,
                                          Trace::Candidate* trace = nullptr);

}  // namespace hearken::match
