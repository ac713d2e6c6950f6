#pragma once

#include "session/clauses.hpp"

namespace hearken::session {

// Whether a remark beside an order is only chat.

/// How much a remark may tell against the order that follows it.
Change::Kind weight_before(const Context& context, const Clause& clause, const Clause& after);

/// The same, for the order before it.
Change::Kind weight_after(const Context& context, const Clause& clause, TokenSpan order, bool is_correcting);

}  // namespace hearken::session
