#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "hearken/result.hpp"
#include "match/context.hpp"

namespace hearken::pipeline {

using match::Context;
using match::WordClass;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// How far a repair may be trusted, from most to least.
enum class Trust {
  certain,  ///< The meaning cannot have changed.
  guess,    ///< Act on it, unless the action is risky.
  glance,   ///< Act on it only if the action merely looks.
  unsure,   ///< Ask first.
};

/// One version of the line, and how it came about.
struct Candidate {
  Tokens tokens;
  std::vector<Repair> repairs{};
  int cost = 0;
  Trust trust = Trust::certain;
  int misspelt = 0;  ///< Words still in it that are neither the game's nor English.
  Tokens dropped{};  ///< Words thrown away without knowing what they were for.
  bool has_supplied_preposition = false;
  bool is_answer = false;  ///< It fills one slot, so it has no verb.

  /// Puts words in place of tokens [begin, end), and records the repair.
  void replace(const Context& context, Stage stage, std::size_t begin, std::size_t end,
               std::initializer_list<std::string_view> words, int price, Trust how_far);
  /// Removes tokens whose part in the line is known, such as PLEASE.
  void remove(const Context& context, Stage stage, std::size_t begin, std::size_t end, int price,
              Trust how_far = Trust::certain) {
    replace(context, stage, begin, end, {}, price, how_far);
  }
  /// Removes tokens on a hunch, for the safeguard to judge.
  void drop(const Context& context, Stage stage, std::size_t begin, std::size_t end, int price,
            Trust how_far);

  TokenSpan from(std::size_t index) const { return TokenSpan{tokens}.subspan(index); }
};

using Candidates = std::vector<Candidate>;

/// Keeps the most promising few, and one of any that have the same words.
void keep_best(Candidates& candidates, std::size_t most);

}  // namespace hearken::pipeline
