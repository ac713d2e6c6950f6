#include "survey.hpp"

#include <algorithm>
#include <sstream>

#include "prose/tokens.hpp"
#include "prose/word_lists.hpp"

namespace hearken::tools {
namespace {

/// Without case, accents, blanks or hyphens.
std::string squeezed(const std::string& text) {
  std::string joined;
  for (const prose::Token& word : prose::tokenize(text)) joined += word.text;
  return joined;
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

void Excuses::add(std::string lines) {
  std::ranges::replace(lines, '\r', '\n');
  std::istringstream in{lines};
  for (std::string line; std::getline(in, line);) {
    line = line.substr(0, line.find('#'));
    const std::size_t colon = line.rfind(':');
    pairs_.emplace(colon == std::string::npos ? "" : squeezed(line.substr(0, colon)),
                   squeezed(line.substr(colon + 1)));
  }
}

bool Excuses::cover(const std::string& owner, const std::string& word) const {
  return pairs_.contains({"", squeezed(word)}) || pairs_.contains({squeezed(owner), squeezed(word)});
}

Surveyor::Surveyor(const prose::WordNet& wordnet, const Namer& namer, const Excuses& excuses, SceneFile file)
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
    const bool is_new_word = !wordnet_->has(singular_of(*wordnet_, phrase.noun), prose::Part::noun);
    const bool is_handled =
        sense == nullptr ? is_new_word && phrase.has_article : sense->field != prose::Field::body;
    if (!is_handled || phrase.is_proper || phrase.role == prose::Phrase::Role::players) return;
  }
  const bool is_loose = survey.place != file_.name;
  const std::string owner =
      described.empty() ? std::filesystem::path{survey.place}.stem().string() : described;
  const std::vector<std::string> things = namer_->things(phrase.noun, file_.scene);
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
