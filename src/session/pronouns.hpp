#pragma once

#include <span>
#include <string>

#include "match/context.hpp"
#include "session/memory.hpp"

namespace hearken::session {

/// Points pronouns at things that were named together. Ids that the player doesn't know are ignored.
void note_for_pronouns(match::Pronouns& pronouns, std::span<const std::string> ids, const scene::View& view);

/// After a command. Within one line, what its earlier commands named may still be IT.
void note_command(Memory& memory, const Draft& draft, const scene::View& view, bool goes_on_with_line);

/// For words before a command: THAT PEAR LOOKS TASTY, EAT IT.
void note_topic(const Context& context, TokenSpan words, match::Pronouns& pronouns);

/// After a command that failed. If it named something new, IT is no longer what it was.
void note_failure(const Context& context, TokenSpan words, const Error& error, match::Pronouns& pronouns);

}  // namespace hearken::session
