#include "pipeline/complaints.hpp"

#include <algorithm>
#include <ranges>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "text/unicode.hpp"

namespace hearken::pipeline {
namespace {

using match::Binding;
using match::Draft;
using match::Reading;
using match::Status;
using scene::Thing;

std::string examine(const Context& context, const Thing& thing) {
  const lexicon::Action* action = context.lexicon().action(Duty::examine);
  if (action == nullptr || action->lines.empty() || !scene::in_scope(thing.at)) return {};
  Draft draft;
  draft.line = &action->lines.front();
  draft.command = {.action = action->name, .noun = {thing.id()}};
  return match::understood(context, draft);
}

/// The player's own command with a thing that suits the slot, if that is safe to suggest.
std::string example_like(const Context& context, const Reading& reading, const Binding& binding) {
  Draft draft = match::draft_of(reading);
  const bool others_fit = std::ranges::all_of(reading.bindings, [&](const Binding& other) {
    return &other == &binding || other.status == Status::ok;
  });
  if (reading.line->action->risky || !others_fit || binding.slot->type != Slot::Type::thing) return {};
  std::vector<Thing> things = match::plausible_things(context, match::use_in(context, draft, *binding.slot));
  // With nothing to go on, RING THE BICYCLE would read like a hint.
  if (binding.slot->preferences.empty()) things.clear();
  if (binding.status == Status::one_at_a_time) things = binding.things.picks.front();
  std::erase_if(things, [&](const Thing& thing) {
    return binding.slot->field != Slot::Field::noun && text::contains(draft.command.noun, thing.id());
  });
  if (things.empty()) return {};
  match::set_ids(draft.command, *binding.slot, {things.front().id()});
  draft.command.number.reset();
  draft.command.counts.clear();
  return match::understood(context, draft);
}

std::string as_typed(const Context& context, TokenSpan words) {
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!words[at].was_typed() ||
        (!text.empty() && words[at - 1].was_typed() && words[at].begin == words[at - 1].begin))
      continue;
    if (!text.empty() && !touching(words[at - 1], words[at])) text += ' ';
    text += text::raw_text(context.line, words.subspan(at, 1));
  }
  return text;
}

std::string verb_in_full(const Reading& reading) {
  return reading.verb.size() > 2 || reading.verb.empty() ? reading.verb
                                                         : reading.line->elements.front().words.front();
}

/// The verb, if it was typed as it would be printed.
std::string typed_verb(const Context& context, TokenSpan tokens, const Reading& reading) {
  const std::string verb = verb_in_full(reading);
  const auto is_it = [&](const Token& token) {
    return token.word == verb && text::fold(as_typed(context, {&token, 1})) == verb;
  };
  return std::ranges::any_of(tokens, is_it) ? verb : "";
}

Complaint no_exit(const Context& context, TokenSpan words) {
  std::vector<std::string> directions;
  for (const scene::KnownExit& known : context.view.exits())
    directions.push_back(match::exit_label(known.exit));
  const bool is_back = context.words().is_phrase(words, WordClass::back);
  return complain(context, "no_exit",
                  {{"word", is_back ? "" : as_typed(context, words)},
                   {"exits", match::list_of(directions, context.lexicon().message("or").text)}});
}

/// For EAT APPLE WITH KEEPER, where the trouble is in how the words are put together.
std::optional<Complaint> understood_in_part(const Context& context, TokenSpan tokens) {
  for (std::size_t end = tokens.size(); end-- > 1 && !context.effort.is_spent();) {
    const lexicon::WordInfo& next = context.words()[tokens[end].word];
    if (!next.is(WordClass::preposition) && (end > 1 || !context.is_verb(tokens.front().word))) continue;
    const auto reading = match::best_reading(context, tokens.first(end), match::Leniency::strict);
    if (!reading || reading->status != Status::ok) continue;
    const Draft draft = match::draft_of(*reading);
    const std::string understood =
        draft.is_whole() ? match::understood(context, draft) : as_typed(context, tokens.first(end));
    return complain(context, "not_understood",
                    {{"understood", understood},
                     {"typed", as_typed(context, tokens.first(end))},
                     {"word", as_typed(context, tokens.subspan(end))},
                     {"example", understood}},
                    "understood_in_part");
  }
  return std::nullopt;
}

