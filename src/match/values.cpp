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
    // Text in quotes is whole: SAY "GIVE IT TO HIM" cannot be cut at its TO.
    const auto quotes = std::ranges::count(words, "\"", &Token::word);
    if (quotes % 2 == 1 && context.line.size() > words.back().end && words.front().word == "\"" &&
        std::ranges::count(text::words_of(context.line.substr(words.back().end)), "\"") % 2 == 1) {
      return false;
    }
    binding.value = text::raw_text(context.line, words);
  }
  if (words.size() == 1 && binding.slot->name == "text")
    binding.number = context.words().number(words.front());
  return true;
}

bool bind_ways(Ways ways, Binding& binding) {
  if (ways.best.empty()) return false;
  if (!std::ranges::all_of(ways.best, &std::string::empty, &Way::direction)) {
    std::erase_if(ways.best, [](const Way& way) { return way.direction.empty(); });
  } else {
    binding.status = Status::no_exit;
  }
  binding.ways = std::move(ways.best);
  binding.score = ways.score;
  return true;
}

}  // namespace

bool is_quote(const Token& token) { return token.is_mark() && (token.word == "\"" || token.word == "'"); }

bool is_quoted(TokenSpan tokens) {
  return tokens.size() >= 2 && is_quote(tokens.front()) && tokens.back().word == tokens.front().word &&
         tokens.front().end <= tokens.back().begin;
}

bool bind_value(const Context& context, TokenSpan words, Binding& binding) {
  switch (binding.slot->type) {
    case Type::direction: {
      const auto [direction, length] = context.words().direction_at(words);
      if (length != words.size()) return false;
      binding.value = direction;
      binding.score = score::direction * static_cast<int>(length);
      return true;
    }
    case Type::number:
      binding.number = words.size() == 1 ? context.words().number(words.front()) : std::nullopt;
      if (!binding.number) return false;
      binding.value =
          words.front().kind == Token::Kind::number ? words.front().word : std::to_string(*binding.number);
      binding.score = score::number;
      return true;
    case Type::choice:
      if (words.size() != 1 || !text::contains(binding.slot->choices, words.front().word)) return false;
      binding.value = words.front().word;
      binding.score = score::grammar_word;
      return true;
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
