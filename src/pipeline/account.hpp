#pragma once

// No harmful guess. The sentence reader, the stages and the rewrites may propose anything. The account gives
// each word that they dropped or changed a role, and is the only judge of how sure a reading is.

#include <optional>
#include <string>
#include <vector>

#include "match/draft.hpp"
#include "pipeline/change.hpp"

namespace hearken::pipeline {

/// What a typed word did for the command, from the most to the least reassuring.
enum class Role {
  used,
  idle,
  guess,            ///< A risky action is confirmed first.
  doubt,            ///< So is a costly one.
  unexplained,      ///< So is any that does more than look.
  proposal,         ///< Any action is.
  at_odds,          ///< The reading is refused, and the player is told what there is.
  changes_meaning,  ///< The reading is refused.
};

std::string_view to_string(Role role);

struct Account {
  struct Entry {
    std::size_t begin = 0;  ///< In bytes of the line.
    std::size_t end = 0;
    Role role = Role::used;
    std::optional<scene::Thing> thing{};  ///< What the words are at odds with.
  };

  std::vector<Entry> entries;  ///< For the words that were not simply used.
  Role worst = Role::used;

  bool refuses() const { return worst >= Role::at_odds; }
  const Entry& worst_entry() const;
};

/// `tokens` are those that the reading was made of, after the changes.
Account account_for(const match::Context& context, const Changes& changes, text::TokenSpan tokens,
                    const match::Reading& reading);

/// Of a noun that the player left out, and that only one thing could be.
Role role_of_supplied(const lexicon::Slot& slot);

/// Of an IF that the scene bears out, or that it says nothing of.
Role role_of_condition(bool is_settled);

/// Of an answer that picks one of the choices on show.
Role role_of_answer(bool is_uncertain);

/// Whether the player must be asked before the action runs.
bool needs_consent(Role worst, const lexicon::Action& action);

/// The action's fallback, unless that would lead to something that needs consent.
std::string safe_fallback(const match::Context& context, const lexicon::Action& action, Role worst);

/// Whether dropping the word could turn a command into another: a negation, an exception, a condition and the
/// like, or a near miss for one.
bool may_change_meaning(const match::Context& context, const text::Token& word);

}  // namespace hearken::pipeline
