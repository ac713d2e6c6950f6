#include "proposals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cast.hpp"
#include "prose/phrases.hpp"
#include "prose/word_lists.hpp"

namespace hearken::tools {
namespace {

using prose::Field;
using prose::Phrase;
using Role = Phrase::Role;

/// Gathers the proposals for one thing.
class Proposer {
 public:
  Proposer(const prose::WordNet& wordnet, const Namer& namer, const Cast& cast, const SceneFile& file,
           const std::set<std::string>& portable, std::size_t index)
      : wordnet_{wordnet},
        namer_{namer},
        cast_{cast},
        portable_{portable},
        index_{index},
        thing_{file.things[index]},
        entity_{thing_.entity},
        label_{prose::read_label(entity_.label)} {}

  std::vector<Proposal> run(const prose::Reading& scene_text) && {
    if (has_trait("person") && has_trait("male") && label_.is_proper) offer_name("man", "its traits");
    if (has_trait("person") && has_trait("female") && label_.is_proper) offer_name("woman", "its traits");
    for (const auto& [word, why] : cast_.meaning(index_).other_names()) offer_name(word, why);
    read_description();
    read_scene_text(scene_text);
    for (const std::string& plural : wordnet_.irregular_plurals(label_.noun)) {
      if (physical_sense(wordnet_, label_.noun) != nullptr)
        offer("plural", plural, fmt::format("WordNet: the plural of {}", label_.noun));
    }
    return std::move(proposals_);
  }

 private:
  bool has_trait(const char* trait) const { return std::ranges::count(entity_.is, trait) > 0; }

  /// A word that was offered once, alone or as a phrase's noun, is the author's to keep or drop.
  bool was_offered(const std::string& word) const {
    return std::ranges::any_of(thing_.proposed, [&](const std::string& earlier) {
      return singular_of(wordnet_, earlier.substr(earlier.rfind(' ') + 1)) == singular_of(wordnet_, word);
    });
  }

  void offer(const std::string& list, const std::string& words, const std::string& why) {
    const std::string last = words.substr(words.rfind(' ') + 1);
    if (was_offered(last) || namer_.answers_to(last, entity_)) return;
    (list == "name"   ? entity_.name
     : list == "adj"  ? entity_.adj
     : list == "supp" ? entity_.supp
                      : entity_.plural)
        .push_back(words);
    proposals_.push_back({list, words, why});
  }

  /// Whether the noun is in some other thing's label, or a name that the author gave to one.
  bool is_taken(const std::string& noun) const {
    return cast_.is_way(noun) ||
           std::ranges::any_of(cast_.called(noun), [&](std::size_t other) { return other != index_; });
  }

  bool is_own_name(const std::string& noun) const {
    return cast_.called(noun).contains(index_) ||
           std::ranges::count(entity_.name, singular_of(wordnet_, noun)) > 0 ||
           std::ranges::count(entity_.name, noun) > 0;
  }

  void offer_name(const std::string& noun, const std::string& why) {
    if (!is_taken(noun)) offer("name", noun, why);
  }

  void offer_adjectives(const prose::Words& words, const std::string& why) {
    for (const std::string& word : words) {
      if (!prose::is_idle_adjective(word) && !prose::is_state(word)) offer("adj", word, why);
    }
  }

  /// Whether a phrase of its own description is about the whole thing.
  bool is_the_thing(const Phrase& phrase, const prose::Synset* sense) const {
    if (phrase.role == Role::part || phrase.role == Role::material) return false;
    if (is_own_name(phrase.noun)) return true;
    if (is_taken(phrase.noun) || prose::is_vague_noun(phrase.noun) || prose::is_measure(phrase.noun) ||
        (phrase.is_proper && phrase.has_article))
      return false;
    const bool leads = phrase.role != Role::other;
    if ((sense != nullptr || leads) &&
        cast_.meaning(index_).kin().may_be_called({wordnet_, phrase.noun, leads}))
      return true;
    if (sense == nullptr) return false;
    const bool is_being = sense->field == Field::person || sense->field == Field::animal;
    if (phrase.role == Role::identity)
      return is_being == has_trait("person") || sense->field == Field::animal;
    return phrase.role == Role::opening && is_being && has_trait("person");
  }

  bool is_its_material(const Phrase& phrase, const prose::Synset* sense) const {
    if (phrase.has_article || is_own_name(phrase.noun)) return false;
    if (phrase.role == Role::material && sense != nullptr && sense->field == Field::substance) return true;
    return (phrase.role == Role::material || phrase.role == Role::opening || phrase.role == Role::identity) &&
           is_stuff(wordnet_, phrase.noun);
  }

  bool may_be_alive() const {
    const prose::Synset* own = physical_sense(wordnet_, label_.noun);
    return has_trait("person") || label_.is_proper || own == nullptr || own->field == Field::person ||
           own->field == Field::animal;
  }

  /// Whether the words round it say that it belongs to this thing: ITS WICK, or THE WICK IS BLACK.
  bool is_said_to_belong(const Phrase& phrase, const prose::Synset& sense) const {
    if (phrase.role != Role::part) return phrase.is_subject && phrase.has_article && !phrase.leads_of;
    // HIS BEARD and HIS HAT, but not HIS CHAIR.
    if (phrase.owner == "he")
      return may_be_alive() && (sense.field == Field::body || is_apparel(wordnet_, phrase.noun));
    if (phrase.owner == "they")
      return singular_of(wordnet_, label_.noun) != label_.noun || has_trait("plural");
    return phrase.owner.empty() || is_own_name(phrase.owner) || prose::is_stand_in(phrase.owner) ||
           namer_.answers_to(phrase.owner, entity_);
  }

