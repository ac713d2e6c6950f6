// The part of NounReader that reads how many, and which by position.

#include <algorithm>
#include <limits>

#include "match/noun_phrase.hpp"

namespace hearken::match {
namespace {

std::optional<Member> quantified(const Member* member, Member::Quantity quantity, std::int64_t number = 0) {
  using enum Member::Quantity;
  if (member == nullptr ||
      (member->quantity != one && member->quantity != every && member->quantity != latest))
    return std::nullopt;
  Member result = *member;
  if (member->quantity == latest && !result.things.empty()) result.things.resize(1);
  result.quantity = quantity;
  result.number = number;
  return result;
}

bool has_stack(const Member* member) {
  return member != nullptr &&
         std::ranges::any_of(member->things, [](const Named& named) { return is_stack(named.thing); });
}

/// In 5 OF THE SECOND GOLD COINS, the position picks a stack to count from.
std::optional<Member> stack_at_position(const Member* member) {
  if (member == nullptr || member->quantity != Member::Quantity::nth) return std::nullopt;
  Member stack = *member;
  keep_best_named(stack.things);
  if (stack.number < 1 || stack.number > std::ssize(stack.things)) return std::nullopt;
  stack.things = {stack.things[static_cast<std::size_t>(stack.number - 1)]};
  stack.quantity = Member::Quantity::one;
  return has_stack(&stack) ? std::optional{stack} : std::nullopt;
}

}  // namespace

const Member* NounReader::counted(std::size_t begin, std::size_t end) {
  // ONE OF THE COINS, FIVE MORE COINS.
  if (begin + 1 < end &&
      (context_.is(tokens_[begin], WordClass::of) ||
       (context_.is(tokens_[begin], WordClass::vague) && !context_.is_determiner(tokens_[begin]))))
    ++begin;
  return member(begin, end);
}

NounReader::Read NounReader::read_all(std::size_t begin, std::size_t end) {
  const bool dotted = tokens_[begin + 1].is('.');
  // ALL THREE KEYS.
  const std::size_t number = context_.words().number_at(stretch(begin + 1, end)).length;
  if (number > 0 && begin + 1 + number < end && !context_.names(tokens_[begin + 1].word))
    return read_amount(begin + 1, end);
  const Member* things = dotted ? member(begin + 2, end) : counted(begin + 1, end);
  // ALL CRATE is short for all from the crate, not for every crate.
  const auto is_one_holder = [](const Named& named) {
    return !named.plural && (named.thing.is("container") || named.thing.is("supporter"));
  };
  if (things != nullptr && !dotted && things->things.size() == 1 && is_one_holder(things->things.front()))
    return std::nullopt;
  return quantified(things, Member::Quantity::all);
}

NounReader::Read NounReader::read_amount(std::size_t begin, std::size_t end) {
  using enum Member::Quantity;
  if (begin + 1 >= end) return std::nullopt;
  const lexicon::WordInfo& first = context_.words()[tokens_[begin].word];
  if (!first.number && tokens_[begin].kind != Token::Kind::number &&
      !first.starts({WordClass::them, WordClass::all, WordClass::both, WordClass::half, WordClass::vague,
                     WordClass::any}))
    return std::nullopt;
  // THEM BOTH.
  if (begin + 2 == end && first.is(WordClass::them) &&
      context_.is(tokens_[begin + 1], {WordClass::both, WordClass::all}))
    return read_pronoun(begin);
  if (first.is(WordClass::all)) return read_all(begin, end);
  if (first.is(WordClass::both)) return quantified(counted(begin + 1, end), both);

  // HALF A DOZEN is six, so numbers come first.
  const std::size_t halved = phrase_at(begin, end, WordClass::half);
  const auto [number, length] = context_.words().number_at(stretch(begin + halved, end));
  if (length > 0 && begin + halved + length < end) {
    const Member* things = counted(begin + halved + length, end);
    const Read stack = stack_at_position(things);
    if (Read some = quantified(stack ? &*stack : things, count, halved > 0 ? number / 2 : number))
      return some;
  }
  if (halved > 0) {
    // HALF OF THE LOAF is a part of it.
    const Member* things = counted(begin + halved, end);
    return has_stack(things) || (things != nullptr && things->things.size() > 1) ? quantified(things, half)
                                                                                 : std::nullopt;
  }

  const std::size_t unsaid = phrase_at(begin, end, WordClass::vague);
  const Member* things = unsaid > 0 ? counted(begin + unsaid, end) : nullptr;
  // SOME BREAD is the bread.
  const bool is_several =
      things != nullptr && things->things.size() > 1 && std::ranges::any_of(things->things, &Named::plural);
  return has_stack(things) || is_several ? quantified(things, vague) : std::nullopt;
}

NounReader::Read NounReader::read_position(std::size_t begin, std::size_t end) {
  using enum Member::Quantity;
  if (begin + 1 >= end) return std::nullopt;
  const auto indexed = [&](const Member* things, const Token& index) {
    const std::int64_t position = std::clamp<std::int64_t>(context_.words().number(index).value_or(0), -1,
                                                           std::numeric_limits<int>::max());
    return quantified(things, nth, position + 1 - context_.settings.count_from);
  };
  const Token& first = tokens_[begin];
  if (context_.words().number(first)) {
    if (tokens_[begin + 1].is('.')) return indexed(member(begin + 2, end), first);
    const bool is_hyphened = first.kind == Token::Kind::number && first.end + 1 == tokens_[begin + 1].begin &&
                             first.end < context_.line.size() && context_.line[first.end] == '-';
    if (is_hyphened) return indexed(member(begin + 1, end), first);
  }
  if (context_.is(first, WordClass::last)) return quantified(counted(begin + 1, end), last);
  if (const auto position = context_.words().ordinal(first))
    return quantified(counted(begin + 1, end), nth, *position);

  // JAR 2, JAR.2, JAR #2. With one jar, or with jars that have numbers of their own, it is no index.
  if (tokens_[end - 1].kind != Token::Kind::number || (end + 1 < tokens_.size() && tokens_[end].is('.')))
    return std::nullopt;
  const bool is_marked = tokens_[end - 2].is('.') || tokens_[end - 2].is('#');
  const Member* things = member(begin, is_marked ? end - 2 : end - 1);
  const auto is_numbered = [](const Named& named) {
    return std::ranges::any_of(named.thing.record->label_words, [](const std::string& word) {
      return text::kind_of(word) == Token::Kind::number;
    });
  };
  if (things == nullptr || things->things.size() < 2 || has_stack(things) ||
      std::ranges::any_of(things->things, is_numbered))
    return std::nullopt;
  return indexed(things, tokens_[end - 1]);
}

}  // namespace hearken::match
