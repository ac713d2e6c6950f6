#include "match/draft.hpp"

#include <algorithm>
#include <tuple>

#include "match/matcher.hpp"

namespace hearken::match {
namespace {

using Type = lexicon::Slot::Type;

void fill_things(Draft& draft, const Binding& binding) {
  std::vector<std::string> ids;
  for (const std::vector<Thing>& pick : binding.things.picks) {
    if (pick.size() > 1) {
      Doubt& doubt = draft.doubts.emplace_back(Doubt{binding.slot->name, ids.size(), {}});
      for (const Thing& thing : pick) doubt.ids.push_back(thing.id());
    }
    ids.push_back(pick.front().id());
  }
  set_ids(draft.command, binding.slot->name, std::move(ids));
  if (binding.things.count) draft.command.number = binding.things.count;
}

void fill_way(Draft& draft, const Binding& binding) {
  const Way& first = binding.ways.front();
  draft.command.direction = first.direction;
  draft.command.place = first.place;
  if (binding.ways.size() == 1) return;
  Doubt& doubt = draft.doubts.emplace_back(Doubt{first.place.empty() ? "exit" : "place", 0, {}});
  for (const Way& way : binding.ways) doubt.ids.push_back(way.place.empty() ? way.direction : way.place);
}

}  // namespace

const lexicon::Slot* Draft::slot(std::string_view name) const {
  return name == "actor" ? &actor_slot() : line->slot(name);
}

Draft draft_of(const Reading& reading) {
  Draft draft;
  draft.line = reading.line;
  draft.command.action = reading.line->action->name;
  draft.command.verb = reading.verb;
  draft.open_ended = reading.open_ended;
  for (const Binding& binding : reading.bindings) {
    if (binding.status >= Status::missing) {
      draft.gaps.push_back(binding.slot->name);
    } else {
      fill(draft, binding);
    }
  }
  return draft;
}

void fill(Draft& draft, const Binding& binding) {
  const lexicon::Slot& slot = *binding.slot;
  Command& command = draft.command;
  std::erase(draft.gaps, slot.name);
  if (slot.type == Type::thing) {
    fill_things(draft, binding);
  } else if (slot.type == Type::place || slot.type == Type::exit) {
    fill_way(draft, binding);
  } else if (slot.name == "direction") {
    command.direction = binding.value;
  } else if (slot.name == "number") {
    command.number = binding.number;
    if (command.text.empty()) command.text = binding.value;
  } else if (slot.name == "text" || slot.name == "topic") {
    command.text = binding.value;
    if (!command.number) command.number = binding.number;
  } else {
    command.own_slots[slot.name] = {binding.value};
  }
}

std::vector<std::string> ids_in(const Command& command, std::string_view slot) {
  if (slot == "noun") return command.noun;
  if (slot == "second") return command.second;
  if (slot == "actor") return command.actor.empty() ? std::vector<std::string>{} : std::vector{command.actor};
  const auto* ids = text::lookup(command.own_slots, std::string{slot});
  return ids != nullptr ? *ids : std::vector<std::string>{};
}

void set_ids(Command& command, std::string_view slot, std::vector<std::string> ids) {
  if (slot == "noun") {
    command.noun = std::move(ids);
  } else if (slot == "second") {
    command.second = std::move(ids);
  } else if (slot == "actor") {
    command.actor = ids.empty() ? "" : ids.front();
  } else {
    command.own_slots[std::string{slot}] = std::move(ids);
  }
}

Draft with_choice(const Context& context, Draft draft, const std::vector<std::string>& ids) {
  const Doubt doubt = std::move(draft.doubts.front());
  draft.doubts.erase(draft.doubts.begin());
  if (doubt.slot == "exit") {
    draft.command.direction = ids.front();
  } else if (doubt.slot == "place") {
    draft.command.place = ids.front();
    for (const scene::KnownPlace& known : context.view.places()) {
      if (known.place.id == ids.front()) draft.command.direction = known.place.toward;
    }
  } else {
    std::vector<std::string> list = ids_in(draft.command, doubt.slot);
    list.at(doubt.index) = ids.front();
    // At the end, so that other doubts keep their places in the list.
    list.insert(list.end(), ids.begin() + 1, ids.end());
    if (std::ranges::find(draft.doubts, doubt.slot, &Doubt::slot) == draft.doubts.end()) {
      text::WordSet seen;
      std::erase_if(list, [&](const std::string& id) { return !seen.insert(id).second; });
    }
    set_ids(draft.command, doubt.slot, std::move(list));
  }
  return draft;
}

Role role_in(const Context& context, const Draft& draft, const lexicon::Slot& slot) {
  const bool has_second = slot.name != "second" && draft.command.second.size() == 1;
  return {slot, draft.command.action,
          has_second ? context.view.find(draft.command.second.front()) : std::nullopt};
}

bool mean_the_same(const Draft& one, const Draft& other) {
  const auto meaning = [](const Draft& draft) {
    const Command& command = draft.command;
    return std::tie(command.action, command.actor, command.noun, command.second, command.direction,
                    command.place, command.number, command.own_slots, draft.doubts, draft.gaps);
  };
  return meaning(one) == meaning(other);
}

}  // namespace hearken::match