/// For words that are no entity's, but are no mystery either.
std::optional<Complaint> not_modelled(const Context& context, const Tokens& unknown,
                                      Message::Arguments arguments) {
  if (context.is(unknown.back(), WordClass::body_part) && !context.view.in_prose(unknown.back().word)) {
    arguments["word"] = as_typed(context, {&unknown.back(), 1});
    return complain(context, "body_part", std::move(arguments));
  }
  if (!context.view.in_prose(unknown.back().word) || context.names(unknown.back().word)) return std::nullopt;
  arguments["word"] = text::join(unknown);
  arguments.erase("example");
  return complain(context, "unimportant", std::move(arguments));
}

Complaint unknown_in_slot(const Context& context, TokenSpan tokens, TokenSpan words, const Slot& slot,
                          Message::Arguments arguments) {
  if (slot.leads_somewhere()) return no_exit(context, words);
  if (slot.type != Slot::Type::thing) {
    arguments["wanted"] = slot.choices.empty()
                              ? context.lexicon().message("a_number").text
                              : match::list_of(slot.choices, context.lexicon().message("or").text);
    return complain(context, "unknown_noun", std::move(arguments), "unknown_value");
  }
  if (std::ranges::any_of(words,
                          [&](const Token& token) { return context.is(token, WordClass::negation); })) {
    return complain(context, "not_imperative");
  }
  const Tokens unknown = unknown_words(context, words);
  const bool has_preposition = std::ranges::any_of(
      unknown, [&](const Token& token) { return context.is(token, WordClass::preposition); });
  if (auto complaint = has_preposition && words.size() > 1 ? understood_in_part(context, tokens)
                                                           : not_modelled(context, unknown, arguments))
    return *std::move(complaint);
  // Each word may name something, or nothing be left but marks and particles. Neither is an unknown noun.
  const auto is_strange = [&](const Token& token) {
    return !token.is_mark() && !context.names(token.word) && !context.words()[token.word].is_function_word;
  };
  const bool is_all_known = std::ranges::none_of(unknown, is_strange);
  if (context.is_only(unknown, {WordClass::preposition, WordClass::article, WordClass::conjunction})) {
    if (auto complaint = understood_in_part(context, tokens)) return *std::move(complaint);
  }
  arguments["word"] = as_typed(context, unknown);
  if (std::ranges::all_of(unknown, &Token::is_mark) || arguments["word"].empty())
    return complain(context, "not_understood");
  return complain(context, "unknown_noun", std::move(arguments),
                  is_all_known && unknown.size() > 1 ? "unknown_noun.together" : "");
}

}  // namespace

Complaint complain(const Context& context, std::string code, Message::Arguments arguments,
                   std::string_view message_id) {
  Message message = context.lexicon().message(message_id.empty() ? code : message_id, std::move(arguments));
  return {{.code = std::move(code)}, std::move(message)};
}

Complaint out_of_reach(const Context& context, const std::vector<Thing>& things) {
  const Thing& first = things.front();
  const bool is_away = first.at == At::away;
  Complaint complaint =
      complain(context, is_away ? "not_here" : "cannot_see", {{"noun", match::plain_label(context, first)}},
               is_away && first.is("person") ? "not_here.person" : "");
  for (const Thing& thing : things) {
    if (thing.at == first.at) complaint.error.noun.push_back(thing.id());
  }
  return complaint;
}

Tokens unknown_words(const Context& context, TokenSpan words) {
  const auto is_content = [&](const Token& token) {
    return !token.is_mark() && !context.is_determiner(token) && !context.is(token, WordClass::conjunction);
  };
  const auto is_unknown = [&](const Token& token) {
    const lexicon::WordInfo& info = context.words()[token.word];
    return is_content(token) && !context.names(token.word) &&
           (!info.is_function_word || info.is(WordClass::body_part));
  };
  const auto last = std::ranges::find_if(std::views::reverse(words), is_unknown).base();
  if (last == words.begin()) {
    const auto first = std::ranges::find_if(words, is_content);
    return {first == words.end() ? words.begin() : first, words.end()};
  }
  // With the adjectives before it: BRASS LANTERN, though there is a brass key.
  auto first = last - 1;
  while (first != words.begin() && is_content(first[-1]) && !context.words()[first[-1].word].is_function_word)
    --first;
  return {first, last};
}

