#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "match/names.hpp"

namespace hearken::match {

/// One member of a list: the things that its words fit, and how many of them are wanted.
struct Member {
  enum class Quantity {
    one,    ///< Or every one that fits, if the word was plural.
    any,    ///< The first that suits, with no question.
    every,  ///< THEM.
    all,    ///< ALL, which takes only what suits.
    count,
    nth,
    last,
  };

  std::vector<Named> things;  ///< Empty only for a pronoun that stands for nothing.
  Quantity quantity = Quantity::one;
  std::int64_t number = 0;  ///< The count, or the position from 1.
  int score = 0;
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
  NounReader(const Context& context, TokenSpan tokens) : context_{context}, tokens_{tokens} {}

  /// Null if the words are no noun phrase, or name nothing that the player knows.
  const NounPhrase* phrase(std::size_t begin, std::size_t end);
  /// The same, but never a list.
  const Member* member(std::size_t begin, std::size_t end);
  /// THE MARK ON THE PAPER, where both are here but the scene does not say that one is on the other.
  std::optional<NounPhrase> rough_phrase(std::size_t begin, std::size_t end);

  /// Each thing that fitted any stretch so far.
  std::vector<Trace::Thing> fitted() const;

 private:
  using Stretch = std::pair<std::size_t, std::size_t>;

  bool could_be_in_phrase(std::size_t begin, std::size_t end);
  std::optional<NounPhrase> read_exception(std::size_t begin, std::size_t end);
  std::optional<NounPhrase> read_list(std::size_t begin, std::size_t end);
  std::optional<Member> read_member(std::size_t begin, std::size_t end);
  std::optional<Member> read_pronoun(const Token& token) const;
  std::optional<Member> read_quantity(std::size_t begin, std::size_t end);
  std::optional<Member> read_determiner(std::size_t begin, std::size_t end);
  std::optional<Member> read_possessive(std::size_t begin, std::size_t end);
  std::optional<Member> read_location(std::size_t begin, std::size_t end);
  std::optional<Member> read_bearing(std::size_t begin, std::size_t end);
  std::optional<Member> held_by(const Member* things, const Member* holders, int bonus) const;
  TokenSpan stretch(std::size_t begin, std::size_t end) const { return tokens_.subspan(begin, end - begin); }

  const Context& context_;
  TokenSpan tokens_;
  std::vector<bool>
      is_stranger_;  ///< For each token, whether no noun phrase can have it. Filled when needed.
  std::map<Stretch, std::optional<NounPhrase>> phrases_;
  std::map<Stretch, std::optional<Member>> members_;
};

}  // namespace hearken::match
