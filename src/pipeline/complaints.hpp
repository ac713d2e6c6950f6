#pragma once

#include <string>

#include "match/draft.hpp"
#include "pipeline/candidate.hpp"

// Errors, each with a message that says what was understood and offers a command that works here.
namespace hearken::pipeline {

struct Complaint {
  Error error;
  Message message;
};

/// With a harmless command that works in this scene as its `example`, unless the arguments have one.
Complaint complain(const Context& context, std::string code, Message::Arguments arguments = {},
                   std::string_view message_id = {});

/// For a thing that is away or obscured.
Complaint out_of_reach(const Context& context, const std::vector<scene::Thing>& things);

/// For a reading with a slot that was understood but cannot be used, or was not understood.
Complaint complaint_about(const Context& context, TokenSpan tokens, const match::Reading& reading,
                          const match::Binding& binding);

/// For a line with no reading at all.
Complaint complaint_about(const Context& context, TokenSpan tokens);

/// The words of a noun phrase that name nothing: all of them, if each names something but not together.
Tokens unknown_words(const Context& context, TokenSpan words);

}  // namespace hearken::pipeline
