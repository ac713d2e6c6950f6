#include "namer.hpp"

#include <algorithm>

namespace hearken::tools {

// A line of our own, since a game may have changed or removed any verb.
Namer::Namer(const Lexicon& lexicon)
    : lexicon_{lexicon.with_json(R"({"actions": {"qzthings": ["qzthings <noun:many,known>"]}})")},
      fresh_{lexicon_,
             {.without = {Stage::spelling, Stage::punctuation, Stage::insertion, Stage::leading_words,
                          Stage::irrelevant_words, Stage::verb_and_next_word, Stage::verb_alone}}} {}

std::vector<std::string> Namer::things(const std::string& words, const Scene& scene) const {
  const Result result = Session{fresh_}.parse("qzthings " + words, scene);
  if (result.command() != nullptr) return result.command()->noun;
  if (result.error() != nullptr) return result.error()->noun;
  std::vector<std::string> ids;
  if (const Question* question = result.question();
      question != nullptr && question->kind == Question::Kind::which) {
    for (const Option& option : question->options)
      ids.insert(ids.end(), option.command.noun.begin(), option.command.noun.end());
  }
  return ids;
}

bool Namer::answers_to(const std::string& words, Entity entity) const {
  const std::string id = entity.id;
  entity.in.clear();
  entity.at = At::here;
  Scene alone{lexicon_};
  alone.add(std::move(entity));
  return std::ranges::count(things(words, alone), id) > 0;
}

}  // namespace hearken::tools
