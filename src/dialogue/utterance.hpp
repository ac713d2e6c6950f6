#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dialogue/content.hpp"
#include "hearken/dialogue/host.hpp"
#include "hearken/result.hpp"

namespace hearken::dialogue::detail {

/// What a player said or did to a character, whichever way it was typed.
struct Utterance {
  std::string to{};
  std::string text{};
  Analysis analysis{};
  std::optional<Command> order{};
  std::vector<Stack> given{};
  Names shown{};
  bool may_choose = false;  ///< Its text may be a choice's number or label.

  bool has(std::string_view act) const;
  bool is_rude() const { return has("insult") || has("threat"); }
  /// A farewell that leaves no question to be answered.
  bool takes_leave() const { return has("farewell") && !has("question"); }
};

Utterance plain_act(std::string to, const std::string& act, Names topics = {});
Utterance utterance_of(const Speech& speech);
/// Nothing for a command that addresses nobody. `partner` hears a bare yes or no.
std::optional<Utterance> utterance_of(const Command& command, const Host& host, const std::string& partner);

std::string reference_of(const Host& host, std::string_view id);
/// Whether a trigger's list takes this name.
bool admits(const Names& wanted, std::string_view name);

/// How closely a trigger fits, or nothing if it does not. A yes or no counts for more `in_state`, where
/// it answers a question.
std::optional<int> fit(const Trigger& trigger, const Utterance& line, const Host& host, bool in_state);

}  // namespace hearken::dialogue::detail
