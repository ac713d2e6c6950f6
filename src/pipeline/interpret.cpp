#include "pipeline/interpret.hpp"

#include <algorithm>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "pipeline/account.hpp"
#include "pipeline/gaps.hpp"
#include "pipeline/ladder.hpp"
#include "pipeline/sense_check.hpp"
#include "pipeline/tracing.hpp"

namespace hearken::pipeline {
namespace {

using match::Binding;
using match::Draft;
using match::Status;

/// The slot that stops the command: the first noun before the second, whatever the word order.
const Binding* stumbling_block(const match::Reading& reading) {
  const Binding* block = nullptr;
  for (const Binding& binding : reading.bindings) {
    if (binding.status == Status::ok || binding.status == Status::missing) continue;
    if (block == nullptr || (block->slot->field == Slot::Field::second && block->status == Status::unknown))
      block = &binding;
  }
  return block;
}

Span span_of(TokenSpan words) { return {words.back().begin, words.back().end}; }

/// The changes, with the liberties that the noun phrases took.
std::vector<Repair> repairs_of(const Context& context, const Found& found, Changes changes) {
  for (const Binding& binding : found.reading.bindings) {
    for (const match::Liberty& liberty : binding.liberties) {
      const bool is_supplied = liberty.kind == match::Liberty::Kind::only_one;
      Repair repair = repair_of(context, is_supplied ? Stage::sense_check : Stage::irrelevant_words,
                                text::part_of(found.candidate.tokens, liberty));
      if ((is_supplied || liberty.kind == match::Liberty::Kind::other_name) &&
          binding.things.picks.size() == 1)
        repair.to = binding.things.picks.front().front().record->entity.label;
      record(changes, {Change::Kind::description, std::move(repair)});
    }
  }
  // TABLE KEY drops no word, but is still a loose way to say the key on the table.
  if (changes.empty() && found.candidate.is_loose) {
    Repair repair = repair_of(context, Stage::irrelevant_words, found.candidate.tokens);
    repair.to =
        found.reading.status == Status::ok ? match::understood(context, match::draft_of(found.reading)) : "";
    if (!repair.to.empty()) return {std::move(repair)};
  }
  std::vector<Repair> repairs;
  for (Change& change : changes) {
    // Words may be accounted for twice, but are shown once.
    const auto covers = [&](const Repair& other) {
      return other.stage == change.repair.stage && other.begin <= change.repair.begin &&
             change.repair.end <= other.end && change.repair.to.empty();
    };
    if (std::ranges::none_of(repairs, covers)) repairs.push_back(std::move(change.repair));
  }
  return repairs;
}

/// PULL THE LEVERS is a pull of each, unless a mistake would matter.
std::vector<std::string> one_by_one(const Context& context, const match::Reading& reading,
                                    const Binding& list) {
  constexpr std::size_t most = 8;
  const lexicon::Action& action = *reading.line->action;
  Draft draft = match::draft_of(reading);
  const bool others_fit = std::ranges::all_of(
      reading.bindings, [&](const Binding& other) { return &other == &list || other.status == Status::ok; });
  if (list.slot->field != Slot::Field::noun || !others_fit || !draft.is_whole() || action.risky ||
      action.costly || list.things.picks.size() > most || !draft.command.counts.empty() ||
      !draft.command.text.empty())
    return {};
  std::vector<std::string> commands;
  for (const std::vector<scene::Thing>& pick : list.things.picks) {
    draft.command.noun = {pick.front().id()};
    commands.push_back(match::understood(context, draft));
  }
  return commands;
}

Outcome outcome_of(const Context& context, const std::vector<Found>& found, const Changes& earlier) {
  const Found& best = found.front();
  Changes changes = best.candidate.changes;
  for (const Change& change : earlier) record(changes, change);
  const Account whole =
      earlier.empty() ? Account{} : account_for(context, changes, best.candidate.tokens, best.reading);
  const Account& account = earlier.empty() ? best.account : whole;
  trace_account(context, best.candidate, account);

  Outcome outcome;
  outcome.action = best.reading.line->action;
  outcome.worst = account.worst;
  outcome.repairs = repairs_of(context, best, std::move(changes));
  if (!outcome.repairs.empty() && outcome.repairs.front().stage == Stage::spelling) {
    outcome.stumble = {outcome.repairs.front().begin, outcome.repairs.front().end};
  }
  if (account.refuses()) {
    const Account::Entry& entry = account.worst_entry();
    outcome.stumble = {entry.begin, entry.end};
    outcome.complaint = entry.thing ? complaint_about_description(context, best.candidate.tokens,
                                                                  best.reading, entry.begin, *entry.thing)
                                    : complain(context, "not_imperative");
    return outcome;
  }

  if (const Binding* block = stumbling_block(best.reading)) {
    Complaint complaint = complaint_about(context, best.candidate.tokens, best.reading, *block);
    outcome.stumble = span_of(block->status == Status::unknown ? unknown_words(context, best.words_of(*block))
                                                               : best.words_of(*block));
    if (block->status == Status::one_at_a_time && account.worst <= Role::doubt)
      outcome.one_by_one = one_by_one(context, best.reading, *block);
    const Binding* noun = best.reading.binding(Slot::Field::noun);
    outcome.has_unknown_second = block->slot->field == Slot::Field::second &&
                                 complaint.message.id == "unknown_noun" && noun != nullptr &&
                                 noun->status == Status::ok;
    if (!outcome.has_unknown_second) {
      outcome.complaint = std::move(complaint);
      return outcome;
    }
  }
  for (const Found& each : found) outcome.drafts.push_back(match::draft_of(each.reading));
  if (found.size() > 1) outcome.worst = Role::proposal;
  return outcome;
}

/// Most commands use every word as it was typed, which leaves nothing to repair or account for.
std::optional<match::Reading> plain_reading(const Context& context, TokenSpan tokens) {
  // A second try at a long or misspelt line would cost more than the first one saves.
  constexpr std::size_t longest = 8;
  const auto is_known = [&](const Token& token) {
    return context.words().has(token.word) || context.view.names_nearby(token.word);
  };
  if (tokens.size() > longest || !std::ranges::all_of(tokens, is_known)) return std::nullopt;
  const auto is_plain = [](const Binding& binding) { return binding.liberties.empty(); };
  std::optional<match::Reading> reading = match::best_reading(context, tokens, match::Leniency::strict);
  if (reading && (reading->status != Status::ok || !reading->line->action->standard ||
                  !std::ranges::all_of(reading->bindings, is_plain)))
    reading.reset();
  return reading;
}

Outcome outcome_of(const match::Reading& plain) {
  Outcome outcome;
  outcome.action = plain.line->action;
  outcome.drafts.push_back(match::draft_of(plain));
  return outcome;
}

}  // namespace

Outcome interpret(const Context& context, TokenSpan tokens, const Changes& earlier) {
  if (earlier.empty() && context.trace == nullptr) {
    if (const auto reading = plain_reading(context, tokens)) return outcome_of(*reading);
  }
  const std::size_t line_end = tokens.empty() ? 0 : tokens.back().end;
  const Climb climbed = climb(context, {tokens.begin(), tokens.end()});
  if (!climbed.found.empty()) return outcome_of(context, climbed.found, earlier);
  if (climbed.at_odds) return outcome_of(context, {*climbed.at_odds}, earlier);

  if (const std::optional<Found> miss = nearest_miss(context, climbed.tried)) {
    Outcome outcome = outcome_of(context, {*miss}, earlier);
    supply_the_obvious(context, outcome, line_end);
    return outcome;
  }
  const TokenSpan words = text::without_last_marks(climbed.tried.front().tokens);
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
  Outcome outcome = outcome_of(context, climbed.found, {});
  for (std::size_t at = 0; at < outcome.drafts.size(); ++at) {
    const match::Reading& reading = climbed.found[at].reading;
    Draft answered = match::on_line(
        draft, *answers.origins.at(static_cast<std::size_t>(reading.line - answers.lines.data())));
    match::fill(answered, *answered.gaps.front(), reading.bindings.front());
    outcome.drafts[at] = std::move(answered);
  }
  return outcome;
}

}  // namespace hearken::pipeline
