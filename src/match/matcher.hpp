#pragma once

#include <optional>
#include <span>

#include "match/reading.hpp"

namespace hearken::match {

enum class Leniency {
  strict,
  lenient,  ///< A slot may also be empty, or hold words that name nothing.
};

/// The slot of whoever is given an order.
const lexicon::Slot& actor_slot();

/// The best reading of the tokens, among the enabled grammar lines.
std::optional<Reading> best_reading(const Context& context, TokenSpan tokens, Leniency leniency,
                                    Trace::Candidate* trace = nullptr);

/// The same, among these lines alone.
std::optional<Reading> best_reading_among(const Context& context, TokenSpan tokens,
                                          std::span<const lexicon::Line> lines, Leniency leniency,
                                          Trace::Candidate* trace = nullptr);

}  // namespace hearken::match
