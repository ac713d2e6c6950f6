#pragma once

#include <string>

#include "match/draft.hpp"
#include "pipeline/candidate.hpp"

// Errors, each with a message that says what was understood and may offer a command about the verb or
// thing that the player named. Whatever a message quotes was typed, or is a label.
namespace hearken::pipeline {

struct Complaint {
  Error error;
  Message message;
};

Complaint complain(const Context& context, std::string code, Message::Arguments arguments = {},
                   std::string_view message_id = {});

/// For a thing that is away or obscured.
Complaint out_of_reach(const Context& context, const std::vector<scene::Thing>& things);

/// For a reading with a slot that was understood but cannot be used, or was not understood.
Complaint complaint_about(const Context& context, TokenSpan tokens, const match::Reading& reading,
                          const match::Binding& binding);

/// For YELLOW WIRE, where the wire is green. `begin` is the byte at which the word at odds starts.
Complaint complaint_about_description(const Context& context, TokenSpan tokens, const match::Reading& reading,
                                      std::size_t begin, const scene::Thing& thing);

/// For a line with no reading at all.
Complaint complaint_about(const Context& context, TokenSpan tokens);

/// The words of a noun phrase that name nothing: all of them, if each names something but not together.
Tokens unknown_words(const Context& context, TokenSpan words);

}  // namespace hearken::pipeline
