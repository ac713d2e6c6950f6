#include "pipeline/sense_check.hpp"

#include <algorithm>
#include <tuple>

#include "match/matcher.hpp"
#include "pipeline/gaps.hpp"
#include "pipeline/tracing.hpp"

namespace hearken::pipeline {
namespace {

using match::Binding;
using match::Draft;
using match::Status;

bool is_in_prose(const Context& context, const Found& found, const Binding& binding) {
  return binding.status == Status::unknown &&
         context.view.in_prose(unknown_words(context, found.words_of(binding)).back().word);
}

/// TKAE BLORP surely meant TAKE, but a rare verb needs a noun that fits to bear it out.
bool is_idle_guess(const Context& context, const Candidate& candidate, const match::Reading& reading) {
  const bool is_rare = reading.line->layer == 0 && !context.words()[reading.verb].is(WordClass::common_verb);
  return is_rare && reading.status == Status::unknown &&
         std::ranges::any_of(candidate.changes, [&](const Change& change) {
           return change.repair.stage == Stage::spelling && change.repair.to == reading.verb;
         });
}

}  // namespace

std::optional<Found> nearest_miss(const Context& context, const Candidates& tried) {
  const auto distance = [&](const Found& found) {
    const auto& bindings = found.reading.bindings;
    const auto unexplained = std::ranges::count_if(bindings, [&](const Binding& each) {
      return each.status == Status::unknown && !is_in_prose(context, found, each);
    });
    // CROWBAR AS WELL is not what we don't know.
    const bool ends_idly = std::ranges::any_of(bindings, [&](const Binding& each) {
      const TokenSpan words = found.words_of(each);
      return each.status == Status::unknown && words.size() > 1 &&
             context.has(words.subspan(1), {WordClass::courtesy, WordClass::manner});
    });
    return std::tuple{std::ranges::count(bindings, Status::unknown, &Binding::status), unexplained, ends_idly,
                      found.candidate.cost};
  };
  trace_step(context, Stage::sense_check);
  std::optional<Found> nearest;
  for (const Candidate& candidate : tried) {
    if (context.effort.is_spent() && &candidate != &tried.front()) break;
    const bool is_unstripped = candidate.tokens.size() > 1 && candidate.tokens.back().is_mark() &&
                               !text::is_quote(candidate.tokens.back());
    if (is_unstripped && context.is_switched_on(Stage::punctuation)) continue;
    // A command that names something unknown is never finished with another noun.
    if (candidate.has(Change::Kind::unread) || candidate.has(Change::Kind::preposition)) continue;
    const bool is_wild = std::ranges::any_of(candidate.changes, [](const Change& change) {
      return change.kind == Change::Kind::long_shot && change.repair.stage != Stage::leading_words;
    });
    if (is_wild || !sentence::opening_of(context, candidate.tokens).may_be_command()) continue;
    auto reading = match::best_reading(
        context, candidate.tokens,
        candidate.is_loose ? match::Leniency::loose_and_lenient : match::Leniency::lenient,
        trace_candidate(context, candidate));
    if (!reading || reading->status < Status::missing || is_idle_guess(context, candidate, *reading))
      continue;
    Account account = account_for(context, candidate.changes, candidate.tokens, *reading);
    if (account.refuses() || (candidate.is_loose && account.worst > Role::doubt)) continue;
    Found found{candidate, *std::move(reading), std::move(account)};
    if (!nearest || distance(found) < distance(*nearest)) nearest = std::move(found);
  }
  return nearest;
}

void supply_the_obvious(const Context& context, Outcome& outcome, std::size_t line_end) {
  if (outcome.drafts.empty() || outcome.has_unknown_second || !context.is_switched_on(Stage::sense_check))
    return;
  Draft& draft = outcome.drafts.front();
  // One guess is not built on another.
  if (outcome.worst > Role::idle || draft.gaps.empty()) return;
  const Slot& gap = *draft.gaps.front();
  // The only thing in the room is no likelier than the air to be what the player would PUSH.
  if (gap.type == Slot::Type::thing && std::ranges::none_of(gap.preferences, &lexicon::Preference::wanted))
    return;
  std::vector<Draft> fillings = plausible_fillings(context, draft);
  if (fillings.size() != 1) return;
  draft = std::move(fillings.front());
  outcome.worst = std::max(outcome.worst, role_of_supplied(gap));
  outcome.repairs.push_back({Stage::sense_check, "", filling_label(context, draft, gap), line_end, line_end});
}

}  // namespace hearken::pipeline
