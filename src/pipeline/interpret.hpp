#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/draft.hpp"
#include "pipeline/account.hpp"
#include "pipeline/complaints.hpp"

namespace hearken::pipeline {

/// Bytes of the raw line.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// What the pipeline makes of one command.
struct Outcome {
  std::vector<match::Draft> drafts;  ///< Best first; empty if there is a complaint.
  Role worst = Role::used;           ///< In the account of the best.
  std::optional<Complaint> complaint;
  const lexicon::Action* action = nullptr;  ///< Even with a complaint, if the verb was understood.
  std::vector<Repair> repairs;
  Span stumble;  ///< The word that was not known, or was corrected: what OOPS would replace.
  std::vector<std::string>
      one_by_one;                   ///< The commands that a list comes to, where the action takes one thing.
  bool has_unknown_second = false;  ///< The stumble is a second noun, and is now a gap.
};

/// Runs the stages on a command, then the sense check. `earlier` is what was done to the sentence to leave
/// this clause.
Outcome interpret(const Context& context, TokenSpan tokens, const Changes& earlier = {});

/// Reads words as the draft's first gap. Unset if they are no answer to that.
std::optional<Outcome> interpret_answer(const Context& context, Tokens tokens, const match::Draft& draft);

}  // namespace hearken::pipeline
