#include "pipeline/idioms.hpp"

#include <algorithm>

#include "english/meanings.hpp"

namespace hearken::pipeline {
namespace {

std::size_t index_of(TokenSpan tokens, std::size_t from, auto test) {
  return static_cast<std::size_t>(std::ranges::find_if(tokens.subspan(from), test) - tokens.begin());
}

}  // namespace

std::optional<Tokens> without_light_verb(const Context& context, TokenSpan command) {
  const std::size_t light = context.phrase_at(command, WordClass::light_verb);
  // It may be left out: ANOTHER LOOK AT THE MAP.
  if (light == 0 && !context.is(command.front(), WordClass::any)) return std::nullopt;
  const std::size_t article =
      index_of(command, light, [&](const Token& token) { return context.is(token, WordClass::any); });
  if (article + 1 >= command.size()) return std::nullopt;
  const std::size_t end = index_of(command, article, [&](const Token& token) {
    return context.is(token, WordClass::preposition) || token.is_mark();
  });
  const std::size_t verb = end - 1;
  const auto is_adjective = [&](const Token& token) {
    return english::Meanings{token.word}.can_be_adjective() || context.is(token, WordClass::filler);
  };
  if (verb == article || !context.is_verb(command[verb].word) || context.names(command[verb].word) ||
      !std::ranges::all_of(command.first(verb).subspan(article + 1), is_adjective))
    return std::nullopt;

  TokenSpan rest = command.subspan(end);
  if (!rest.empty() && context.is(rest.front(), WordClass::preposition) &&
      (!context.verb_uses(command[verb].word, rest.front().word) ||
       context.is(rest.front(), WordClass::toward)))
    rest = rest.subspan(1);
  return text::joined({command.subspan(verb, 1), command.subspan(light, article - light), rest});
}

std::optional<Tokens> with_front_phrase_last(const Context& context, TokenSpan command) {
  if (!context.is(command.front(), WordClass::preposition)) return std::nullopt;
  for (std::size_t verb = 2; verb + 1 < command.size(); ++verb) {
    const std::size_t end = command[verb - 1].is(',') ? verb - 1 : verb;
    if (context.ends_noun(command[end - 1]) && context.is_verb(command[verb].word) &&
        !context.names(command[verb].word))
      return text::joined({command.subspan(verb), command.first(end)});
  }
  return std::nullopt;
}

std::optional<Tokens> with_exception_beside_all(const Context& context, TokenSpan command) {
  const std::size_t all =
      index_of(command, 0, [&](const Token& token) { return context.is(token, WordClass::all); });
  if (all == command.size()) return std::nullopt;
  const std::size_t second = index_of(command, all, [&](const Token& token) {
    return context.is(token, WordClass::preposition) && !context.is(token, WordClass::of) &&
           context.verb_uses(command.front().word, token.word);
  });
  for (std::size_t at = second + 1; at + 1 < command.size(); ++at) {
    if (context.phrase_at(command.subspan(at), {WordClass::except, WordClass::sparing}) == 0 ||
        context.is(command[at], WordClass::nearby))
      continue;
    const std::size_t end = command[at - 1].is_mark() ? at - 1 : at;
    return text::joined({command.first(second), command.subspan(at), command.subspan(second, end - second)});
  }
  return std::nullopt;
}

std::optional<Tokens> with_last_name_first(const Context& context, TokenSpan command) {
  constexpr std::size_t longest_name = 3;
  for (std::size_t length = std::min(longest_name, command.size() - 1); length > 0; --length) {
    const std::size_t name = command.size() - length;
    const Token& before = command[name - 1];
    const bool follows_command =
        name > 1 && (context.ends_noun(before) || context.is_direction({&before, 1}) ||
                     context.is(before, WordClass::courtesy));
    if (!follows_command || context.is_determiner(command[name]) || !context.is_person(command.subspan(name)))
      continue;
    if (context.is_name(command.subspan(name - 1))) return std::nullopt;
    const Token comma = supplied(",", command.front().begin);
    return text::joined({command.subspan(name), {&comma, 1}, command.first(name)});
  }
  return std::nullopt;
}

}  // namespace hearken::pipeline
