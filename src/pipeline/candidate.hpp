#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "match/context.hpp"
#include "pipeline/change.hpp"
#include "sentence/opening.hpp"

namespace hearken::pipeline {

using lexicon::Duty;
using lexicon::Slot;
using match::Context;
using match::WordClass;
using text::Token;
using text::Tokens;
using text::TokenSpan;

/// One version of a clause, and how it came about.
struct Candidate {
  Tokens tokens;
  Changes changes{};
  int cost = 0;
  int misspelt = 0;        ///< Words still in it that are neither the game's nor English.
  bool is_loose = false;   ///< Its noun phrases may take liberties.
  bool is_answer = false;  ///< It fills one slot, so it has no verb.

  /// Puts words in place of tokens [begin, end), and records the change.
  void replace(const Context& context, Stage stage, std::size_t begin, std::size_t end,
               std::initializer_list<std::string_view> words, int price, Change::Kind kind);
  void remove(const Context& context, Stage stage, std::size_t begin, std::size_t end, int price,
              Change::Kind kind = Change::Kind::chat) {
    replace(context, stage, begin, end, {}, price, kind);
  }
  /// Puts tokens, which may include some of the old ones, in place of all from `begin` on.
  void reword(const Context& context, Stage stage, std::size_t begin, const Tokens& words, int price,
              Change::Kind kind);

  bool has(Change::Kind kind) const;
  TokenSpan from(std::size_t index) const { return TokenSpan{tokens}.subspan(index); }
};

using Candidates = std::vector<Candidate>;

/// Keeps the most promising few, and one of any that are the same.
void keep_best(Candidates& candidates, std::size_t most);

/// Where the verb is, if nothing but an addressee comes before it and the clause is a command.
std::optional<std::size_t> leading_verb(const Context& context, const Candidate& candidate);

/// A word that the parser supplies, at a place in the line.
Token supplied(std::string_view word, std::size_t place);

/// The bytes that the typed tokens among these came from, with their text.
Repair repair_of(const Context& context, Stage stage, TokenSpan tokens);

}  // namespace hearken::pipeline
