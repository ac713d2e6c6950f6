#include "cast.hpp"

#include <algorithm>
#include <iterator>

#include "prose/phrases.hpp"

namespace hearken::tools {

Cast::Cast(const prose::WordNet& wordnet, const SceneFile& file) : wordnet_{&wordnet} {
  meanings_.reserve(file.things.size());
  modifiers_.reserve(file.things.size());
  for (const auto& [entity, description, proposed] : file.things) {
    const std::size_t thing = meanings_.size();
    const auto add_name = [&](const std::string& name) {
      by_name_[singular_of(wordnet, prose::read_label(name).noun)].insert(thing);
    };
    add_name(entity.label);
    modifiers_.push_back(prose::read_label(entity.label).modifiers);

    if (file.scene.at(entity.id) <= At::obscured) present_.push_back(thing);

    // What was proposed is no evidence for what to propose, or a second run would differ from the first.
    Entity authored = entity;
    std::erase_if(authored.name,
                  [&offered = proposed](const auto& name) { return std::ranges::count(offered, name) > 0; });
    for (const std::string& name : authored.name) add_name(name);
    meanings_.emplace_back(wordnet, authored, description);
  }
  for (const std::string& way : file.ways) ways_.insert(singular_of(wordnet, prose::read_label(way).noun));
}

std::set<std::size_t> Cast::called(const std::string& noun) const {
  const auto found = by_name_.find(singular_of(*wordnet_, noun));
  return found == by_name_.end() ? std::set<std::size_t>{} : found->second;
}

bool Cast::is_way(const std::string& noun) const { return ways_.contains(singular_of(*wordnet_, noun)); }

std::vector<std::size_t> Cast::might_be_called(const std::string& noun) const {
  std::vector<std::size_t> things = present_;
  const prose::Kin kin{*wordnet_, noun, false};
  std::erase_if(things, [&](std::size_t thing) { return !meanings_[thing].kin().may_be_called(kin); });
  return things;
}

std::vector<std::size_t> Cast::might_have(const std::string& noun) const {
  std::vector<std::size_t> things = present_;
  const std::string part = singular_of(*wordnet_, noun);
  std::erase_if(things, [&](std::size_t thing) { return !meanings_[thing].has_part(part); });
  return things;
}

std::optional<std::size_t> Cast::meant_by(const prose::Phrase& phrase) const {
  const std::set<std::size_t> named = called(phrase.noun);
  std::vector<std::size_t> things;
  std::ranges::set_intersection(named, present_, std::back_inserter(things));
  // The TROPICAL FRUITS of a forest are not the apple in hand.
  const bool is_singular = singular_of(*wordnet_, phrase.noun) == phrase.noun;
  if (named.empty() && is_singular && !is_way(phrase.noun) && !is_indoor_place(*wordnet_, phrase.noun) &&
      physical_sense(*wordnet_, phrase.noun) != nullptr)
    things = might_be_called(phrase.noun);
  if (things.size() > 1) {
    std::erase_if(things, [&](std::size_t thing) {
      return std::ranges::find_first_of(phrase.modifiers, modifiers_[thing]) == phrase.modifiers.end();
    });
  }
  return things.size() == 1 ? std::optional{things.front()} : std::nullopt;
}

}  // namespace hearken::tools
