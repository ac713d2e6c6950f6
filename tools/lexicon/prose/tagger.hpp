#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordnet.hpp"

namespace hearken::tools::prose {

enum class Tag {
  stop,
  conjunction,
  determiner,  ///< Numbers and possessives too.
  preposition,
  pronoun,
  copula,
  modal,
  adverb,
  adjective,  ///< A participle before its noun too.
  noun,
  plural,
  verb,
  verb_s,
  verb_ed,
  verb_ing,
};

/// A word or mark of prose. MOTH-EATEN is one word.
struct Tagged {
  std::string word;  ///< Without case or accents.
  Tag tag = Tag::stop;
  bool is_proper = false;  ///< It has a capital that its place does not explain.
  bool is_quoted = false;  ///< Said or written by someone in the story.
};

/// Gives each word its likeliest part of speech. {{Template}} and <markup> tags are passed over.
std::vector<Tagged> tag_words(const WordNet& wordnet, std::string_view text);

}  // namespace hearken::tools::prose
