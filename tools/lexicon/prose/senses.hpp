#pragma once

#include <set>
#include <string>
#include <vector>

#include "hearken/entity.hpp"
#include "phrases.hpp"
#include "wordnet.hpp"

namespace hearken::tools::prose {

/// The dictionary form of a noun: BOOT for BOOTS, but GLASS for GLASS.
std::string singular_of(const WordNet& wordnet, const std::string& noun);

inline constexpr double usual_share = 0.4;

/// The sense in which a noun most often names something to see or handle; null if such senses have less than
/// this share of its uses.
const Synset* physical_sense(const WordNet& wordnet, const std::string& noun,
                             double least_share = usual_share);
/// The same, asking less of a noun whose phrase shows that it is physical: A BRASS PLATE, ITS ARM.
const Synset* physical_sense(const WordNet& wordnet, const Phrase& phrase);

/// Whether a noun is for somewhere to be, such as a kitchen or a church.
bool is_setting(const WordNet& wordnet, const std::string& noun);

/// Whether it is for a room or the like, which the player is in rather than beside.
bool is_indoor_place(const WordNet& wordnet, const std::string& noun);

bool is_building(const WordNet& wordnet, const std::string& noun);
bool is_apparel(const WordNet& wordnet, const std::string& noun);

/// Whether it is for something that things are made of.
bool is_stuff(const WordNet& wordnet, const std::string& noun);

/// Where a noun's senses stand among WordNet's kinds.
class Kin {
 public:
  Kin() = default;
  Kin(const WordNet& wordnet, const std::vector<const Synset*>& senses);
  /// Unless the noun is `expected` to name a thing at hand, only its usual sense counts: a WHEEL is no
  /// bicycle.
  Kin(const WordNet& wordnet, const std::string& noun, bool expected);

  /// Whether a writer might use the other noun for this: a synonym, a wider or narrower word, or a neighbour.
  bool may_be_called(const Kin& other) const;

 private:
  std::set<const Synset*> own_;
  std::set<const Synset*> near_kinds_;
  std::set<const Synset*> all_kinds_;
  std::set<const Synset*> everyday_parents_;
};

/// What a thing is, as WordNet has it.
class Meaning {
 public:
  struct Name {
    std::string word;
    std::string why;
  };

  /// Picks the physical sense of the label's noun that best fits the label, traits and description.
  Meaning(const WordNet& wordnet, const Entity& entity, const std::string& description);

  /// Its everyday synonyms and kinds, the best first.
  std::vector<Name> other_names() const;
  const Kin& kin() const { return kin_; }
  bool has_part(const std::string& singular) const { return parts_.contains(singular); }

 private:
  std::vector<Name> names_in(const Synset& sense) const;

  const WordNet* wordnet_;
  std::string noun_;
  std::vector<const Synset*> senses_;  ///< The best, and any that are nearly as good.
  Kin kin_;
  std::set<std::string> parts_;
};

}  // namespace hearken::tools::prose