Complaint complaint_about(const Context& context, TokenSpan tokens, const Reading& reading,
                          const Binding& binding) {
  const TokenSpan words = text::part_of(tokens, binding);
  if (binding.status == Status::no_exit) return no_exit(context, words);
  if (binding.status == Status::not_here || binding.status == Status::cannot_see) {
    std::vector<Thing> things;
    for (const auto& pick : binding.things.picks) {
      if (!scene::in_scope(pick.front().at)) things.push_back(pick.front());
    }
    return out_of_reach(context, things);
  }

  Message::Arguments arguments{{"verb", verb_in_full(reading)},
                               {"typed", typed_verb(context, tokens, reading)},
                               {"word", as_typed(context, words)},
                               {"example", example_like(context, reading, binding)}};
  switch (binding.status) {
    case Status::one_at_a_time:
      return complain(context, "one_at_a_time", std::move(arguments));
    case Status::no_referent:
      return complain(context, "no_referent", std::move(arguments));
    case Status::too_few:
      arguments.erase("example");
      if (binding.things.available) arguments["count"] = std::to_string(*binding.things.available);
      return complain(context, "too_few", std::move(arguments),
                      binding.things.wants_amount ? "too_few.unsaid" : "too_few");
    default:
      return unknown_in_slot(context, tokens, words, *binding.slot, std::move(arguments));
  }
}

Complaint complaint_about_description(const Context& context, TokenSpan tokens, const Reading& reading,
                                      std::size_t begin, const Thing& thing) {
  const auto has_word = [&](const Binding& binding) {
    return std::ranges::any_of(text::part_of(tokens, binding),
                               [&](const Token& token) { return token.begin == begin; });
  };
  const Binding& binding = *std::ranges::find_if(reading.bindings, has_word);
  TokenSpan words = text::part_of(tokens, binding);
  if (context.is_determiner(words.front())) words = words.subspan(1);
  return complain(context, "unknown_noun",
                  {{"verb", verb_in_full(reading)},
                   {"word", as_typed(context, words)},
                   {"noun", match::plain_label(context, thing)}},
                  "unknown_noun.at_odds");
}

Complaint complaint_about(const Context& context, TokenSpan tokens) {
  const sentence::Opening opening = sentence::opening_of(context, tokens);
  const TokenSpan clause = tokens.subspan(opening.verb);
  const bool has_subject = opening.verb > 0 && context.is(tokens.front(), WordClass::statement) &&
                           opening.mood != sentence::Mood::order;
  if (!opening.may_be_command() || has_subject ||
      context.has(clause, {WordClass::negation, WordClass::copula}))
    return complain(context, "not_imperative");
  if (clause.empty()) return complain(context, "not_understood");
  if (context.is_verb(clause.front().word)) {
    if (auto complaint = understood_in_part(context, tokens)) return *std::move(complaint);
  }

  match::NounReader reader{context, clause};
  for (std::size_t begin = 0; begin < clause.size(); ++begin) {
    for (std::size_t end = std::min(clause.size(), begin + 4); end > begin; --end) {
      const match::NounPhrase* phrase =
          context.ends_noun(clause[end - 1]) ? reader.phrase(begin, end) : nullptr;
      if (phrase == nullptr || phrase->members.front().things.empty()) continue;
      std::vector<match::Named> things = phrase->members.front().things;
      match::keep_best_named(things);
      const bool has_verb = begin > 0 && !context.words()[clause.front().word].is_function_word &&
                            !context.names(clause.front().word);
      return complain(context, "unknown_verb",
                      {{"word", as_typed(context, clause.first(1))},
                       {"noun", match::plain_label(context, things.front().thing)},
                       {"example", examine(context, things.front().thing)}},
                      has_verb ? "" : "no_verb");
    }
  }
  const Tokens unknown = unknown_words(context, clause);
  if (unknown.size() == 1 && clause.size() <= (context.is_determiner(clause.front()) ? 2U : 1U) &&
      !context.words()[unknown.front().word].is_function_word) {
    if (auto complaint = not_modelled(context, unknown, {})) return *std::move(complaint);
  }
  return complain(context, "not_understood");
}

}  // namespace hearken::pipeline
