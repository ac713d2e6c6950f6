#include "pipeline/candidate.hpp"

#include <algorithm>

#include "pipeline/costs.hpp"
#include "text/unicode.hpp"

namespace hearken::pipeline {

void record(Changes& changes, Change change) {
  const auto order = [](const Change& each) { return std::pair{each.repair.stage, each.repair.begin}; };
  const auto place = std::ranges::upper_bound(changes, order(change), {}, order);
  changes.insert(place, std::move(change));
}

Token supplied(std::string_view word, std::size_t place) {
  return {std::string{word}, text::kind_of(word), place, place};
}

Repair repair_of(const Context& context, Stage stage, TokenSpan tokens) {
  Repair repair{.stage = stage, .begin = tokens.empty() ? 0 : tokens.front().begin};
  repair.end = repair.begin;
  for (const Token& token : tokens) {
    if (!token.was_typed()) continue;
    repair.begin = repair.begin == repair.end ? token.begin : std::min(repair.begin, token.begin);
    repair.end = std::max(repair.end, token.end);
  }
  repair.end = std::max(repair.begin, repair.end);
  repair.from = context.line.substr(repair.begin, repair.end - repair.begin);
  return repair;
}

void Candidate::replace(const Context& context, Stage stage, std::size_t begin, std::size_t end,
                        std::initializer_list<std::string_view> words, int price, Change::Kind kind) {
  context.effort.copy_line(tokens.size() + changes.size());
  Repair repair = repair_of(context, stage, from(begin).first(end - begin));
  if (begin == end && !tokens.empty())
    repair.begin = repair.end = begin < tokens.size() ? tokens[begin].begin : tokens.back().end;

  Tokens added;
  added.reserve(words.size());
  for (const std::string_view word : words) {
    added.push_back({std::string{word}, text::kind_of(word), repair.begin, repair.end});
  }
  repair.to = text::join(added);
  // The halves of TYPE407 each keep their own bytes, since a text slot reads those.
  if (added.size() == 2 && repair.from.size() > added.front().word.size()) {
    const std::string_view second = added.back().word;
    if (repair.from.size() > second.size() &&
        text::fold(repair.from.substr(repair.from.size() - second.size())) == second) {
      added.front().end = added.back().begin = repair.end - second.size();
    } else if (text::fold(repair.from.substr(0, added.front().word.size())) == added.front().word) {
      added.front().end = added.back().begin = repair.begin + added.front().word.size();
    }
  }
  const auto gap = tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(begin),
                                tokens.begin() + static_cast<std::ptrdiff_t>(end));
  tokens.insert(gap, added.begin(), added.end());

  record(changes, {kind, std::move(repair)});
  cost += price;
  if (kind == Change::Kind::unread) misspelt = 0;
}

void Candidate::reword(const Context& context, Stage stage, std::size_t begin, const Tokens& words, int price,
                       Change::Kind kind) {
  replace(context, stage, begin, tokens.size(), {text::join(words)}, price, kind);
  tokens.pop_back();
  tokens.insert(tokens.end(), words.begin(), words.end());
}

bool Candidate::has(Change::Kind kind) const {
  return std::ranges::find(changes, kind, &Change::kind) != changes.end();
}

std::optional<std::size_t> leading_verb(const Context& context, const Candidate& candidate) {
  if (candidate.is_answer) return std::nullopt;
  const sentence::Opening opening = sentence::opening_of(context, candidate.tokens);
  const bool leads =
      opening.verb == opening.addressee && context.starts_command(candidate.from(opening.verb));
  return leads && opening.may_be_command() ? std::optional{opening.verb} : std::nullopt;
}

void keep_best(Candidates& candidates, std::size_t most) {
  if (candidates.size() < 2) return;
  const auto promise = [](const Candidate& each) { return each.cost + each.misspelt * cost::unknown_word; };
  if (!std::ranges::is_sorted(candidates, {}, promise)) std::ranges::stable_sort(candidates, {}, promise);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < candidates.size() && kept < most; ++at) {
    const auto same = [&](const Candidate& other) {
      return other.is_loose == candidates[at].is_loose &&
             std::ranges::equal(other.tokens, candidates[at].tokens, text::same, &Token::word, &Token::word);
    };
    if (std::ranges::any_of(std::span{candidates}.first(kept), same)) continue;
    if (kept != at) candidates[kept] = std::move(candidates[at]);
    ++kept;
  }
  candidates.resize(kept);
}

}  // namespace hearken::pipeline
