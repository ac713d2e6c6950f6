#include "session/hearer.hpp"

#include <algorithm>
#include <ranges>

#include "match/names.hpp"
#include "sentence/opening.hpp"

namespace hearken::session {
namespace {

using scene::Thing;

/// Nobody is called by a longer name than this.
constexpr std::size_t longest_name = 5;

std::vector<Thing> people_named(const Context& context, TokenSpan words) {
  while (!words.empty() && (words.front().is_mark() || context.is_determiner(words.front())))
    words = words.subspan(1);
  words = text::without_last_marks(words);
  if (words.empty() || words.size() > longest_name) return {};
  std::vector<match::Named> named = match::things_named(context, words);
  std::erase_if(named, [&](const match::Named& each) {
    return !each.thing.is("person") || each.thing == context.view.self();
  });
  match::keep_best_named(named);
  std::vector<Thing> people;
  std::ranges::transform(named, std::back_inserter(people), &match::Named::thing);
  if (context.settings.take_first && !people.empty()) people.resize(1);
  return people;
}

}  // namespace

std::vector<Thing> people_here(const Context& context) {
  std::vector<Thing> people;
  std::ranges::copy_if(context.view.near(), std::back_inserter(people), [&](const Thing& thing) {
    return thing.is("person") && scene::in_scope(thing.at) && thing != context.view.self();
  });
  return people;
}

TokenSpan after_name(const Context& context, TokenSpan tokens) {
  const std::size_t length = sentence::opening_of(context, tokens).addressee;
  return people_named(context, tokens.first(length)).empty() ? tokens : tokens.subspan(length);
}

std::vector<Thing> people_called(const Context& context, TokenSpan tokens) {
  std::vector<Thing> people =
      people_named(context, tokens.first(sentence::opening_of(context, tokens).addressee));
  if (const std::size_t greeting =
          context.phrase_at(tokens, {WordClass::salutation, WordClass::interjection});
      greeting > 0) {
    TokenSpan rest = tokens.subspan(greeting);
    if (!rest.empty() && context.is(rest.front(), WordClass::filler)) rest = rest.subspan(1);
    for (std::size_t length = std::min(rest.size(), longest_name); length > 0 && people.empty(); --length) {
      // HEY HOB calls him, as does OH, HOB, with its comma.
      const bool is_set_off = length == rest.size() || rest[length].is_mark() ||
                              context.phrase_at(tokens, WordClass::salutation) > 0;
      if (is_set_off) people = people_named(context, rest.first(length));
    }
  }
  const auto last_comma = std::ranges::find(std::views::reverse(tokens), ",", &Token::word);
  if (people.empty() && last_comma != tokens.rend())
    people = people_named(context, {last_comma.base(), tokens.end()});
  // SO INGRID HOW LONG IS IT? OMAR MY FRIEND, ARE YOU WELL?
  const TokenSpan rest = tokens.subspan(sentence::lead_in_at(context, tokens).length);
  if (people.empty())
    people = people_named(context, rest.first(sentence::opening_of(context, rest).addressee));
  if (people.empty() && rest.size() > 1 && context.is(rest[1], WordClass::my) &&
      context.has(rest, WordClass::hearer))
    people = people_named(context, rest.first(1));
  // TELL ME, DWARF, WHAT BRINGS YOU HERE?
  const auto first_comma = std::ranges::find(tokens, ",", &Token::word);
  if (people.empty() && first_comma != tokens.end() && context.has(tokens, WordClass::hearer))
    people = people_named(context,
                          {first_comma, std::ranges::find(first_comma + 1, tokens.end(), ",", &Token::word)});
  // WHAT ARE YOU DOING FINN.
  const TokenSpan words = without_closing_marks(tokens);
  const bool may_end_in_name = people.empty() && words.size() > 2 && context.has(words, WordClass::hearer) &&
                               !context.starts_noun(words[words.size() - 2]) &&
                               !context.is(words[words.size() - 2], WordClass::preposition);
  if (may_end_in_name) people = people_named(context, words.last(1));
  if (may_end_in_name) std::erase_if(people, [](const Thing& person) { return !scene::in_scope(person.at); });
  return people;
}

void supply_partner(Draft& draft, const std::string& partner) {
  if (partner.empty() || draft.gaps.empty() || !draft.gaps.back()->prefers_person() || draft.action().risky)
    return;
  match::set_ids(draft.command, *draft.gaps.back(), {partner});
  draft.gaps.pop_back();
}

}  // namespace hearken::session
