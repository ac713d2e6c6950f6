#pragma once

#include <string_view>
#include <vector>

#include "pipeline/account.hpp"
#include "session/memory.hpp"

// Puts questions into words. None of these changes the session.
namespace hearken::session {

/// About the draft's first doubt.
OpenQuestion ask_which(const Context& context, const Draft& draft);
/// About the draft's first gap, where `unknown` is what the player put there, if anything.
OpenQuestion ask_for_missing(const Context& context, const Draft& draft, std::string_view unknown);
OpenQuestion ask_to_confirm(const Context& context, std::vector<Draft> drafts);
OpenQuestion ask_talk_or_do(const Context& context, const Draft& draft, const std::string& partner);
/// With no options, it is a question of yes or no.
OpenQuestion ask_for_host(const detail::LexiconData& lexicon, std::string_view prompt,
                          std::vector<Option> options);

}  // namespace hearken::session
