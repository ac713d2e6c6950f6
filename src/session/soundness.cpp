#include "session/soundness.hpp"

#include <algorithm>

namespace hearken::session {

std::vector<std::string> things_in(const Draft& draft) {
  std::vector<std::string> ids;
  if (draft.line == nullptr) return ids;
  for (const Slot* slot : match::thing_slots(draft))
    std::ranges::copy(match::ids_in(draft.command, *slot), std::back_inserter(ids));
  for (const match::Doubt& doubt : draft.doubts) {
    if (!doubt.is_about_a_way()) std::ranges::copy(doubt.ids, std::back_inserter(ids));
  }
  return ids;
}

std::optional<pipeline::Complaint> lost_thing(const Context& context, const Draft& draft,
                                              const std::map<std::string, std::string>* shown) {
  for (const Slot* slot : match::thing_slots(draft)) {
    if (draft.is_in_doubt(slot)) continue;
    for (const std::string& id : match::ids_in(draft.command, *slot)) {
      const auto thing = context.view.find(id);
      const std::string* label = shown != nullptr ? text::lookup(*shown, id) : nullptr;
      if (!thing || (label != nullptr && *label != thing->record->entity.label))
        return pipeline::complain(context, "not_here", {}, "not_here.gone");
      if (!slot->known && !scene::in_scope(thing->at)) return pipeline::out_of_reach(context, {*thing});
      const int stack = thing->record->entity.count;
      if (const auto amount = slot->field == Slot::Field::noun
                                  ? match::amount_of(context, draft.command, *thing)
                                  : std::nullopt;
          amount && (*amount > stack || *amount < 1))
        return pipeline::complain(context, "too_few",
                                  {{"count", std::to_string(stack)},
                                   {"verb", draft.command.verb},
                                   {"word", thing->record->entity.label}});
    }
  }
  return std::nullopt;
}

}  // namespace hearken::session
