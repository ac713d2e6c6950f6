#include "pipeline/lead_in.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "match/noun_phrase.hpp"

namespace hearken::pipeline {
namespace {

std::size_t longest_phrase(const Context& context, TokenSpan tokens,
                           std::initializer_list<WordClass> classes) {
  std::size_t longest = 0;
  for (const WordClass word_class : classes)
    longest = std::max(longest, context.words().phrase_at(tokens, word_class));
  return longest;
}

std::size_t non_command_length(const Context& context, TokenSpan tokens) {
  return longest_phrase(context, tokens, {WordClass::statement, WordClass::question, WordClass::negation});
}

bool may_be_command(const Context& context, TokenSpan tokens) {
  const Token& first = tokens.front();
  // The I of I. WEST is a command of its own.
  if (first.is_mark()) return first.word.find_first_of(".,;") == std::string::npos;
  if (context.names(first.word) && !context.is_verb(first.word)) return false;
  return (context.starts_command(tokens) && !context.is(first, WordClass::preposition)) ||
         !verb_behind(context, first.word).empty() || lead_in_at(context, tokens) > 0 ||
         (!context.knows(first) && !english::is_word(first.word));
}

}  // namespace

std::size_t idle_words_at(const Context& context, TokenSpan tokens) {
  const std::size_t listed = longest_phrase(context, tokens, {WordClass::courtesy, WordClass::filler});
  return listed == 0 && !tokens.empty() && english::is_adverb(tokens.front().word) ? 1 : listed;
}

std::size_t lead_in_at(const Context& context, TokenSpan tokens) {
  const std::size_t length =
      std::max(idle_words_at(context, tokens),
               longest_phrase(context, tokens, {WordClass::lead, WordClass::hesitant_lead}));
  if (length == 0 || length == tokens.size() || non_command_length(context, tokens) > length) return 0;
  // UP AND DOWN is idle only after a verb.
  if (context.words().direction_at(tokens).length > 0) return 0;
  // START leads in to OPENING THE DOOR, but is the verb of START ENGINE.
  const bool has_other_use =
      length == 1 && (context.is_verb(tokens.front().word) || context.names(tokens.front().word));
  return has_other_use && !may_be_command(context, tokens.subspan(1)) ? 0 : length;
}

std::size_t addressee_length(const Context& context, TokenSpan tokens) {
  constexpr std::size_t longest_name = 12;
  const TokenSpan opening = tokens.first(std::min(tokens.size(), longest_name));
  const auto first_comma =
      static_cast<std::size_t>(std::ranges::find(opening, ",", &Token::word) - opening.begin());
  if (first_comma == 0 || first_comma == opening.size()) return 0;
  if (context.words().direction_at(tokens).length == first_comma) return 0;

  match::NounReader reader{context, opening};
  // From the last comma, since a name may hold one of its own.
  for (std::size_t comma = opening.size(); comma-- > first_comma;) {
    if (opening[comma].word == "," && reader.member(0, comma) != nullptr) return comma + 1;
  }
  const auto in_misspelt_name = [&](const Token& token) {
    return context.is_determiner(token) || (!context.knows(token) && !english::is_word(token.word));
  };
  return std::ranges::all_of(tokens.first(first_comma), in_misspelt_name) ? first_comma + 1 : 0;
}

std::size_t verb_position(const Context& context, TokenSpan tokens) {
  std::size_t at = addressee_length(context, tokens);
  while (at < tokens.size()) {
    const std::size_t length = tokens[at].is_mark() ? 1 : lead_in_at(context, tokens.subspan(at));
    if (length == 0) break;
    at += length;
  }
  return at;
}

bool opens_no_command(const Context& context, TokenSpan tokens) {
  const TokenSpan rest = tokens.subspan(verb_position(context, tokens));
  const std::size_t length = non_command_length(context, rest);
  // I and NO are commands when they stand alone.
  const bool stands_alone = rest.size() == 1 || (length == 1 && rest[1].word == "," &&
                                                 !context.is(rest.front(), WordClass::negation));
  return length > 0 && !(stands_alone && context.is_verb(rest.front().word));
}

std::optional<std::size_t> leading_verb(const Context& context, TokenSpan tokens) {
  const std::size_t verb = addressee_length(context, tokens);
  const bool leads = verb == verb_position(context, tokens) && context.starts_command(tokens.subspan(verb));
  return leads && !opens_no_command(context, tokens) ? std::optional{verb} : std::nullopt;
}

std::string verb_behind(const Context& context, std::string_view word) {
  if (context.view.in_prose(word)) return {};
  for (std::string& stem : english::verb_stems_of(word)) {
    if (stem.size() > 1 && context.is_verb(stem)) return std::move(stem);
  }
  return {};
}

bool ends_noun(const Context& context, const Token& token) {
  const lexicon::WordInfo& info = context.words()[token.word];
  for (const WordClass word_class :
       {WordClass::it, WordClass::them, WordClass::him, WordClass::her, WordClass::self, WordClass::all}) {
    if (info.is(word_class)) return true;
  }
  return context.names(token.word);
}

}  // namespace hearken::pipeline
