#include "session/pronouns.hpp"

namespace hearken::session {
namespace {

bool is_plural(const scene::Thing& thing) {
  return thing.is("plural") || thing.record->entity.count > 1 ||
         (!thing.is("person") && thing.record->has_plural_label);
}

void note_one(match::Pronouns& pronouns, const scene::Thing& thing) {
  const bool is_male = thing.is("male");
  const bool is_female = thing.is("female");
  const bool is_anyone = thing.is("person") && !is_male && !is_female;
  if (is_male || is_anyone) pronouns.him = {thing.id()};
  if (is_female || is_anyone) pronouns.her = {thing.id()};
  if (is_plural(thing) || (is_anyone && pronouns.them.empty())) pronouns.them = {thing.id()};
  if (is_male || is_female) return;
  // It may be a dog, so it may be IT; but GIVE IT TO HIM still needs the thing before.
  std::erase(pronouns.it, thing.id());
  pronouns.it.insert(pronouns.it.begin(), thing.id());
  if (pronouns.it.size() > 1)
    pronouns.it = is_anyone ? std::vector{thing.id(), pronouns.it.back()} : std::vector{thing.id()};
}

}  // namespace

void note_for_pronouns(match::Pronouns& pronouns, std::span<const std::string> ids, const scene::View& view) {
  std::vector<std::string> known;
  for (const std::string& id : ids) {
    const auto thing = id.empty() ? std::nullopt : view.find(id);
    if (!thing || *thing == view.self()) continue;
    note_one(pronouns, *thing);
    if (ids.size() > 1) known.push_back(id);
  }
  if (known.size() > 1) pronouns.them = std::move(known);
}

}  // namespace hearken::session
