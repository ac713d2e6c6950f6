#pragma once

#include <span>
#include "session/clauses.hpp"

namespace hearken::session {

// The words of one order, where the clause alone does not give them.

/// OPEN THE OVEN, TILDA is an order to her, though X THE OVEN, TILDA is a list.
Tokens with_addressee_first(const Context& context, const Clause& clause);

/// The order in BEFORE GOING UP or AFTER YOU TAKE THE PEAR; empty if it is only a time, as in BEFORE IT
/// GETS DARK.
Tokens order_in_timed(const Context& context, const Clause& clause);

/// TAKE AND EAT THE PEAR; TAKE THE PEAR AND EAT.
/// `clauses` start with this one, and `last` is the order before it.
Tokens with_shared_object(const Context& context, std::span<const Clause> clauses, Tokens tokens,
                          TokenSpan last);

/// SELL THE WATCH AND KEEP THE RING.
bool keeps_what_is_carried(const Context& context, const Clause& clause);

/// FREE SNEAKERS! TAKE THEM does not free them.
bool only_looks_like_order(const Context& context, const Clause& clause, const Clause* next);

}  // namespace hearken::session
