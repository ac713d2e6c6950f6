#include "review/guards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/word_map.hpp"

namespace hearken::review {
namespace {

using dialogue::detail::Content;
using dialogue::detail::Guard;
using dialogue::detail::Names;
using dialogue::detail::Rule;
using dialogue::detail::Step;
using dialogue::detail::Trigger;
using StepKind = Step::Kind;

bool implies(const Step& one, const Step& other) {
  if (one.kind != other.kind || one.subject != other.subject || one.argument != other.argument) return false;
  if (one.kind == StepKind::quest_active) return other.amount == 0 || other.amount == one.amount;
  return (one.kind == StepKind::carrying ? std::max(one.amount, 1) : one.amount) >= other.amount;
}

/// It need not be so both ways round.
bool rules_out(const Content& content, const Step& one, const Step& other) {
  if (one.kind == StepKind::mood) return other.kind == StepKind::mood && one.subject != other.subject;
  if (one.kind == StepKind::first_meeting) return other.kind == StepKind::discussed;
  if (one.subject != other.subject) return false;
  if (one.kind == StepKind::quest_done) {
    return (other.kind == StepKind::quest_active || other.kind == StepKind::quest_failed) &&
           content.quests.at(one.subject).times == 1;
  }
  if (one.kind != StepKind::quest_active) return false;
  return other.kind == StepKind::quest_failed || (other.kind == StepKind::quest_active && one.amount > 0 &&
                                                  other.amount > 0 && one.amount != other.amount);
}

/// Whether a list admits all that another does, and scores no less for it.
bool includes(const Names& wide, const Names& narrow) {
  const auto is_in_wide = [&](const std::string& name) { return text::contains(wide, name); };
  return wide.empty() == narrow.empty() && std::ranges::all_of(narrow, is_in_wide) &&
         is_in_wide("*") == text::contains(narrow, "*");
}

bool covers(const Rule& earlier, const Rule& later) {
  const bool takes_the_choice =
      earlier.label == later.label || (later.label.empty() && later.trigger != Trigger{});
  const Trigger& wide = earlier.trigger;
  const Trigger& narrow = later.trigger;
  return takes_the_choice && !earlier.once && earlier.offer.empty() && wide.tone == narrow.tone &&
         wide.polite == narrow.polite &&
         std::ranges::all_of(
             std::array{&Trigger::topics, &Trigger::acts, &Trigger::orders, &Trigger::nouns,
                        &Trigger::seconds, &Trigger::directions, &Trigger::given, &Trigger::shown},
             [&](auto list) { return includes(wide.*list, narrow.*list); });
}

/// The opposite of each condition of `guard` that might fail while `known` holds.
Guard ways_to_fail(const Content& content, const Guard& guard, const Guard& known) {
  Guard ways;
  const auto is_possible = [&](std::vector<Step> Guard::* side, const Step& step) {
    Guard supposed = known;
    (supposed.*side).push_back(step);
    return contradiction(content, supposed).empty();
  };
  for (const Step& step : guard.all) {
    if (is_possible(&Guard::none, step)) ways.none.push_back(step);
  }
  for (const Step& step : guard.none) {
    if (is_possible(&Guard::all, step)) ways.all.push_back(step);
  }
  return ways;
}

void extend(Guard& guard, const Guard& more) {
  guard.all.insert(guard.all.end(), more.all.begin(), more.all.end());
  guard.none.insert(guard.none.end(), more.none.begin(), more.none.end());
}

}  // namespace

Guard whole_guard(const Content& content, const Rule& rule) {
  Guard guard = rule.guard;
  if (rule.offer.empty()) return guard;
  const auto& quest = content.quests.at(rule.offer);
  extend(guard, quest.guard);
  const auto not_while = [&](StepKind kind, const char* name) {
    guard.none.push_back({.kind = kind, .subject = quest.id, .text = name + quest.id});
  };
  not_while(StepKind::quest_active, "quest_active ");
  if (quest.times == 1) not_while(StepKind::quest_done, "quest_done ");
  if (!quest.retry) not_while(StepKind::quest_failed, "quest_failed ");
  return guard;
}

std::string contradiction(const Content& content, const Guard& guard) {
  for (const Step& one : guard.all) {
    if (one.kind == StepKind::speaks && one.amount > dialogue::fluent)
      return fmt::format(R"("{}" asks for more than the greatest skill, {})", one.text, dialogue::fluent);
    for (const Step& other : guard.all) {
      if (rules_out(content, one, other))
        return fmt::format(R"("{}" and "{}" never hold together)", one.text, other.text);
    }
    for (const Step& other : guard.none) {
      if (implies(one, other))
        return fmt::format(R"("{}" must hold, but "{}" must not)", one.text, other.text);
    }
  }
  const auto is_barred = [&](std::string_view mood) {
    return std::ranges::any_of(
        guard.none, [&](const Step& step) { return step.kind == StepKind::mood && step.subject == mood; });
  };
  return std::ranges::all_of(dialogue::detail::tone_names, is_barred) ? "it rules out every mood" : "";
}

std::vector<const Rule*> hiders_of(const Content& content, const Rule& rule,
                                   const std::vector<const Rule*>& earlier) {
  // What is learnt is compared with itself for each further rule, so it must stay small.
  constexpr std::size_t most_hiders = 16;
  Guard known = whole_guard(content, rule);
  std::vector<const Rule*> hiders;
  for (const Rule* other : earlier) {
    if (!covers(*other, rule)) continue;
    if (ways_to_fail(content, other->guard, whole_guard(content, rule)).empty()) return {other};
    const Guard ways = ways_to_fail(content, other->guard, known);
    if (ways.all.size() + ways.none.size() > 1) continue;
    hiders.push_back(other);
    if (ways.empty()) return hiders;
    if (hiders.size() == most_hiders) break;
    // The rule gets its turn only if this one condition fails.
    extend(known, ways);
  }
  return {};
}

}  // namespace hearken::review
