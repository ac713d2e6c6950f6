#include "match/draft.hpp"

#include <algorithm>
#include <tuple>

#include "match/matcher.hpp"

namespace hearken::match {
namespace {

using Field = Slot::Field;

void fill_things(Draft& draft, const Slot& slot, const Selection& selection) {
  std::vector<std::string> ids;
  for (const std::vector<Thing>& pick : selection.picks) {
    if (pick.size() > 1) {
      Doubt& doubt = draft.doubts.emplace_back(Doubt{&slot, ids.size(), {}});
      for (const Thing& thing : pick) doubt.ids.push_back(thing.id());
    }
    ids.push_back(pick.front().id());
  }
  for (const auto& [index, amount] : selection.amounts) {
    if (ids.size() == 1 && !draft.command.number) {
      draft.command.number = amount;
    } else {
      draft.command.counts[ids[index]] = amount;
    }
  }
  if (selection.wants_amount) draft.gaps.push_back(&amount_slot());
  set_ids(draft.command, slot, std::move(ids));
}

void fill_way(Draft& draft, const Slot& slot, const std::vector<Way>& ways) {
  set_way(draft.command, ways.front());
  if (ways.size() == 1) return;
  Doubt& doubt = draft.doubts.emplace_back(Doubt{&slot, 0, {}});
  for (const Way& way : ways) doubt.ids.push_back(way.key());
}

Way way_by_key(const Context& context, const std::string& key, bool is_place) {
  for (const scene::KnownPlace& known : context.view.places()) {
    if (is_place && known.place.id == key) return way_to(context, known.place);
  }
  for (const scene::KnownExit& known : context.view.exits()) {
    if (!is_place && way_through(known.exit).key() == key) return way_through(known.exit);
  }
  return {};
}

}  // namespace

const Slot* Draft::slot(std::string_view name) const {
  if (name == actor_slot().name) return &actor_slot();
  return name == amount_slot().name ? &amount_slot() : line->slot(name);
}

Draft draft_of(const Reading& reading) {
  Draft draft;
  draft.line = reading.line;
  draft.command.action = reading.line->action->name;
  draft.command.verb = reading.verb;
  draft.open_ended = reading.open_ended;
  for (const Binding& binding : reading.bindings) {
    if (binding.status >= Status::missing) {
      draft.gaps.push_back(binding.slot);
    } else {
      fill(draft, *binding.slot, binding);
    }
  }
  return draft;
}

Draft on_line(Draft draft, const lexicon::Line& line) {
  draft.line = &line;
  draft.command.action = line.action->name;
  for (const Slot*& gap : draft.gaps) gap = draft.slot(gap->name);
  for (Doubt& doubt : draft.doubts) doubt.slot = draft.slot(doubt.slot->name);
  return draft;
}

void fill(Draft& draft, const Slot& slot, const Binding& binding) {
  Command& command = draft.command;
  std::erase(draft.gaps, &slot);
  if (slot.type == Slot::Type::thing) {
    fill_things(draft, slot, binding.things);
  } else if (!binding.ways.empty()) {
    fill_way(draft, slot, binding.ways);
  } else if (slot.field == Field::direction) {
    command.direction = binding.value;
  } else if (slot.field == Field::amount) {
    command.number = binding.number;
  } else if (slot.field == Field::number) {
    command.number = binding.number;
    if (command.text.empty()) command.text = binding.value;
  } else if (slot.field == Field::text) {
    command.text = binding.value;
    if (!command.number) command.number = binding.number;
  } else {
    command.own_slots[slot.name] = {binding.value};
  }
}

std::span<const std::string> ids_in(const Command& command, const Slot& slot) {
  if (slot.field == Field::noun) return command.noun;
  if (slot.field == Field::second) return command.second;
  if (slot.field == Field::actor) return {&command.actor, command.actor.empty() ? 0U : 1U};
  const auto* ids = text::lookup(command.own_slots, slot.name);
  return ids != nullptr ? *ids : std::span<const std::string>{};
}

void set_ids(Command& command, const Slot& slot, std::vector<std::string> ids) {
  if (slot.field == Field::noun) {
    command.noun = std::move(ids);
  } else if (slot.field == Field::second) {
    command.second = std::move(ids);
  } else if (slot.field == Field::actor) {
    command.actor = ids.empty() ? "" : ids.front();
  } else {
    command.own_slots[slot.name] = std::move(ids);
  }
}

void set_way(Command& command, const Way& way) {
  command.direction = way.direction;
  command.place = way.place;
  command.exit = way.exit;
}

std::vector<const Slot*> thing_slots(const Draft& draft) {
  std::vector<const Slot*> slots;
  slots.reserve(1 + draft.line->elements.size());
  slots.push_back(&actor_slot());
  for (const lexicon::Element& element : draft.line->elements) {
    if (element.is_slot() && element.slot.type == Slot::Type::thing) slots.push_back(&element.slot);
  }
  return slots;
}

std::optional<std::int64_t> amount_of(const Context& context, const Command& command, const Thing& stack) {
  if (!is_stack(stack)) return std::nullopt;
  if (const std::int64_t* amount = text::lookup(command.counts, stack.id())) return *amount;
  if (!command.number || !command.counts.empty()) return std::nullopt;
  // The 5 of WRITE 5 ON THE COINS is its text.
  const Tokens words = text::tokenize(command.text);
  return words.empty() || context.words().number_at(words).length < words.size() ? command.number
                                                                                 : std::nullopt;
}

Draft with_choice(const Context& context, Draft draft, const std::vector<std::string>& ids) {
  const Doubt doubt = std::move(draft.doubts.front());
  draft.doubts.erase(draft.doubts.begin());
  if (doubt.is_about_a_way()) {
    set_way(draft.command, way_by_key(context, ids.front(), !draft.command.place.empty()));
    return draft;
  }
  const auto before = ids_in(draft.command, *doubt.slot);
  std::vector<std::string> list{before.begin(), before.end()};
  if (auto amount = draft.command.counts.extract(list.at(doubt.index)))
    draft.command.counts[ids.front()] = amount.mapped();
  list.at(doubt.index) = ids.front();
  // At the end, so that other doubts keep their places in the list.
  list.insert(list.end(), ids.begin() + 1, ids.end());
  if (!draft.is_in_doubt(doubt.slot)) {
    text::WordSet seen;
    std::erase_if(list, [&](const std::string& id) { return !seen.insert(id).second; });
  }
  set_ids(draft.command, *doubt.slot, std::move(list));
  return draft;
}

Use use_in(const Context& context, const Draft& draft, const Slot& slot) {
  const bool has_second = slot.field != Field::second && draft.command.second.size() == 1;
  return {slot, draft.command.action,
          has_second ? context.view.find(draft.command.second.front()) : std::nullopt};
}

bool mean_the_same(const Draft& one, const Draft& other) {
  const auto meaning = [](const Draft& draft) {
    const Command& command = draft.command;
    return std::tie(command.action, command.actor, command.noun, command.second, command.direction,
                    command.exit, command.number, command.counts, command.own_slots);
  };
  const bool go_to_two_places =
      one.command.place != other.command.place && !one.command.place.empty() && !other.command.place.empty();
  return meaning(one) == meaning(other) && !go_to_two_places && one.gaps.size() == other.gaps.size() &&
         std::ranges::equal(one.doubts, other.doubts, {}, &Doubt::ids, &Doubt::ids);
}

}  // namespace hearken::match
