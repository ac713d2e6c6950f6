#include "match/context.hpp"

#include <algorithm>

#include "english/words.hpp"

namespace hearken::match {

bool Context::is_determiner(const Token& token) const {
  const lexicon::WordInfo& info = words()[token.word];
  return info.is(WordClass::article) || info.is(WordClass::any) || info.is(WordClass::my) ||
         info.is(WordClass::their);
}

bool Context::is_verb(std::string_view word) const {
  return std::ranges::any_of(words()[word].lines,
                             [&](const lexicon::Line* each) { return view.enables(each->set); });
}

std::string_view Context::verb_for(std::string_view action) const {
  const lexicon::Action* found = lexicon.action(action);
  if (found == nullptr) return {};
  for (const lexicon::Line& each : found->lines) {
    if (view.enables(each.set) && !each.elements.front().is_slot())
      return each.elements.front().words.front();
  }
  return {};
}

bool Context::starts_command(TokenSpan tokens) const {
  return !tokens.empty() && (is_verb(tokens.front().word) || words().direction_at(tokens).length > 0);
}

bool Context::verb_uses(std::string_view verb, std::string_view word) const {
  if (words()[word].in_sets.empty()) return false;
  const auto has_word = [&](const lexicon::Element& element) {
    return text::contains(element.words, word) || text::contains(element.slot.choices, word);
  };
  return std::ranges::any_of(words()[verb].lines, [&](const lexicon::Line* each) {
    return view.enables(each->set) && std::any_of(each->elements.begin() + 1, each->elements.end(), has_word);
  });
}

bool Context::names(std::string_view word) const {
  const std::string_view owner = english::owner_in(word);
  return view.names(word) || (!owner.empty() && view.names(owner));
}

bool Context::knows(const Token& token) const {
  const lexicon::WordInfo& info = words()[token.word];
  return token.kind != Token::Kind::word || info.is_function_word || info.is_in_phrase ||
         std::ranges::any_of(info.in_sets, [&](std::string_view set) { return view.enables(set); }) ||
         words().ordinal(token) || names(token.word) || view.in_prose(token.word);
}

}  // namespace hearken::match
