#include "session/chain.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "match/names.hpp"
#include "pipeline/guesses.hpp"
#include "pipeline/lead_in.hpp"

namespace hearken::session {
namespace {

bool is_full_stop(const Token& token) {
  return token.is_mark() && token.word.find_first_of(".;!?") != std::string::npos;
}

bool is_soft_stop(const Context& context, const Token& token) {
  return token.word == "," || context.is(token, WordClass::conjunction);
}

bool is_name(const Context& context, TokenSpan words) {
  return !words.empty() && !match::things_named(context, words).empty();
}

/// MR. DOWN, BOW AND ARROW.
bool is_inside_name(const Context& context, TokenSpan tokens, std::size_t at) {
  return at > 0 && at + 1 < tokens.size() && context.words()[tokens[at - 1].word].directions.empty() &&
         is_name(context, tokens.subspan(at - 1, 3));
}

/// 2.COIN, NORTH.DOOR, ALL.COIN, 4.5.
bool is_inside_noun(const Context& context, TokenSpan tokens, std::size_t at, std::size_t verb) {
  if (at < verb + 2 || at + 1 == tokens.size() || tokens[at].word != ".") return false;
  const Token& before = tokens[at - 1];
  const Token& after = tokens[at + 1];
  if (!touching(before, tokens[at]) || !touching(tokens[at], after)) return false;
  const bool could_be_noun =
      !context.starts_command(tokens.subspan(at + 1)) || context.view.names_nearby(after.word);
  if (before.kind == Token::Kind::number || context.is(before, WordClass::all)) return could_be_noun;
  return !context.words()[before.word].directions.empty() && could_be_noun &&
         is_name(context, tokens.subspan(at - 1, 3));
}

/// JUMP UP AND DOWN.
bool is_inside_idle_phrase(const Context& context, TokenSpan tokens, std::size_t at, std::size_t verb) {
  return at > verb + 1 && pipeline::idle_words_at(context, tokens.subspan(at - 1)) > 2;
}

/// LOOK NORTH AND SOUTH must not walk south.
bool lists_ways_to_look(const Context& context, TokenSpan before, TokenSpan after) {
  const auto looks_a_way = [](const lexicon::Line* line) {
    return line->action->looks && line->slot("direction") != nullptr;
  };
  const auto is_listed = [&](const Token& token) {
    return is_soft_stop(context, token) || !context.words()[token.word].directions.empty();
  };
  return before.size() > 1 && std::ranges::all_of(before.subspan(1), is_listed) && is_listed(after.front()) &&
         std::ranges::any_of(context.words()[before.front().word].lines, looks_a_way);
}

bool is_misspelt_verb(const Context& context, TokenSpan words) {
  const Token& first = words.front();
  if (context.knows(first) || english::is_word(first.word)) return false;
  const auto guesses =
      pipeline::guesses_for(context, first.word, {.is_verb = true, .words_after = words.size() - 1});
  return !guesses.empty() && context.is_verb(guesses.front().word) && !context.names(guesses.front().word);
}

/// Whether what follows a comma or AND is a new command rather than more of a list.
bool opens_command(const Context& context, TokenSpan tokens) {
  const auto ends_member = [&](const Token& token) {
    return token.is_mark() || is_soft_stop(context, token) || context.is(token, WordClass::then);
  };
  const TokenSpan clause =
      tokens.first(static_cast<std::size_t>(std::ranges::find_if(tokens, ends_member) - tokens.begin()));
  const TokenSpan words = clause.subspan(pipeline::verb_position(context, clause));
  if (words.empty() || pipeline::opens_no_command(context, clause)) return false;
  const auto preposition = std::find_if(clause.begin() + 1, clause.end(), [&](const Token& token) {
    return context.is(token, WordClass::preposition);
  });
  const bool is_direction = context.words().direction_at(clause).length == clause.size();
  if (!is_direction && is_name(context, {clause.begin(), preposition})) return false;
  if (context.is_verb(words.front().word) || is_misspelt_verb(context, words)) return true;
  return context.words().direction_at(words).length == words.size();
}

bool keeps_the_rest(const Context& context, TokenSpan tokens, std::size_t verb) {
  if (verb + 1 >= tokens.size() || tokens[verb + 1].word == "\"") return false;
  const auto is_verbatim = [&](std::string_view word) {
    return std::ranges::any_of(context.words()[word].lines, [&](const lexicon::Line* line) {
      return line->action->verbatim && context.view.enables(line->set);
    });
  };
  // The verb may be a mark, as in :WAVES.
  return is_verbatim(tokens[verb].word) ||
         (verb > 0 && tokens.front().word != "'" && is_verbatim(tokens.front().word)) ||
         (tokens.front().word == "'" && tokens.back().word != "'");
}

std::size_t separator_at(const Context& context, TokenSpan tokens, std::size_t at) {
  if (is_full_stop(tokens[at]) || is_soft_stop(context, tokens[at])) return 1;
  return context.words().phrase_at(tokens.subspan(at), WordClass::then);
}

}  // namespace

Split first_command(const Context& context, TokenSpan tokens) {
  const Split whole{tokens.size(), tokens.size()};
  const std::size_t verb = pipeline::verb_position(context, tokens);
  if (keeps_the_rest(context, tokens, verb)) return whole;

  bool quoted = false;
  for (std::size_t at = verb + 1; at < tokens.size(); ++at) {
    const auto is_quote = [](const Token& token) { return token.word == "\""; };
    if (is_quote(tokens[at])) quoted = !quoted && std::ranges::any_of(tokens.subspan(at + 1), is_quote);
    if (quoted || separator_at(context, tokens, at) == 0) continue;
    if (is_inside_name(context, tokens, at) || is_inside_noun(context, tokens, at, verb) ||
        is_inside_idle_phrase(context, tokens, at, verb))
      continue;

    std::size_t rest = at;
    bool is_hard = false;
    while (rest < tokens.size() && separator_at(context, tokens, rest) > 0) {
      is_hard = is_hard || !is_soft_stop(context, tokens[rest]);
      rest += separator_at(context, tokens, rest);
    }
    const TokenSpan after = tokens.subspan(rest);
    const auto is_idle = [&](const Token& token) {
      return token.is_mark() || context.is(token, WordClass::courtesy);
    };
    if (std::ranges::all_of(after, is_idle)) return whole;
    // DON'T TAKE LAMP AND GO NORTH must not go north.
    if (is_hard || (!context.effort.is_spent() && opens_command(context, after) &&
                    !lists_ways_to_look(context, tokens.subspan(verb, at - verb), after) &&
                    !pipeline::opens_no_command(context, tokens)))
      return {at, rest};
    at = rest - 1;
  }
  return whole;
}

}  // namespace hearken::session
