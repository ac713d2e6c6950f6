#include "pipeline/sense_check.hpp"

#include <algorithm>
#include <tuple>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "pipeline/account.hpp"
#include "pipeline/gaps.hpp"
#include "pipeline/ladder.hpp"
#include "pipeline/tracing.hpp"

namespace hearken::pipeline {
namespace {

using match::Binding;
using match::Draft;
using match::Status;

TokenSpan words_of(const Found& found, const Binding& binding) {
  return text::part_of(found.candidate.tokens, binding);
}

bool is_in_prose(const Context& context, const Found& found, const Binding& binding) {
  return binding.status == Status::unknown &&
         context.view.in_prose(unknown_words(context, words_of(found, binding)).back().word);
}

/// TKAE BLORP surely meant TAKE, but a rare verb needs a noun that fits to bear it out.
bool is_idle_guess(const Context& context, const Candidate& candidate, const match::Reading& reading) {
  const bool is_rare = reading.line->layer == 0 && !context.words()[reading.verb].is(WordClass::common_verb);
  return is_rare && reading.status == Status::unknown &&
         std::ranges::any_of(candidate.changes, [&](const Change& change) {
           return change.repair.stage == Stage::spelling && change.repair.to == reading.verb;
         });
}

/// Among the versions of the line that were tried, the one that comes nearest to a command.
std::optional<Found> nearest_miss(const Context& context, const Candidates& tried) {
  const auto distance = [&](const Found& found) {
    const auto& bindings = found.reading.bindings;
    const auto unexplained = std::ranges::count_if(bindings, [&](const Binding& each) {
      return each.status == Status::unknown && !is_in_prose(context, found, each);
    });
    // CROWBAR AS WELL is not what we don't know.
    const bool ends_idly = std::ranges::any_of(bindings, [&](const Binding& each) {
      const TokenSpan words = words_of(found, each);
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
  const Account account =
      earlier.empty() ? best.account : account_for(context, changes, best.candidate.tokens, best.reading);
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
    outcome.stumble =
        span_of(block->status == Status::unknown ? unknown_words(context, words_of(best, *block))
                                                 : words_of(best, *block));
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

/// Fills a gap that only one thing could fill, and shows that it did.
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

}  // namespace

Outcome interpret(const Context& context, Tokens tokens, const Changes& earlier) {
  const std::size_t line_end = tokens.empty() ? 0 : tokens.back().end;
  const Climb climbed = climb(context, std::move(tokens));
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
