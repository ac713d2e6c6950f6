#include "pipeline/sense_check.hpp"

#include <algorithm>
#include <tuple>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "pipeline/gaps.hpp"
#include "pipeline/ladder.hpp"
#include "pipeline/lead_in.hpp"
#include "pipeline/safeguard.hpp"

namespace hearken::pipeline {
namespace {

using match::Binding;
using match::Draft;
using match::Status;

TokenSpan words_of(const Found& found, const Binding& binding) {
  return found.candidate.from(binding.begin).first(binding.end - binding.begin);
}

bool is_in_prose(const Context& context, const Found& found, const Binding& binding) {
  return binding.status == Status::unknown &&
         context.view.in_prose(unknown_words(context, words_of(found, binding)).back().word);
}

/// TKAE BLORP surely meant TAKE, but a rare verb needs a noun that fits to bear it out.
bool is_idle_guess(const Context& context, const Candidate& candidate, const match::Reading& reading) {
  const bool is_rare = reading.line->layer == 0 && !context.words()[reading.verb].is(WordClass::common_verb);
  return is_rare && reading.status == Status::unknown &&
         std::ranges::any_of(candidate.repairs, [&](const Repair& repair) {
           return repair.stage == Stage::spelling && repair.to == reading.verb;
         });
}

/// Among the versions of the line that were tried, the one that comes nearest to a command.
std::optional<Found> nearest_miss(const Context& context, const Candidates& tried) {
  const auto distance = [&](const Found& found) {
    const auto& bindings = found.reading.bindings;
    const auto unexplained = std::ranges::count_if(bindings, [&](const Binding& each) {
      return each.status == Status::unknown && !is_in_prose(context, found, each);
    });
    return std::tuple{std::ranges::count(bindings, Status::unknown, &Binding::status), unexplained,
                      found.candidate.cost};
  };
  trace_step(context, Stage::sense_check);
  std::optional<Found> nearest;
  for (const Candidate& candidate : tried) {
    if (context.effort.is_spent() && &candidate != &tried.front()) break;
    const bool may_be_verb_alone =
        candidate.trust == Trust::glance && candidate.repairs.back().stage == Stage::verb_alone;
    if (candidate.trust > Trust::guess && !may_be_verb_alone) continue;
    if (candidate.has_supplied_preposition || opens_no_command(context, candidate.tokens)) continue;
    auto reading = match::best_reading(context, candidate.tokens, match::Leniency::lenient,
                                       trace_candidate(context, candidate));
    if (!reading || reading->status < Status::missing || !objection_to(context, candidate, *reading).empty())
      continue;
    if (is_idle_guess(context, candidate, *reading)) continue;
    Found found{candidate, *std::move(reading), std::min(candidate.trust, Trust::guess)};
    if (!nearest || distance(found) < distance(*nearest)) nearest = std::move(found);
  }
  return nearest;
}

/// The slot that stops the command: the first noun before the second, whatever the word order.
const Binding* stumbling_block(const match::Reading& reading) {
  const Binding* block = nullptr;
  for (const Binding& binding : reading.bindings) {
    if (binding.status == Status::ok || binding.status == Status::missing) continue;
    if (block == nullptr || (block->slot->name == "second" && block->status == Status::unknown))
      block = &binding;
  }
  return block;
}

Span span_of(TokenSpan words) { return {words.back().begin, words.back().end}; }

Outcome outcome_of(const Context& context, const std::vector<Found>& found) {
  const Found& best = found.front();
  Outcome outcome;
  outcome.action = best.reading.line->action;
  outcome.repairs = best.candidate.repairs;
  if (!outcome.repairs.empty() && outcome.repairs.front().stage == Stage::spelling) {
    outcome.stumble = {outcome.repairs.front().begin, outcome.repairs.front().end};
  }
  if (const Binding* block = stumbling_block(best.reading)) {
    Complaint complaint = complaint_about(context, best.candidate.tokens, best.reading, *block);
    outcome.stumble =
        span_of(block->status == Status::unknown ? unknown_words(context, words_of(best, *block))
                                                 : words_of(best, *block));
    const Binding* noun = best.reading.binding("noun");
    outcome.has_unknown_second = block->slot->name == "second" && complaint.error.code == "unknown_noun" &&
                                 noun != nullptr && noun->status == Status::ok;
    if (!outcome.has_unknown_second) {
      outcome.complaint = std::move(complaint);
      return outcome;
    }
  }
  for (const Found& each : found)
    outcome.drafts.emplace_back(match::draft_of(each.reading)).guessed = each.trust != Trust::certain;
  outcome.unsure = found.size() > 1 || best.trust == Trust::unsure;
  return outcome;
}

/// Fills each gap that only one thing could fill, and shows that it did.
void supply_the_obvious(const Context& context, Outcome& outcome, std::size_t line_end) {
  if (outcome.drafts.empty() || outcome.has_unknown_second || !is_switched_on(context, Stage::sense_check))
    return;
  Draft& draft = outcome.drafts.front();
  // One guess is not built on another.
  if (draft.guessed || draft.gaps.empty()) return;
  const std::string gap = draft.gaps.front();
  std::vector<Draft> fillings = plausible_fillings(context, draft);
  if (fillings.size() != 1) return;
  draft = std::move(fillings.front());
  draft.guessed = true;
  outcome.repairs.push_back({Stage::sense_check, "", filling_label(context, draft, gap), line_end, line_end});
}

}  // namespace

Outcome interpret(const Context& context, Tokens tokens) {
  const std::size_t line_end = tokens.empty() ? 0 : tokens.back().end;
  const Climb climbed = climb(context, std::move(tokens));
  if (!climbed.found.empty()) return outcome_of(context, climbed.found);

  if (const std::optional<Found> miss = nearest_miss(context, climbed.tried)) {
    Outcome outcome = outcome_of(context, {*miss});
    supply_the_obvious(context, outcome, line_end);
    return outcome;
  }
  Tokens words = climbed.tried.front().tokens;
  while (!words.empty() && words.back().is_mark()) words.pop_back();
  Outcome outcome;
  outcome.complaint = complaint_about(context, words);
  const auto unknown =
      std::ranges::find_if_not(words, [&](const Token& token) { return context.knows(token); });
  if (unknown != words.end()) outcome.stumble = {unknown->begin, unknown->end};
  return outcome;
}

std::optional<Outcome> interpret_answer(const Context& context, Tokens tokens, const Draft& draft) {
  const AnswerLines answers = answer_lines(context, draft);
  const Climb climbed = climb(context, std::move(tokens), answers.lines);
  if (climbed.found.empty()) return std::nullopt;
  Outcome outcome = outcome_of(context, climbed.found);
  for (std::size_t at = 0; at < outcome.drafts.size(); ++at) {
    const match::Reading& reading = climbed.found[at].reading;
    Draft answered =
        on_line(draft, *answers.origins.at(static_cast<std::size_t>(reading.line - answers.lines.data())));
    answered.guessed = outcome.drafts[at].guessed;
    match::fill(answered, reading.bindings.front());
    outcome.drafts[at] = std::move(answered);
  }
  return outcome;
}

}  // namespace hearken::pipeline
