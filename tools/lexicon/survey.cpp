#include "survey.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <sstream>

#include "prose/word_lists.hpp"
#include "text/tokens.hpp"

namespace hearken::tools {
namespace {

/// Without case, accents, blanks or hyphens.
std::string squeezed(const std::string& words) {
  return fmt::format("{}", fmt::join(text::words_of(words), ""));
}

/// Within one place a word must be understood wherever it is printed. Loose prose has no place, so there
/// it is enough that some scene understands it.
void note_word(std::map<std::string, Survey::Word>& words, const std::string& key, Survey::Word word,
               bool is_loose) {
  const auto [old, is_new] = words.try_emplace(key, word);
  const bool is_news = word.is_understood != old->second.is_understood && word.is_understood == is_loose;
  const bool says_more = !old->second.is_understood && !word.is_understood && old->second.entity.empty();
  if (!is_new && (is_news || says_more)) old->second = std::move(word);
}

}  // namespace

void Excuses::add(const std::string& file, std::string lines) {
  static const RE2 line_end{"\r\n?"};
  static const RE2 file_name{R"((?i)^.*?([^/]+)\.(?:json|txt|md)\s*$)"};
  RE2::GlobalReplace(&lines, line_end, "\n");
  std::istringstream in{lines};
  std::size_t number = 0;
  for (std::string line; std::getline(in, line);) {
    ++number;
    line = line.substr(0, line.find('#'));
    const std::size_t colon = line.rfind(':');
    std::string owner = colon == std::string::npos ? "" : line.substr(0, colon);
    RE2::Replace(&owner, file_name, R"(\1)");
    std::istringstream words{line.substr(colon + 1)};
    for (std::string written; std::getline(words, written, ',');) {
      const std::string word = squeezed(written);
      if (word.empty()) continue;
      entries_.try_emplace({squeezed(owner), word},
                           fmt::format(R"({}:{}: "{}" excuses nothing{})", file, number, word,
                                       owner.empty() ? "" : fmt::format(R"( in "{}")", squeezed(owner))));
    }
  }
}

bool Excuses::cover(const std::string& owner, const std::string& word) {
  bool is_covered = false;
  for (const std::string& each : {std::string{}, squeezed(owner)}) {
    const auto entry = entries_.find({each, squeezed(word)});
    if (entry == entries_.end()) continue;
    entry->second.clear();
    is_covered = true;
  }
  return is_covered;
}

std::vector<std::string> Excuses::idle() const {
  std::vector<std::string> messages;
  for (const auto& [key, message] : entries_) {
    if (!message.empty()) messages.push_back(message);
  }
  return messages;
}

Surveyor::Surveyor(const prose::WordNet& wordnet, const Namer& namer, Excuses& excuses, SceneFile file)
    : wordnet_{&wordnet}, namer_{&namer}, excuses_{&excuses}, file_{std::move(file)}, cast_{wordnet, file_} {
  // Prose may tell of a thing before it is found. Whether it should is not a matter of words.
  for (const SceneFile::Thing& thing : file_.things) {
    if (file_.scene.at(thing.entity.id) == At::hidden) file_.scene.place(thing.entity.id, At::away);
  }
}

Survey Surveyor::own_prose() {
  Survey survey{file_.name};
  for (const prose::Phrase& phrase : prose::read_prose(*wordnet_, file_.text).phrases)
    add(phrase, "", survey);
  for (const SceneFile::Thing& thing : file_.things) {
    const std::string& id = thing.entity.id;
    const At was = file_.scene.at(id);
    if (was > At::here) file_.scene.place(id, At::here);
    for (const prose::Phrase& phrase : prose::read_prose(*wordnet_, thing.description).phrases)
      add(phrase, id, survey);
    if (was > At::here) file_.scene.place(id, was);
  }
  return survey;
}

void Surveyor::add(const prose::Reading& reading, Survey& survey) const {
  for (const prose::Phrase& phrase : reading.phrases) add(phrase, "", survey);
}

void Surveyor::add(const prose::Phrase& phrase, const std::string& described, Survey& survey) const {
  const prose::Synset* sense = physical_sense(*wordnet_, phrase);
  const bool is_name = !cast_.called(phrase.noun).empty();
  if (!is_name) {
    const bool is_new_word = !prose::is_vague_noun(phrase.noun) &&
                             !wordnet_->has(singular_of(*wordnet_, phrase.noun), prose::Part::noun);
    const bool is_handled =
        sense == nullptr ? is_new_word && phrase.has_determiner : sense->field != prose::Field::body;
    if (!is_handled || phrase.is_proper || phrase.role == prose::Phrase::Role::players) return;
  }
  const bool is_loose = survey.place != file_.name;
  const std::string owner =
      described.empty() ? std::filesystem::path{survey.place}.stem().string() : described;
  std::vector<std::string> things = namer_->things(phrase.noun, file_.scene);
  std::erase_if(things,
                [&](const std::string& id) { return id != described && answers_by_chance(id, phrase); });
  if (things.empty() && !cast_.is_way(phrase.noun)) {
    if (!excuses_->cover(owner, phrase.noun))
      note_word(survey.nouns, phrase.noun, {false, phrase.text(), likely_owner(phrase, described)}, is_loose);
    return;
  }
  note_word(survey.nouns, phrase.noun, {true}, is_loose);
  if (things.empty()) return;
  const std::vector<std::string> best = namer_->things(phrase.text(), file_.scene);
  const std::string& entity = std::ranges::count(things, described) > 0 ? described : things.front();
  for (const std::string& modifier : phrase.modifiers) {
    const std::string words = modifier + ' ' + phrase.noun;
    const bool is_understood = !best.empty() || !namer_->things(words, file_.scene).empty();
    if (is_understood || (!prose::is_state(modifier) && !excuses_->cover(owner, modifier)))
      note_word(survey.adjectives, words, {is_understood, phrase.text(), entity}, is_loose);
  }
}

bool Surveyor::answers_by_chance(const std::string& id, const prose::Phrase& phrase) const {
  const auto thing = std::ranges::find(file_.things, id, [](const auto& each) { return each.entity.id; });
  if (thing == file_.things.end() || prose::is_stuff(*wordnet_, phrase.noun)) return false;
  const Entity& entity = thing->entity;
  const std::string noun = singular_of(*wordnet_, phrase.noun);
  const auto is_the_noun = [&](const std::string& word) { return singular_of(*wordnet_, word) == noun; };
  bool is_incidental = std::ranges::any_of(entity.adj, is_the_noun);
  for (const auto& [list, are_parts] :
       {std::pair{std::vector{entity.label}, false}, {entity.name, false}, {entity.supp, true}}) {
    for (const std::string& words : list) {
      const prose::Phrase own = prose::read_label(words);
      const bool is_another =
          are_parts && !own.modifiers.empty() && !phrase.modifiers.empty() &&
          std::ranges::find_first_of(own.modifiers, phrase.modifiers) == own.modifiers.end();
      if (is_the_noun(own.noun) && !is_another) return false;
      is_incidental =
          is_incidental || is_the_noun(own.noun) || std::ranges::any_of(own.modifiers, is_the_noun);
    }
  }
  return is_incidental;
}

std::string Surveyor::likely_owner(const prose::Phrase& phrase, const std::string& described) const {
  const auto id_of = [&](std::size_t thing) { return file_.things[thing].entity.id; };
  if (const auto beside = cast_.called(phrase.beside); !phrase.beside.empty() && beside.size() == 1)
    return id_of(*beside.begin());
  if (!described.empty() &&
      (phrase.role != prose::Phrase::Role::other || !prose::is_setting(*wordnet_, phrase.noun)))
    return described;
  if (const auto alike = cast_.might_be_called(phrase.noun); !alike.empty()) return id_of(alike.front());
  const auto wholes = cast_.might_have(phrase.noun);
  return wholes.empty() || prose::is_setting(*wordnet_, phrase.noun) ? "" : id_of(wholes.front());
}

}  // namespace hearken::tools
