#include "senses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "phrases.hpp"
#include "text/tokens.hpp"
#include "word_lists.hpp"

namespace hearken::tools::prose {
namespace {

// What counts for a sense, beside the logarithm of its uses.
constexpr double for_later_sense = -0.4;
constexpr double for_label_word = 2.0;
constexpr double for_description_word = 0.7;
constexpr double most_for_description = 2.1;
constexpr double for_trait = 2.5;
/// Senses closer than this to the best are its rivals, and no proposal is better than the wrong one.
constexpr double least_lead = 1.25;
constexpr std::size_t most_synonyms = 3;

using Stems = std::set<std::string>;
using Synsets = std::vector<const Synset*>;

/// A LOGBOOK can be handled, as a book can.
bool is_tangible(std::string_view noun) {
  constexpr std::array heads{"book", "card", "board", "paper", "sheet", "stone"};
  return is_tangible_noun(std::string{noun}) ||
         std::ranges::any_of(heads, [&](const char* head) { return noun.ends_with(head); });
}

/// How likely a game's thing is to be of this field; unset for one that is not physical.
std::optional<double> field_prior(Field field, const std::string& noun) {
  switch (field) {
    case Field::artifact:
    case Field::object:
    case Field::animal:
    case Field::food:
      return 0.5;
    case Field::plant:
    case Field::substance:
      return 0;
    case Field::person:
      return -1;
    case Field::body:
      return -2.5;
    case Field::communication:
    case Field::possession:
    case Field::phenomenon:
      return is_tangible(noun) ? std::optional{0.0} : std::nullopt;
    default:
      return std::nullopt;
  }
}

std::vector<Sense> physical_senses(const WordNet& wordnet, const std::string& noun) {
  std::vector<Sense> senses = wordnet.senses(noun);
  std::erase_if(senses, [&](const Sense& sense) { return !field_prior(sense.synset->field, noun); });
  return senses;
}

/// The synset, then what it is a kind of, and so on, up to `steps` away.
Synsets lineage(const WordNet& wordnet, const Synset& synset, int steps) {
  Synsets line{&synset};
  for (std::size_t begin = 0; steps > 0; --steps) {
    for (const std::size_t end = line.size(); begin < end; ++begin) {
      for (const std::size_t kind : line[begin]->kinds) line.push_back(&wordnet.synset(kind));
    }
  }
  return line;
}

constexpr int near_steps = 3;
constexpr int all_steps = 20;

bool has_member(const Synset& synset, const std::string& word) {
  return std::ranges::count(synset.members, word, &Synset::Member::word) > 0;
}

void add_stems(const WordNet& wordnet, std::string_view words, Stems& stems) {
  for (const std::string& word : text::words_of(words)) {
    const bool is_empty = word.size() < 3 || is_determiner(word) || is_preposition(word) ||
                          is_pronoun(word) || is_conjunction(word) || is_copula(word) || is_having(word) ||
                          is_modal(word) || is_plain_adverb(word) || is_idle_adjective(word) ||
                          is_vague_noun(word);
    if (!is_empty) stems.insert(singular_of(wordnet, word));
  }
}

double trait_fit(const WordNet& wordnet, const Synset& synset, const Words& traits) {
  constexpr auto kinds = std::to_array<std::pair<const char*, const char*>>({{"person", "person"},
                                                                             {"person", "animal"},
                                                                             {"edible", "food"},
                                                                             {"wearable", "clothing"},
                                                                             {"wearable", "adornment"},
                                                                             {"container", "container"},
                                                                             {"supporter", "furniture"},
                                                                             {"door", "barrier"}});
  const Synsets line = lineage(wordnet, synset, all_steps);
  const bool fits = std::ranges::any_of(kinds, [&](const auto& pair) {
    return std::ranges::count(traits, pair.first) > 0 &&
           std::ranges::any_of(line, [&](const Synset* each) { return has_member(*each, pair.second); });
  });
  return fits ? for_trait : 0;
}

/// Lesk's method: the sense whose definition shares most words with the context.
double context_fit(const WordNet& wordnet, const Synset& synset, const Stems& label,
                   const Stems& description) {
  Stems own;
  add_stems(wordnet, synset.gloss, own);
  Synsets near = lineage(wordnet, synset, 1);
  near.reserve(near.size() + synset.parts.size());
  for (const std::size_t part : synset.parts) near.push_back(&wordnet.synset(part));
  for (const Synset* each : near) {
    for (const Synset::Member& member : each->members) add_stems(wordnet, member.word, own);
  }
  const auto shared = [&](const Stems& stems) {
    return static_cast<double>(
        std::ranges::count_if(stems, [&](const auto& stem) { return own.contains(stem); }));
  };
  return for_label_word * shared(label) +
         std::min(most_for_description, for_description_word * shared(description));
}

/// The uses of a word in this sense, if a player who typed it at a thing would most likely mean that.
std::optional<int> uses_if_usual(const WordNet& wordnet, const Synset::Member& member, const Synset& synset) {
  const auto is_lower = [](char each) { return each >= 'a' && each <= 'z'; };
  if (member.is_marked || member.word.size() < 3 || !std::ranges::all_of(member.word, is_lower))
    return std::nullopt;
  if (physical_sense(wordnet, member.word) != &synset) return std::nullopt;
  const std::vector<Sense> senses = wordnet.senses(member.word);
  return std::ranges::find(senses, &synset, &Sense::synset)->uses;
}

/// The parser mends CUTLAS by itself.
bool is_respelling(const std::string& word, const std::string& other) {
  const auto same = std::ranges::mismatch(word, other).in1 - word.begin();
  return word == other || word == other.substr(0, other.size() - 1) + "ing" ||
         (same >= 4 && std::max(word.size(), other.size()) <= static_cast<std::size_t>(same) + 2);
}

/// The nearest kind that people would call it by: DOG for a spaniel, CASE for a suitcase.
std::string everyday_kind(const WordNet& wordnet, const Synset& sense, const std::string& noun) {
  if (is_everyday_kind(noun)) return "";
  constexpr int most_steps = 6;
  for (const Synset* kind : lineage(wordnet, sense, most_steps)) {
    for (const Synset::Member& member : kind->members) {
      if (kind == &sense || member.word == noun) continue;
      if (noun.size() > member.word.size() + 2 && noun.ends_with(member.word) &&
          physical_sense(wordnet, member.word) != nullptr)
        return member.word;
      if (!is_everyday_kind(member.word)) continue;
      const std::vector<Sense> senses = physical_senses(wordnet, member.word);
      if (std::ranges::find(senses, kind, &Sense::synset) - senses.begin() <= 1) return member.word;
    }
  }
  return "";
}

bool is_among(const WordNet& wordnet, const Synset* sense, const WordList& kinds) {
  return sense != nullptr &&
         std::ranges::any_of(lineage(wordnet, *sense, all_steps),
                             [&](const Synset* kind) { return kinds(kind->members.front().word); });
}

Synsets senses_meant(const WordNet& wordnet, const std::string& noun, bool expected) {
  Synsets meant;
  for (const Sense& sense : physical_senses(wordnet, singular_of(wordnet, noun))) {
    if (expected || meant.empty()) meant.push_back(sense.synset);
  }
  return meant;
}

std::set<std::string> parts_named(const WordNet& wordnet, const Synset& sense) {
  std::set<std::string> words;
  for (const Synset* whole : lineage(wordnet, sense, near_steps)) {
    for (const std::size_t part : whole->parts) {
      for (const Synset::Member& member : wordnet.synset(part).members) words.insert(member.word);
    }
  }
  return words;
}

}  // namespace

std::string singular_of(const WordNet& wordnet, const std::string& noun) {
  std::string best = noun;
  int most = wordnet.uses(noun, Part::noun).value_or(-1);
  bool is_best_physical = false;
  for (std::string& base : wordnet.bases(noun, Part::noun)) {
    // In a game, AXES are likelier to be tools than lines.
    const std::vector<Sense> senses = wordnet.senses(base);
    const bool is_physical = !senses.empty() && field_prior(senses.front().synset->field, base).has_value();
    const int uses = wordnet.uses(base, Part::noun).value();
    if (best == noun ? uses > most : std::pair{is_physical, uses} > std::pair{is_best_physical, most}) {
      most = uses;
      is_best_physical = is_physical;
      best = std::move(base);
    }
  }
  return best;
}

const Synset* physical_sense(const WordNet& wordnet, const std::string& noun, double least_share) {
  const std::string lemma = singular_of(wordnet, noun);
  if (lemma.size() < 3 || is_vague_noun(lemma) || is_vague_noun(noun)) return nullptr;
  const std::vector<Sense> senses = wordnet.senses(lemma);
  const Synset* first = nullptr;
  double physical = 0;
  double all = 0;
  double place = 0;
  for (const Sense& sense : senses) {
    // A PRISM is a shape because of the things that have it, so that sense is no rival.
    if (sense.synset->field == Field::shape) continue;
    const double weight = sense.uses + 1 / ++place;
    all += weight;
    if (!field_prior(sense.synset->field, lemma)) continue;
    physical += weight;
    if (first == nullptr) first = sense.synset;
  }
  if (first == nullptr && is_tangible_noun(lemma) && !senses.empty()) return senses.front().synset;
  return physical >= all * least_share || is_tangible_noun(lemma) || is_everyday_kind(lemma) ? first
                                                                                             : nullptr;
}

const Synset* physical_sense(const WordNet& wordnet, const Phrase& phrase) {
  // The DEEP of "twenty feet deep" is an adjective that the tagger mistook.
  const bool is_comparative = !wordnet.bases(phrase.noun, Part::adjective).empty();
  const int as_noun = wordnet.uses(singular_of(wordnet, phrase.noun), Part::noun).value_or(0);
  if (!phrase.has_article &&
      (wordnet.uses(phrase.noun, Part::adjective) > 4 * (as_noun + 2) || (is_comparative && as_noun == 0)))
    return nullptr;
  const bool is_seen = std::ranges::any_of(
      phrase.modifiers, [](const std::string& word) { return is_colour(word) || is_material(word); });
  return physical_sense(wordnet, phrase.noun,
                        is_seen || phrase.role == Phrase::Role::identity ? 0
                        : phrase.role == Phrase::Role::part              ? 0.2
                                                                         : usual_share);
}

bool is_setting(const WordNet& wordnet, const std::string& noun) {
  static const WordList places{"room building housing establishment facility road craft plot land shore"};
  return is_surroundings(singular_of(wordnet, noun)) ||
         is_among(wordnet, physical_sense(wordnet, noun), places);
}

bool is_indoor_place(const WordNet& wordnet, const std::string& noun) {
  static const WordList places{"room"};
  return is_whereabouts(singular_of(wordnet, noun)) ||
         is_among(wordnet, physical_sense(wordnet, noun), places);
}

bool is_building(const WordNet& wordnet, const std::string& noun) {
  static const WordList buildings{"building housing"};
  return is_among(wordnet, physical_sense(wordnet, noun), buildings);
}

bool is_apparel(const WordNet& wordnet, const std::string& noun) {
  static const WordList apparel{"clothing footwear adornment spectacles"};
  return is_among(wordnet, physical_sense(wordnet, noun), apparel);
}

bool is_stuff(const WordNet& wordnet, const std::string& noun) {
  static const WordList stuffs{"fabric wood alloy rock fiber plastic"};
  return is_material(noun) ||
         (noun == singular_of(wordnet, noun) && is_among(wordnet, physical_sense(wordnet, noun), stuffs));
}

Meaning::Meaning(const WordNet& wordnet, const Entity& entity, const std::string& description)
    : wordnet_{&wordnet} {
  const Phrase label = read_label(entity.label);
  const bool is_person = std::ranges::count(entity.is, "person") > 0;
  // MR BISCUIT is no kind of bread.
  if (label.is_proper) return;
  const std::string& head = is_measure(label.noun) && !label.beside.empty() ? label.beside : label.noun;
  noun_ = singular_of(wordnet, head);
  if (!label.modifiers.empty() && !is_material(label.modifiers.back())) {
    // A WALKING STICK has an entry of its own, but so has the SILVER BELL, which is a tree.
    const Synset* whole = physical_sense(wordnet, label.modifiers.back() + ' ' + noun_, 0);
    const Synset* last = physical_sense(wordnet, noun_, 0);
    if (whole != nullptr &&
        (whole->field == Field::artifact || last == nullptr || whole->field == last->field))
      noun_ = label.modifiers.back() + ' ' + noun_;
  }

  Stems in_label;
  Stems in_description;
  add_stems(wordnet, entity.label, in_label);
  for (const std::string& name : entity.name) add_stems(wordnet, name, in_label);
  add_stems(wordnet, description, in_description);
  in_label.erase(noun_);
  in_description.erase(noun_);

  std::multimap<double, const Synset*, std::greater<>> ranked;
  const std::vector<Sense> all = wordnet.senses(noun_);
  const bool is_often_physical = physical_sense(wordnet, noun_) != nullptr;
  double place = 0;
  for (const auto& [synset, uses] : physical_senses(wordnet, noun_)) {
    const double context = context_fit(wordnet, *synset, in_label, in_description);
    const double score = std::log(uses + 1) / 2 + for_later_sense * place++ + context +
                         field_prior(synset->field, noun_).value() + trait_fit(wordnet, *synset, entity.is);
    // A GHOST is no ghostwriter, a PLATE no home plate and JOHN no lavatory, unless something says so.
    const bool is_being = synset->field == Field::person || synset->field == Field::animal;
    const bool is_usual =
        synset == all.front().synset || (is_often_physical && (uses > 0 || synset->field != Field::person));
    const bool is_plausible =
        context > 0 || (is_usual && (is_being || !is_person) && (!synset->is_jargon || all.size() == 1));
    if (is_plausible) ranked.emplace(score, synset);
  }
  for (const auto& [score, synset] : ranked) {
    if (score > ranked.begin()->first - least_lead) senses_.push_back(synset);
  }
  kin_ = {wordnet, senses_};
  if (!senses_.empty()) parts_ = parts_named(wordnet, *senses_.front());
}

std::vector<Meaning::Name> Meaning::other_names() const {
  if (senses_.empty()) return {};
  std::vector<Name> names = names_in(*senses_.front());
  for (const Synset* rival : senses_) {
    const std::vector<Name> its = names_in(*rival);
    std::erase_if(names,
                  [&](const Name& name) { return std::ranges::count(its, name.word, &Name::word) == 0; });
  }
  return names;
}

std::vector<Meaning::Name> Meaning::names_in(const Synset& sense) const {
  std::multimap<int, std::string, std::greater<>> by_uses;
  for (const Synset::Member& member : sense.members) {
    const auto uses =
        is_respelling(member.word, noun_) ? std::nullopt : uses_if_usual(*wordnet_, member, sense);
    // A word never met in the sample is probably rare, unless it is the one that heads the entry.
    if (uses && (*uses > 0 || &member == &sense.members.front() || is_everyday_kind(member.word)))
      by_uses.emplace(*uses, member.word);
  }
  std::vector<Name> names;
  for (const auto& [uses, word] : by_uses) {
    if (names.size() < most_synonyms) names.push_back({word, fmt::format("WordNet: a synonym of {}", noun_)});
  }
  if (const std::string kind = everyday_kind(*wordnet_, sense, noun_); !kind.empty())
    names.push_back({kind, fmt::format("WordNet: {} is a kind of {}", noun_, kind)});
  return names;
}

Kin::Kin(const WordNet& wordnet, const Synsets& senses) : own_{senses.begin(), senses.end()} {
  for (const Synset* sense : senses) {
    for (const Synset* kind : lineage(wordnet, *sense, near_steps)) near_kinds_.insert(kind);
    for (const Synset* kind : lineage(wordnet, *sense, all_steps)) all_kinds_.insert(kind);
    for (const Synset* kind : lineage(wordnet, *sense, 1)) {
      if (is_everyday_kind(kind->members.front().word)) everyday_parents_.insert(kind);
    }
  }
}

Kin::Kin(const WordNet& wordnet, const std::string& noun, bool expected)
    : Kin{wordnet, senses_meant(wordnet, noun, expected)} {}

bool Kin::may_be_called(const Kin& other) const {
  const auto meet = [](const std::set<const Synset*>& few, const std::set<const Synset*>& many) {
    return std::ranges::any_of(few, [&](const Synset* each) { return many.contains(each); });
  };
  return meet(other.own_, all_kinds_) || meet(own_, other.near_kinds_) ||
         meet(everyday_parents_, other.everyday_parents_);
}

}  // namespace hearken::tools::prose