  bool is_a_part(const Phrase& phrase, const prose::Synset& sense) const {
    const std::string noun = singular_of(wordnet_, phrase.noun);
    if (phrase.is_proper || phrase.is_remote || phrase.role == Role::players || is_taken(phrase.noun) ||
        (portable_.contains(noun) && !prose::is_fitting(noun)))
      return false;
    // A COAT OF ARMS is no coat, and A TANGLE OF HAIR no tangle.
    if (phrase.leads_of && !is_own_name(phrase.beside) && !prose::is_fitting(noun)) return false;
    if (phrase.leads_of && wordnet_.has(noun + " of " + phrase.beside, prose::Part::noun)) return false;
    if (sense.field == Field::person || sense.field == Field::animal || prose::is_intangible(noun))
      return false;
    // SMUDGED WITH DIRT.
    if (noun == phrase.noun &&
        (sense.field == Field::substance || (sense.field == Field::object && !phrase.has_determiner)))
      return false;
    const bool belongs = is_said_to_belong(phrase, sense);
    if (sense.field == Field::body && !prose::is_fitting(noun))
      return belongs && (may_be_alive() || phrase.role == Role::part);
    if (cast_.meaning(index_).has_part(noun)) return belongs || !prose::is_free_standing(noun);
    if (prose::is_setting(wordnet_, phrase.noun)) return false;
    if (prose::is_fitting(noun)) return belongs || !prose::is_everyday_kind(noun);
    // Whoever types KEY or COAT means one that can be taken, unless somebody has it on.
    return belongs && (!prose::is_free_standing(noun) || (may_be_alive() && phrase.role == Role::part));
  }

  /// Each word of a part's name stands for the whole thing, so KEY SLOT is offered as SLOT.
  void offer_part(Phrase phrase, const std::string& why) {
    std::erase_if(phrase.modifiers, [&](const std::string& word) {
      const std::string noun = singular_of(wordnet_, word);
      return is_taken(word) || portable_.contains(noun) ||
             (prose::is_free_standing(noun) && !prose::is_material(word));
    });
    offer("supp", phrase.text(), why);
  }

  void read_description() {
    const prose::Reading reading = prose::read_prose(wordnet_, thing_.description);
    for (const Phrase& phrase : reading.phrases) {
      const std::string why = fmt::format("its description: {}", phrase.text());
      const prose::Synset* sense = physical_sense(wordnet_, phrase);
      const bool stands_in = prose::is_stand_in(phrase.noun) || prose::is_measure(phrase.noun);
      if (is_its_material(phrase, sense)) {
        offer_adjectives(phrase.modifiers, why);
        offer_adjectives({phrase.noun}, why);
      } else if (is_the_thing(phrase, sense)) {
        offer_name(phrase.noun, why);
        offer_adjectives(phrase.modifiers, why);
      } else if (stands_in && phrase.role == Role::identity) {
        offer_adjectives(phrase.modifiers, why);
      } else if (sense != nullptr && is_a_part(phrase, *sense)) {
        offer_part(phrase, why);
      }
    }
    for (const auto& [adjective, noun] : reading.qualities) {
      if (noun.empty() || is_own_name(noun))
        offer_adjectives({adjective}, "its description: is " + adjective);
    }
  }

  /// Takes just the parts of the text that are about this thing.
  void read_scene_text(const prose::Reading& reading) {
    for (const Phrase& phrase : reading.phrases) {
      const std::string why = fmt::format("the scene's text: {}", phrase.text());
      offer_name(phrase.noun, why);
      if (is_own_name(phrase.noun)) offer_adjectives(phrase.modifiers, why);
    }
    for (const auto& [adjective, noun] : reading.qualities) {
      if (is_own_name(noun))
        offer_adjectives({adjective}, fmt::format("the scene's text: {} is {}", noun, adjective));
    }
  }

  const prose::WordNet& wordnet_;
  const Namer& namer_;
  const Cast& cast_;
  const std::set<std::string>& portable_;
  std::size_t index_;
  const SceneFile::Thing& thing_;
  Entity entity_;  ///< With the proposals so far.
  Phrase label_;
  std::vector<Proposal> proposals_;
};

}  // namespace

std::map<std::string, std::vector<Proposal>> propose(const prose::WordNet& wordnet, const Namer& namer,
                                                     const SceneFile& file,
                                                     const std::set<std::string>& portable) {
  const Cast cast{wordnet, file};
  const prose::Reading text = prose::read_prose(wordnet, file.text);
  std::vector<prose::Reading> about(file.things.size());
  for (const Phrase& phrase : text.phrases) {
    if (const auto thing = cast.meant_by(phrase)) about[*thing].phrases.push_back(phrase);
  }
  for (const prose::Quality& quality : text.qualities) {
    if (const auto thing = cast.meant_by({quality.noun})) about[*thing].qualities.push_back(quality);
  }
  std::map<std::string, std::vector<Proposal>> by_id;
  for (std::size_t index = 0; index < file.things.size(); ++index) {
    std::vector<Proposal> own = Proposer{wordnet, namer, cast, file, portable, index}.run(about[index]);
    if (!own.empty()) by_id[file.things[index].entity.id] = std::move(own);
  }
  return by_id;
}

}  // namespace hearken::tools
