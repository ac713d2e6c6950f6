#include "pipeline/ladder.hpp"

#include <algorithm>
#include <array>

#include "match/draft.hpp"
#include "match/matcher.hpp"
#include "pipeline/account.hpp"
#include "pipeline/costs.hpp"
#include "pipeline/stages.hpp"
#include "pipeline/tracing.hpp"

namespace hearken::pipeline {
namespace {

using match::Leniency;
using match::Status;

struct Rung {
  Stage stage;
  void (*repair)(const Context&, const Candidate&, Candidates&);
};

constexpr std::array<Rung, 7> rungs{{
    {Stage::spelling, mend_spelling},
    {Stage::punctuation, strip_punctuation},
    {Stage::insertion, insert_omitted_words},
    {Stage::leading_words, drop_leading_words},
    {Stage::irrelevant_words, drop_irrelevant_words},
    {Stage::verb_and_next_word, keep_verb_and_next_word},
    {Stage::verb_alone, keep_verb_alone},
}};

int cost_of(Status status) {
  if (status == Status::ok) return 0;
  return status == Status::not_here || status == Status::cannot_see ? cost::out_of_reach : cost::unworkable;
}

int cost_of(const Context& context, const match::Liberty& liberty, const Token& first) {
  using enum match::Liberty::Kind;
  switch (liberty.kind) {
    case modifier:
      return context.is_misspelt(first) ? cost::unknown_word : cost::unknown_adjective;
    case other_name:
      return cost::other_name;
    case other_noun:
      return cost::unknown_word;
    case only_one:
      return 0;
    default:
      return cost::description;
  }
}

/// Whether it would be put to the player whatever its action's cost or risk.
bool is_unsure(const Found& found) {
  return found.account.worst > (found.reading.line->action->looks ? Role::unexplained : Role::doubt);
}

int total_cost(const Found& found) {
  return found.candidate.cost + found.reading.misfits * cost::misfit + cost_of(found.reading.status) +
         (is_unsure(found) ? cost::unsure : 0);
}

void drop_far_behind(Candidates& spellings) {
  if (spellings.empty()) return;
  const int best_cost = spellings.front().cost;
  const int fewest_misspelt = spellings.front().misspelt;
  std::erase_if(spellings, [&](const Candidate& each) {
    return each.misspelt == fewest_misspelt && each.cost - best_cost > cost::far_behind;
  });
}

/// MAP, or OIL LAMP, is the thing in sight rather than one of the further verbs.
bool is_rather_a_name(const Context& context, const Candidate& candidate, const match::Reading& reading) {
  if (reading.line->action->standard || candidate.is_answer || !context.is_switched_on(Stage::insertion))
    return false;
  const std::vector<match::Named> named = match::things_named(context, candidate.tokens);
  return !named.empty() && scene::in_scope(named.front().thing.at);
}

/// Why a reading must not be used; empty if it may be.
std::string objection_to(const Context& context, const Found& found) {
  if (is_rather_a_name(context, found.candidate, found.reading)) return "it is the name of something here";
  if (found.account.refuses()) {
    const Account::Entry& entry = found.account.worst_entry();
    const std::string words{context.line.substr(entry.begin, entry.end - entry.begin)};
    return '"' + words +
           (entry.role == Role::at_odds ? "\" is at odds with the scene" : "\" may change the meaning");
  }
  return found.reading.status != Status::ok && is_unsure(found)
             ? "too unsure a guess to refuse the player over"
             : "";
}

/// A guess that would only lead to a question or a refusal waits to see whether a later stage does better.
bool ends_the_climb(const Found& found) {
  return found.account.worst <= Role::idle || (!is_unsure(found) && found.reading.status == Status::ok);
}

/// Whether one reading has been found that the rest of the candidates are too dear to rival.
bool is_settled(const Climb& climb, std::span<const Candidate> rest) {
  if (climb.found.size() != 1 || is_unsure(climb.found.front()) || !ends_the_climb(climb.found.front()))
    return false;
  const int rivalling = total_cost(climb.found.front()) + cost::too_close;
  return std::ranges::all_of(rest, [&](const Candidate& each) { return each.cost >= rivalling; });
}

void read_all(const Context& context, const Candidates& candidates, std::span<const lexicon::Line> answers,
              Climb& climb) {
  for (const Candidate& candidate : candidates) {
    if (context.effort.is_spent() && &candidate != &candidates.front()) break;
    if (context.trace == nullptr && is_settled(climb, {&candidate, &candidates.back() + 1})) break;
    Trace::Candidate* trace = trace_candidate(context, candidate);
    const Leniency leniency = candidate.is_loose ? Leniency::loose : Leniency::strict;
    auto reading = answers.empty()
                       ? match::best_reading(context, candidate.tokens, leniency, trace)
                       : match::best_reading_among(context, candidate.tokens, answers, leniency, trace);
    if (!reading) continue;
    Account account = account_for(context, candidate.changes, candidate.tokens, *reading);
    Found found{candidate, *std::move(reading), std::move(account)};
    for (const match::Binding& binding : found.reading.bindings) {
      for (const match::Liberty& liberty : binding.liberties)
        found.candidate.cost += cost_of(context, liberty, candidate.tokens[liberty.begin]);
    }
    const std::string objection = objection_to(context, found);
    if (trace != nullptr) trace->refused = objection;
    if (objection.empty()) {
      climb.found.push_back(std::move(found));
    } else if (found.account.worst == Role::at_odds && !climb.at_odds) {
      climb.at_odds = std::move(found);
    }
  }
}

/// A reading that needed all of another's changes and more is no rival to it.
bool builds_on(const Found& found, const Found& other) {
  const Changes& changes = found.candidate.changes;
  return changes.size() > other.candidate.changes.size() &&
         other.account.entries.size() <= other.candidate.changes.size() &&
         std::ranges::all_of(other.candidate.changes, [&](const Change& change) {
           return std::ranges::find(changes, change.repair, &Change::repair) != changes.end();
         });
}

void keep_best_and_rivals(std::vector<Found>& found) {
  if (found.size() < 2) return;
  std::ranges::stable_sort(found, {}, total_cost);
  const int best_cost = total_cost(found.front());
  std::vector<Found> kept;
  std::vector<match::Draft> meanings;
  for (Found& each : found) {
    match::Draft draft = match::draft_of(each.reading);
    if (!kept.empty()) {
      const bool asking = kept.size() > 1 || is_unsure(kept.front());
      if (total_cost(each) - best_cost >= (asking ? cost::worth_offering : cost::too_close)) break;
      if (kept.size() == cap::options || kept.front().reading.status != Status::ok) break;
      const auto same = [&](const match::Draft& other) { return match::mean_the_same(draft, other); };
      if (each.reading.status != Status::ok || std::ranges::any_of(meanings, same) ||
          builds_on(each, kept.front()) ||
          (each.reading.misfits > kept.front().reading.misfits &&
           total_cost(each) - best_cost >= cost::far_behind))
        continue;
    }
    meanings.push_back(std::move(draft));
    kept.push_back(std::move(each));
  }
  found = std::move(kept);
}

}  // namespace

Climb climb(const Context& context, Tokens tokens, std::span<const lexicon::Line> answers) {
  Climb result;
  result.tried.push_back({.tokens = std::move(tokens), .is_answer = !answers.empty()});
  trace_step(context, std::nullopt);
  read_all(context, result.tried, answers, result);

  for (const auto& [stage, repair] : rungs) {
    if (context.effort.is_spent() || result.at_odds || std::ranges::any_of(result.found, ends_the_climb))
      break;
    if (!context.is_switched_on(stage)) continue;
    Candidates repaired;
    for (const Candidate& candidate : result.tried) {
      context.effort.copy_line(candidate.tokens.size());
      if (!context.effort.is_spent()) repair(context, candidate, repaired);
    }
    keep_best(repaired, cap::candidates_per_stage);
    trace_step(context, stage);
    read_all(context, repaired, answers, result);
    if (stage == Stage::spelling) drop_far_behind(repaired);
    // They are of no further use once the climb is over.
    if (std::ranges::none_of(result.found, ends_the_climb))
      std::ranges::move(repaired, std::back_inserter(result.tried));
  }
  keep_best_and_rivals(result.found);
  return result;
}

}  // namespace hearken::pipeline
