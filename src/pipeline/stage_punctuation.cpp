#include <algorithm>

#include "match/values.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/stages.hpp"

namespace hearken::pipeline {
namespace {

void remove_marks(const Context& context, Candidate& candidate, std::size_t begin, std::size_t end) {
  if (begin == end) return;
  const TokenSpan marks = candidate.from(begin).first(end - begin);
  // Before a line, @ and * make it a builder's command, a pose or a comment. Before a word, - takes it away.
  const auto may_mean_something = [&](const Token& mark) {
    const bool is_before_word = end < candidate.tokens.size() && touching(mark, candidate.tokens[end]);
    return (begin == 0 && mark.word.find_first_of("@#*/~%;") != std::string::npos) ||
           (is_before_word && begin > 0 && (mark.is('-') || mark.is('!')));
  };
  Change::Kind kind = std::ranges::find(marks, "?", &Token::word) != marks.end() ? Change::Kind::question_mark
                                                                                 : Change::Kind::chat;
  if (std::ranges::any_of(marks, may_mean_something)) kind = Change::Kind::unread;
  candidate.remove(context, Stage::punctuation, begin, end, cost::mark, kind);
}

/// Strips the ends of the line, but leaves the quotes of TYPE "407".
void strip_ends(const Context& context, Candidate& candidate) {
  const Tokens& tokens = candidate.tokens;
  const auto first_word =
      static_cast<std::size_t>(std::ranges::find_if_not(tokens, &Token::is_mark) - tokens.begin());
  const auto closes_quote = [&](std::size_t end) {
    if (!text::is_quote(tokens[end - 1])) return false;
    for (std::size_t open = first_word; open < end; ++open) {
      if (text::is_quoted(candidate.from(open).first(end - open))) return true;
    }
    return false;
  };
  std::size_t end = tokens.size();
  while (end > first_word && tokens[end - 1].is_mark() && !closes_quote(end)) --end;
  remove_marks(context, candidate, end, tokens.size());
  remove_marks(context, candidate, 0, first_word);
}

/// A comma between two nouns may make a list, and dropping it would turn one into an adjective.
bool comma_matters(const Context& context, const Candidate& candidate, std::size_t at) {
  const Tokens& tokens = candidate.tokens;
  const sentence::Opening opening = sentence::opening_of(context, tokens);
  if (at + 1 == opening.addressee) return true;
  const std::size_t first_noun = candidate.is_answer ? 0 : opening.verb + 1;
  if (at <= first_noun || at + 1 == tokens.size() || tokens[at + 1].is_mark()) return false;
  const TokenSpan after = candidate.from(at + 1);
  if (context.is(after.front(), WordClass::conjunction) || context.names(after.front().word)) return true;
  return sentence::idle_words_at(context, after) == 0 && !context.is(after.front(), WordClass::preposition);
}

bool mark_matters(const Context& context, const Candidate& candidate, std::size_t at) {
  const Tokens& tokens = candidate.tokens;
  if (tokens[at].is(',')) return comma_matters(context, candidate, at);
  if (at == 0 || at + 1 == tokens.size()) return false;
  // 2.COIN, THE MINERS' HATS, SALT & PEPPER.
  return context.is(tokens[at], WordClass::conjunction) ||
         (tokens[at].is('.') && touching(tokens[at], tokens[at + 1]) &&
          (tokens[at - 1].kind == Token::Kind::number || tokens[at + 1].kind == Token::Kind::number)) ||
         (tokens[at].is('\'') && tokens[at - 1].word.ends_with('s') && touching(tokens[at - 1], tokens[at]));
}

}  // namespace

void strip_punctuation(const Context& context, const Candidate& candidate, Candidates& out) {
  if (std::ranges::none_of(candidate.tokens, &Token::is_mark)) return;
  Candidate stripped = candidate;
  strip_ends(context, stripped);
  if (stripped.tokens.size() < candidate.tokens.size()) out.push_back(stripped);

  const std::size_t with_inner_marks = stripped.tokens.size();
  for (std::size_t at = stripped.tokens.size(); at-- > 0 && !context.effort.is_spent();) {
    if (stripped.tokens[at].is_mark() && !mark_matters(context, stripped, at))
      remove_marks(context, stripped, at, at + 1);
  }
  if (stripped.tokens.size() < with_inner_marks) out.push_back(std::move(stripped));
}

}  // namespace hearken::pipeline
