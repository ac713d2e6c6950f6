#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sentence/opening.hpp"

namespace hearken::sentence {

/// How a clause stands to the one before. Where several words join them, the one listed last decides.
enum class Link {
  none,
  run_on,  ///< Nothing comes between them.
  pause,
  stop,
  addition,     ///< AND.
  contrast,     ///< BUT.
  result,       ///< SO.
  sequence,     ///< THEN.
  alternative,  ///< OR.
  hesitation,   ///< ER.
  sooner,       ///< BUT FIRST.
  otherwise,
  correction,
  // These make the clause part of another, which may come before or after it.
  reason,
  purpose,
  instead_of,
  before,
  after,
  condition,
  unless,
};

inline constexpr auto link_names = std::to_array<std::string_view>(
    {"",        "run_on",     "pause",      "stop",   "and",       "but",        "so",
     "then",    "or",         "hesitation", "sooner", "otherwise", "correction", "reason",
     "purpose", "instead_of", "before",     "after",  "condition", "unless"});
inline constexpr auto mood_names =
    std::to_array<std::string_view>({"order", "question", "remark", "fragment", "aside", "retraction"});

/// The marks and words between two clauses.
struct Joint {
  TokenSpan tokens{};
  Link link = Link::none;
  bool is_marked = false;      ///< It has a mark, an AND or a THEN, so the clauses are surely two.
  bool corrects = false;       ///< It takes back what came before, whatever else it does.
  bool starts_afresh = false;  ///< It has more than a comma.

  bool subordinates() const { return link >= Link::reason; }
};

struct Clause {
  Joint joint;
  TokenSpan words;
  Opening opening;

  TokenSpan from_verb() const { return words.subspan(opening.verb); }
};

using Sentence = std::vector<Clause>;

}  // namespace hearken::sentence
