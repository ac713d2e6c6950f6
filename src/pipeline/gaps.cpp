#include "pipeline/gaps.hpp"

#include <algorithm>

#include "match/wording.hpp"

namespace hearken::pipeline {
namespace {

using lexicon::Element;
using lexicon::Line;
using lexicon::Slot;
using match::Context;
using match::Draft;

/// Whether two lines differ only in the words before their last slot, as PUT X IN Y and PUT X ON Y do.
bool are_siblings(const Line& one, const Line& other) {
  const auto same_slot = [&](std::size_t at) {
    const Element& a = one.elements[at];
    const Element& b = other.elements[at];
    return a.is_slot() == b.is_slot() && a.slot.name == b.slot.name;
  };
  return one.elements.size() == 4 && other.elements.size() == 4 && same_slot(1) && same_slot(2) &&
         same_slot(3) && one.elements[1].is_slot() && !one.elements[2].is_slot() && one.elements[3].is_slot();
}

}  // namespace

std::vector<const Line*> continuations(const Context& context, const Draft& draft) {
  std::vector<const Line*> lines{draft.line};
  if (!draft.open_ended || draft.gaps.front() != &draft.line->elements.back().slot) return lines;
  for (const Line* line : context.words()[draft.command.verb].lines) {
    if (line != draft.line && context.enables(*line) && are_siblings(*line, *draft.line))
      lines.push_back(line);
  }
  return lines;
}

AnswerLines answer_lines(const Context& context, const Draft& draft) {
  AnswerLines answers;
  const auto add = [&](const Line* origin, lexicon::Elements elements) {
    answers.lines.push_back({std::move(elements), {}, 0, origin->action});
    answers.origins.push_back(origin);
  };
  if (draft.gaps.front()->field == Slot::Field::amount) {
    add(draft.line, {{{}, *draft.gaps.front()}});
    return answers;
  }
  for (const Line* line : continuations(context, draft)) {
    const auto gap = std::ranges::find(line->elements, draft.gaps.front()->name,
                                       [](const Element& each) { return each.slot.name; });
    add(line, {*gap});
    if (gap - line->elements.begin() > 1 && !gap[-1].is_slot()) add(line, {gap[-1], *gap});
    if (gap->slot.field != Slot::Field::direction || gap->slot.type != Slot::Type::direction) continue;
    // WHICH WAY? may be answered with THE ARCHWAY.
    Element exit = *gap;
    exit.slot.type = Slot::Type::exit;
    add(line, {exit});
  }
  return answers;
}

std::vector<Draft> plausible_fillings(const Context& context, const Draft& draft) {
  std::vector<Draft> fillings;
  const Slot& gap = *draft.gaps.front();
  for (const scene::KnownExit& known :
       gap.leads_somewhere() ? context.view.exits() : std::span<const scene::KnownExit>{}) {
    if (known.exit.direction.empty() && draft.action().duty != lexicon::Duty::go) continue;
    Command& command = fillings.emplace_back(draft).command;
    if (gap.field == Slot::Field::direction) {
      match::set_way(command, match::way_through(known.exit));
    } else {
      command.own_slots[gap.name] = {known.exit.direction};
    }
  }

  std::vector<scene::Thing> offered;
  for (const Line* line : continuations(context, draft)) {
    const Draft continued = match::on_line(draft, *line);
    const Slot& slot = *continued.gaps.front();
    // A slot with no preferences would offer everything, and bury the likely answers.
    if (slot.type != Slot::Type::thing || (line != draft.line && slot.preferences.empty())) continue;
    for (const scene::Thing& thing :
         match::plausible_things(context, match::use_in(context, continued, slot))) {
      if (thing.id() == draft.command.actor || text::contains(draft.command.noun, thing.id()) ||
          text::contains(offered, thing))
        continue;
      offered.push_back(thing);
      match::set_ids(fillings.emplace_back(continued).command, slot, {thing.id()});
    }
  }
  for (Draft& filling : fillings) filling.gaps.erase(filling.gaps.begin());
  return fillings;
}

std::string filling_label(const Context& context, const Draft& draft, const Slot& gap) {
  if (gap.field == Slot::Field::direction) return match::way_label(context, draft.command);
  std::string value = match::ids_in(draft.command, gap).front();
  if (gap.leads_somewhere()) return value;
  return match::distinct_label(context, *context.view.find(value),
                               match::use_in(context, draft, *draft.slot(gap.name)));
}

}  // namespace hearken::pipeline
