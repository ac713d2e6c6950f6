#include "session/hearer.hpp"

#include <algorithm>
#include <ranges>

#include "match/names.hpp"
#include "pipeline/lead_in.hpp"

namespace hearken::session {
namespace {

using scene::Thing;

/// Nobody is called by a longer name than this.
constexpr std::size_t longest_name = 5;

std::vector<Thing> people_named(const Context& context, TokenSpan words) {
  while (!words.empty() && (words.front().is_mark() || context.is_determiner(words.front())))
    words = words.subspan(1);
  while (!words.empty() && words.back().is_mark()) words = words.first(words.size() - 1);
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
  const std::size_t length = pipeline::addressee_length(context, tokens);
  return people_named(context, tokens.first(length)).empty() ? tokens : tokens.subspan(length);
}

std::vector<Thing> people_called(const Context& context, TokenSpan tokens) {
  std::vector<Thing> people =
      people_named(context, tokens.first(pipeline::addressee_length(context, tokens)));
  if (const std::size_t greeting = context.words().phrase_at(tokens, WordClass::salutation); greeting > 0) {
    TokenSpan rest = tokens.subspan(greeting);
    if (!rest.empty() && context.is(rest.front(), WordClass::filler)) rest = rest.subspan(1);
    for (std::size_t length = std::min(rest.size(), longest_name); length > 0 && people.empty(); --length) {
      people = people_named(context, rest.first(length));
    }
  }
  const auto last_comma = std::ranges::find(std::views::reverse(tokens), ",", &Token::word);
  if (people.empty() && last_comma != tokens.rend())
    people = people_named(context, {last_comma.base(), tokens.end()});
  return people;
}

bool is_plainly_speech(const Context& context, TokenSpan tokens) {
  const TokenSpan said = after_name(context, tokens);
  if (said.empty()) return false;
  const bool is_addressed = said.size() < tokens.size();
  if (context.words().phrase_at(said, WordClass::salutation) == 0) {
    const bool is_reply =
        context.words().is_phrase(said, WordClass::yes) || context.words().is_phrase(said, WordClass::no);
    // KEEPER, CAN I GO? asks him, where KEEPER, CAN YOU GO? orders him.
    const TokenSpan lead = said.first(context.words().phrase_at(said, WordClass::hesitant_lead));
    const bool is_about_the_player = !lead.empty() && std::ranges::none_of(lead, [&](const Token& token) {
      return context.is(token, WordClass::you);
    });
    return is_addressed &&
           (is_about_the_player || (is_reply && context.words().direction_at(said).length == 0) ||
            pipeline::opens_no_command(context, said));
  }
  if (!is_addressed && (context.view.names_nearby(said.front().word) || context.is_verb(said.front().word)) &&
      context.words().phrase_at(said, WordClass::salutation) == 1) {
    return false;
  }
  // HEY, TAKE THE LAMP only clears its throat.
  const std::size_t verb = pipeline::verb_position(context, said);
  return verb == 0 || !context.starts_command(said.subspan(verb)) || !people_called(context, tokens).empty();
}

}  // namespace hearken::session
