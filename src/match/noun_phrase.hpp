#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "match/liberty.hpp"
#include "match/names.hpp"

namespace hearken::match {

/// One member of a list: the things that its words fit, and how many of them are wanted.
struct Member {
  enum class Quantity {
    one,     ///< Or every one that fits, if the word was plural.
    any,     ///< The first that suits, with no question; of a stack, one.
    latest,  ///< IT: the first that suits.
    either,  ///< The player has yet to choose: SWORD OR VASE.
    every,   ///< THEM.
    all,     ///< ALL, which takes only what suits.
    both,
    half,
    vague,  ///< A FEW.
    count,
    nth,
    last,
  };
  std::vector<Named> things;  ///< Empty only for a pronoun that stands for nothing.
  Quantity quantity = Quantity::one;
  std::int64_t number = 0;  ///< The count, or the position from 1.
  int score = 0;
  std::vector<Liberty> liberties{};
};

/// What some words say, before any slot has had its preferences.
struct NounPhrase {
  std::vector<Member> members;
  std::vector<Member> excepted;
  int score = 0;
};

/// Reads stretches of one line as noun phrases, and remembers each.
class NounReader {
 public:
  enum class Manner {
    exact,  ///< Every word names the thing, or says something that the scene bears out.
    loose,  ///< It may take liberties.
  };

  NounReader(const Context& context, TokenSpan tokens, Manner manner = Manner::exact)
      : context_{context}, tokens_{tokens}, is_loose_{manner == Manner::loose} {}

  /// Null if the words are no noun phrase, or name nothing that the player knows.
  const NounPhrase* phrase(std::size_t begin, std::size_t end);
  /// The same, but never a list.
  const Member* member(std::size_t begin, std::size_t end);
  /// THE MARK ON THE PAPER, where both are here but the scene does not say that one is on the other.
  std::optional<NounPhrase> rough_phrase(std::size_t begin, std::size_t end);
  /// For a slot that takes one thing, where the AND of THE TABLE BY THE VASE AND THE BOWL makes no list.
  std::optional<NounPhrase> single_phrase(std::size_t begin, std::size_t end);

  /// Each thing that fitted any stretch so far.
  std::vector<Trace::Thing> fitted() const;

 private:
  using Stretch = std::pair<std::size_t, std::size_t>;
  using Read = std::optional<Member>;

  // noun_phrase.cpp
  bool could_be_in_phrase(std::size_t begin, std::size_t end);
  bool is_stranger(const Token& token) const;
  std::optional<NounPhrase> read_exception(std::size_t begin, std::size_t end);
  std::optional<NounPhrase> read_list(std::size_t begin, std::size_t end);
  Read read_member(std::size_t begin, std::size_t end);
  Read read_pronoun(std::size_t at) const;
  Read read_determiner(std::size_t begin, std::size_t end);
  Read read_possessive(std::size_t begin, std::size_t end);
  Read read_alternatives(std::size_t begin, std::size_t end);

  // noun_amounts.cpp
  Read read_amount(std::size_t begin, std::size_t end);
  Read read_all(std::size_t begin, std::size_t end);
  Read read_position(std::size_t begin, std::size_t end);
  const Member* counted(std::size_t begin, std::size_t end);

  // noun_descriptions.cpp
  Read read_distinction(std::size_t begin, std::size_t end);
  Read read_other(std::size_t begin, std::size_t end);
  Read read_described(std::size_t begin, std::size_t end);
  Read read_bearing(std::size_t begin, std::size_t end);
  Read head_of(std::size_t begin, std::size_t end);
  Read narrowed(const Member& head, std::size_t begin, std::size_t end);
  Read narrowed_by_fact(const Member& head, std::size_t begin, std::size_t end, bool may_be_adjective);
  Read narrowed_by_contents(const Member& head, std::size_t begin, std::size_t end);
  Read held_by(const Member* things, const Member* holders, int bonus) const;

  // noun_loose.cpp
  Read read_loosely(std::size_t begin, std::size_t end);
  Read read_with_tail(std::size_t begin, std::size_t end, bool may_have_and);
  Read read_part(std::size_t begin, std::size_t end);
  Read read_one_of(std::size_t begin, std::size_t end);
  Read read_with_modifier(std::size_t begin, std::size_t end);
  Read read_with_last_noun(std::size_t begin, std::size_t end);
  bool is_elsewhere(const Member& head, std::size_t begin, std::size_t end);

  TokenSpan stretch(std::size_t begin, std::size_t end) const { return tokens_.subspan(begin, end - begin); }
  std::size_t phrase_at(std::size_t begin, std::size_t end, const lexicon::WordClasses& any) const {
    return begin < end ? context_.phrase_at(stretch(begin, end), any) : 0;
  }

  const Context& context_;
  TokenSpan tokens_;
  bool is_loose_;
  std::vector<bool>
      is_stranger_;  ///< For each token, whether no noun phrase can have it. Filled when needed.
  std::map<Stretch, std::optional<NounPhrase>> phrases_;
  std::map<Stretch, std::optional<Member>> members_;
};

}  // namespace hearken::match
