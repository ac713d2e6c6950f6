#include "drafts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cast.hpp"
#include "prose/phrases.hpp"
#include "prose/word_lists.hpp"

namespace hearken::tools {
namespace {

using prose::Field;
using prose::Phrase;

/// Further ones are proposed as adjectives.
constexpr std::size_t most_modifiers = 2;

/// Whether a reader would take it for something in the room, to be looked at.
bool is_thing(const prose::WordNet& wordnet, const Phrase& phrase) {
  if (phrase.is_proper || phrase.is_remote || phrase.is_here || phrase.role == Phrase::Role::players)
    return false;
  if (prose::is_measure(phrase.noun) || prose::is_intangible(singular_of(wordnet, phrase.noun))) return false;
  const prose::Synset* sense = physical_sense(wordnet, phrase.noun, prose::usual_share);
  if (sense == nullptr || physical_sense(wordnet, phrase) == nullptr || sense->field == Field::body)
    return false;
  // Prose speaks of many people and beasts, and of few that are present.
  if (sense->field == Field::person || sense->field == Field::animal)
    return phrase.is_subject && phrase.is_indefinite;
  // WALLS OF STONE has no stone of its own.
  if (!phrase.has_determiner && prose::is_stuff(wordnet, phrase.noun)) return false;
  // A FOREST OF HOOKS has no forest, and A RIBBON OF LIGHT no ribbon.
  if (phrase.leads_of && !prose::is_depiction(phrase.noun) &&
      (sense->field != Field::artifact || physical_sense(wordnet, phrase.beside) == nullptr ||
       prose::is_intangible(phrase.beside)))
    return false;
  // THE OLDER PART OF THE CASTLE is where the player is, and TO TUNNEL is a verb.
  if (prose::is_building(wordnet, phrase.noun) && !phrase.is_indefinite &&
      (phrase.lead == "of" || phrase.lead == "for"))
    return false;
  if (!phrase.has_determiner && phrase.modifiers.empty() && (phrase.lead == "to" || phrase.lead == "by") &&
      singular_of(wordnet, phrase.noun) == phrase.noun)
    return false;
  return !prose::is_indoor_place(wordnet, phrase.noun);
}

std::string label_for(const Phrase& phrase) {
  Phrase brief = phrase;
  std::erase_if(brief.modifiers, [](const std::string& word) { return prose::is_state(word); });
  if (brief.modifiers.size() > most_modifiers)
    brief.modifiers.erase(brief.modifiers.begin(), brief.modifiers.end() - most_modifiers);
  return brief.text();
}

std::string unused_id(const std::string& noun, const Scene& scene) {
  std::string stem = noun;
  std::ranges::replace(stem, ' ', '_');
  std::string id = stem;
  for (int number = 2; scene.find(id) != nullptr || id == "me"; ++number)
    id = fmt::format("{}_{}", stem, number);
  return id;
}

}  // namespace

std::vector<Draft> draft_things(const prose::WordNet& wordnet, const Namer& namer, const SceneFile& file) {
  const Cast cast{wordnet, file};
  std::vector<Draft> drafts;
  std::set<std::string> nouns;
  for (const Phrase& phrase : prose::read_prose(wordnet, file.text).phrases) {
    if (!is_thing(wordnet, phrase) || cast.is_way(phrase.noun) || !cast.called(phrase.noun).empty() ||
        cast.meant_by(phrase) || !namer.things(phrase.noun, file.scene).empty())
      continue;
    const std::string singular = singular_of(wordnet, phrase.noun);
    if (!nouns.insert(singular).second) continue;
    Draft draft{unused_id(phrase.noun, file.scene), label_for(phrase)};
    const Field field = physical_sense(wordnet, phrase.noun)->field;
    if (field == Field::person || field == Field::animal) {
      draft.is.emplace_back("person");
    } else if (!phrase.is_listed) {
      draft.is.emplace_back("scenery");
    }
    if (singular != phrase.noun) draft.is.emplace_back("plural");
    drafts.push_back(std::move(draft));
  }
  return drafts;
}

}  // namespace hearken::tools
