#pragma once

#include <vector>

#include "hearken/result.hpp"

namespace hearken::pipeline {

/// Something that was done to the typed line. It says what was done; only the account says how much it
/// matters.
struct Change {
  enum class Kind {
    chat,           ///< Marks and words that are known to be idle were dropped, or a plain word was supplied.
    request,        ///< COULD YOU was dropped, so a question mark is only good manners.
    hesitancy,      ///< I SHOULD was dropped.
    slip,           ///< A misspelling, a verb's ending or a stray particle was mended.
    preposition,    ///< One was supplied between two nouns.
    real_word,      ///< An English word that can mean nothing there was taken for a slip.
    question_mark,  ///< One was dropped.
    qualm,          ///< CAN I was dropped, or a remark that may tell against the command.
    description,    ///< Words were dropped that say where or how, and that the scene cannot check.
    unread,         ///< Words were dropped without knowing what they were for.
    context,        ///< A clause was dropped that may bear on the command in a way that is not understood.
    long_shot,      ///< The command is only what the player might want.
  };
  Kind kind = Kind::chat;
  Repair repair;
};

using Changes = std::vector<Change>;

/// Keeps them in the order of the stages, and within a stage in the order of the line.
void record(Changes& changes, Change change);

}  // namespace hearken::pipeline
