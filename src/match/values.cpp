#include "match/values.hpp"

#include "match/scores.hpp"

namespace hearken::match {
namespace {

using Type = lexicon::Slot::Type;

bool closes_sentence(const Token& token) {
  return token.is_mark() && token.word.find_first_of(".!?,;") != std::string::npos;
}

bool bind_text(const Context& context, TokenSpan words, Binding& binding) {
  if (is_quoted(words)) {
    binding.value = context.line.substr(words.front().end, words.back().begin - words.front().end);
    words = words.subspan(1, words.size() - 2);
  } else {
    const auto is_preposition = [&](const Token& token) { return context.is(token, WordClass::preposition); };
    if (binding.slot->plain && words.size() > 1 && std::ranges::any_of(words, is_preposition)) return false;
    if ((binding.slot->plain || binding.slot->type == Type::topic) && closes_sentence(words.back()))
      return false;
    // REMEMBER TO LOCK IT has no topic.
    if (binding.slot->type == Type::topic && words.size() > 1 &&
        context.is(words.front(), WordClass::purpose))
      return false;
    // Text in quotes is whole: SAY "GIVE IT TO HIM" cannot be cut at its TO.
    const auto quotes = std::ranges::count(words, "\"", &Token::word);
    if (quotes % 2 == 1 && context.line.size() > words.back().end && words.front().is('"') &&
        std::ranges::count(text::words_of(context.line.substr(words.back().end)), "\"") % 2 == 1) {
      return false;
    }
    binding.value = text::raw_text(context.line, words);
    // Words that were supplied, or put in another order, are no text that was typed.
    if (binding.value.empty()) return false;
  }
  const lexicon::NumberMatch number =
      binding.slot->type == Type::text ? context.words().number_at(words) : lexicon::NumberMatch{};
  if (number.length > 0 && number.length == words.size() && binding.slot->field == Slot::Field::text)
    binding.number = number.value;
  return true;
}

bool bind_ways(Ways ways, Binding& binding) {
  if (ways.best.empty()) return false;
  if (std::ranges::any_of(ways.best, &Way::is_known)) {
    std::erase_if(ways.best, [](const Way& way) { return !way.is_known(); });
  } else {
    binding.status = Status::no_exit;
  }
  binding.ways = std::move(ways.best);
  binding.score = ways.score;
  return true;
}

}  // namespace

bool bind_value(const Context& context, TokenSpan words, Binding& binding) {
  switch (binding.slot->type) {
    case Type::direction: {
      const auto [direction, length, is_local] = context.direction_at(words);
      if (length != words.size()) return false;
      binding.value = direction;
      binding.score = score::direction * static_cast<int>(length);
      return true;
    }
    case Type::number: {
      const auto [number, length] = context.words().number_at(words);
      if (length != words.size()) return false;
      binding.number = number;
      binding.value = length == 1 && words.front().kind == Token::Kind::number ? words.front().word
                                                                               : std::to_string(number);
      binding.score = score::number;
      return true;
    }
    case Type::choice:
      binding.value = text::join(words);
      binding.score = text::contains(binding.slot->choices, binding.value)
                          ? score::grammar_word * static_cast<int>(words.size())
                          : 0;
      return binding.score > 0;
    case Type::place:
      return bind_ways(places_named(context, words), binding);
    case Type::exit:
      return bind_ways(exits_named(context, words), binding);
    case Type::topic:
    case Type::text:
      return bind_text(context, words, binding);
    case Type::thing:
      break;
  }
  return false;
}

}  // namespace hearken::match
