#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordnet.hpp"

namespace hearken::tools::prose {

/// A noun and the words before it, where prose speaks of something as being there.
struct Phrase {
  /// What it is to the thing that the text describes.
  enum class Role {
    other,
    opening,   ///< The text's first words.
    identity,  ///< IT IS A BATTERED LAMP, or just A BATTERED LAMP as the first sentence.
    part,      ///< ITS WICK, WITH A WICK, IT HAS A WICK.
    material,  ///< MADE OF TIN.
    players,   ///< YOUR HAND.
  };

  std::string noun;
  Words modifiers{};
  Role role = Role::other;
  bool is_proper = false;
  bool has_article = false;
  bool has_determiner = false;  ///< An article, a possessive or the like.
  bool is_indefinite = false;   ///< After A or AN.
  bool is_subject = false;      ///< Of its sentence.
  bool is_here = false;         ///< After THIS, as the place that a text describes is.
  bool is_listed = false;       ///< After YOU CAN SEE, where games list what can be taken.
  bool is_remote = false;       ///< Only remembered, depicted or foreseen, or the purpose of something.
  bool leads_of = false;        ///< OF follows, as in A COAT OF ARMS or A BOLT OF LIGHTNING.
  std::string lead{};           ///< The word before it and its determiners.
  /// The noun that a part is said to belong to. Empty for IT and its like; HE for HIS and HER, and THEY for
  /// THEIR.
  std::string owner{};
  std::string beside{};  ///< The noun that it is tied to: LAMP, in THE LAMP'S WICK or THE WICK OF THE LAMP.

  std::string text() const;
};

/// An adjective that stands apart from its noun: THE LAMP IS DENTED.
struct Quality {
  std::string adjective;
  std::string noun;  ///< Empty if it is said of IT, HE or SHE, or of nothing.
};

struct Reading {
  std::vector<Phrase> phrases;
  std::vector<Quality> qualities;
};

/// Leaves out similes, what is denied, and what is quoted.
Reading read_prose(const WordNet& wordnet, std::string_view text);

/// A label, whose noun is its last word or the last before a preposition.
Phrase read_label(std::string_view label);

}  // namespace hearken::tools::prose
