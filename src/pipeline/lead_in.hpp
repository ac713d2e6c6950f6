#pragma once

#include <optional>
#include <string>

#include "pipeline/candidate.hpp"

// What may stand before the verb of a command, and what shows that a line is no command.
namespace hearken::pipeline {

/// The length of the courtesy, filler or adverb that the tokens start with; 0 for none.
std::size_t idle_words_at(const Context& context, TokenSpan tokens);

/// The length of the words at the start that only lead up to a verb (PLEASE, I WANT TO); 0 for none.
std::size_t lead_in_at(const Context& context, TokenSpan tokens);

/// The length of an opening KEEPER, with its comma; 0 for none.
std::size_t addressee_length(const Context& context, TokenSpan tokens);

/// Where the verb should be, after any addressee and lead-in.
std::size_t verb_position(const Context& context, TokenSpan tokens);

/// Where the verb is, if nothing but an addressee comes before it and the line is a command.
std::optional<std::size_t> leading_verb(const Context& context, TokenSpan tokens);

/// Whether the tokens open as a statement, a question or a negation does.
bool opens_no_command(const Context& context, TokenSpan tokens);

/// The verb that OPENING or OPENS is a form of; empty if there is none.
std::string verb_behind(const Context& context, std::string_view word);

/// Whether the word could end a noun phrase: a name, a pronoun or ALL.
bool ends_noun(const Context& context, const Token& token);

}  // namespace hearken::pipeline
