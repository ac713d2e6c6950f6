#include "pipeline/tracing.hpp"

#include <algorithm>

namespace hearken::pipeline {

void trace_clauses(const Context& context, const sentence::Sentence& sentence) {
  if (context.trace == nullptr) return;
  context.trace->clauses.clear();
  for (const sentence::Clause& clause : sentence) {
    const TokenSpan words = clause.words.empty() ? clause.joint.tokens : clause.words;
    if (words.empty()) continue;
    context.trace->clauses.push_back(
        {std::string{text::raw_text(context.line, words)}, words.front().begin, words.back().end,
         std::string{sentence::mood_names.at(static_cast<std::size_t>(clause.opening.mood))},
         std::string{sentence::link_names.at(static_cast<std::size_t>(clause.joint.link))},
         clause.opening.negated});
  }
}

void trace_step(const Context& context, std::optional<Stage> stage) {
  if (context.trace != nullptr) context.trace->steps.push_back({.stage = stage});
}

Trace::Candidate* trace_candidate(const Context& context, const Candidate& candidate) {
  if (context.trace == nullptr) return nullptr;
  Trace::Candidate& traced = context.trace->steps.back().candidates.emplace_back();
  traced.cost = candidate.cost;
  traced.is_loose = candidate.is_loose;
  for (const Token& token : candidate.tokens) traced.tokens.push_back(token.word);
  return &traced;
}

void trace_account(const Context& context, const Candidate& candidate, const Account& account) {
  if (context.trace == nullptr) return;
  context.trace->words.clear();
  for (const Token& word : text::tokenize(context.line)) {
    const auto has_word = [&](std::size_t begin, std::size_t end) {
      return begin < word.end && word.begin < end;
    };
    std::optional<Role> role;
    for (const Account::Entry& entry : account.entries) {
      if (has_word(entry.begin, entry.end)) role = std::max(role.value_or(entry.role), entry.role);
    }
    const bool is_kept = std::ranges::any_of(
        candidate.tokens, [&](const Token& kept) { return has_word(kept.begin, kept.end); });
    if (is_kept && role <= Role::idle) role = Role::used;
    if (role)
      context.trace->words.push_back({std::string{text::raw_text(context.line, {&word, 1})}, word.begin,
                                      word.end, std::string{to_string(*role)}});
  }
}

}  // namespace hearken::pipeline
