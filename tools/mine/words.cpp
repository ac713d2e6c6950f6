#include "mine/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hearken/load_error.hpp"
#include "text/tokens.hpp"

namespace hearken::tools::mine {

Words words_of(std::string_view text) {
  Words words;
  for (text::Token& token : text::tokenize(text)) {
    // At the start, A is short for ASK.
    const bool is_article =
        token.word == "the" || token.word == "an" || (token.word == "a" && !words.empty());
    if (!token.is_mark() && !is_article) words.push_back(std::move(token.word));
  }
  return words;
}

std::string joined(std::span<const std::string> words, std::string_view between) {
  return fmt::format("{}", fmt::join(words, between));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Scene scene_of(std::vector<Words> phrases, const Lexicon& lexicon) {
  std::ranges::stable_sort(phrases, std::greater{}, &Words::size);
  Scene scene{lexicon};
  WordSet named;
  for (const Words& phrase : phrases) {
    // Phrases that end alike are one thing, and so are PAPER BAG and PAPER.
    if (named.contains(phrase.back())) continue;
    try {
      scene.add({.id = joined(phrase, "_"), .label = joined(phrase)});
      named.insert(phrase.begin(), phrase.end());
    } catch (const LoadError&) {  // NOLINT(bugprone-empty-catch): what can be no label named no thing.
    }
  }
  return scene;
}

Vocabulary::Vocabulary(const Audit& audit) : lexicon_{audit.lexicon()} {
  static const WordSet small_classes{"article", "any",  "my",   "their",      "all",  "both",
                                     "except",  "and",  "of",   "it",         "them", "him",
                                     "her",     "self", "back", "preposition"};
  std::map<std::string, std::map<std::string, int>> lines_by_verb;
  std::map<std::string, int> text_over_things;
  for (const Audit::Word& word : audit.words()) {
    all_.insert(word.text);
    if (word.kind == "direction") {
      directions_.insert(word.text);
    } else if (word.kind == "word class") {
      if (small_classes.contains(word.meaning)) small_.insert(word.text);
    } else {
      text_over_things[word.text] += word.leads_text ? 1 : -1;
      if (word.kind == "verb") ++lines_by_verb[word.text][word.meaning];
    }
  }
  for (const auto& [word, lead] : text_over_things) {
    if (lead >= 0) text_leaders_.insert(word);
  }
  // The lexicon has these as speech, or before a thing as often as before a topic.
  text_leaders_.insert({"about", "say", "answer", "shout", "whisper", "a"});
  // They start lines of many actions, and players use them all alike.
  for (const char* verb : {"x", "examine", "l", "look"}) lines_by_verb[verb] = {{"examine", 1}};
  for (const auto& [verb, lines] : lines_by_verb)
    actions_[verb] = std::ranges::max_element(lines, {}, [](const auto& each) { return each.second; })->first;
}

std::string Vocabulary::action_of(const std::string& verb) const {
  if (is_direction(verb)) return "go";
  const auto found = actions_.find(verb);
  return found == actions_.end() ? verb : found->second;
}

bool Vocabulary::looks_like_command(const Words& line) const {
  constexpr std::size_t most_words = 6;
  if (line.empty() || line.size() > most_words) return false;
  // I, NO and IN start sentences too.
  const bool must_be_alone = is_direction(line.front()) || line.front() == "i" || line.front() == "no";
  return must_be_alone ? line.size() == 1 : is_verb(line.front());
}

std::size_t Vocabulary::end_of_names(const Words& command) const {
  for (std::size_t at = 0; at < command.size(); ++at) {
    if (text_leaders_.contains(command[at]) && (at == 0 || is_small(command[at]))) return at + 1;
  }
  return command.size();
}

std::vector<Words> Vocabulary::phrases_of(const Words& command) const {
  std::vector<Words> phrases;
  for (std::size_t at = 1, end = end_of_names(command); at < end; ++at) {
    if (!may_name(command[at])) continue;
    if (at == 1 || !may_name(command[at - 1])) phrases.emplace_back();
    phrases.back().push_back(command[at]);
  }
  return phrases;
}

std::string Vocabulary::shape_of(const Words& command) const {
  static const WordSet stand_ins{"it", "them", "him", "her", "me", "myself", "self", "all"};
  Words shape;
  for (std::size_t at = 0, end = end_of_names(command); at < end; ++at) {
    const std::string& word = command[at];
    if (at == 0 || (is_small(word) && !stand_ins.contains(word))) {
      shape.push_back(word);
    } else if (is_direction(word)) {
      shape.emplace_back(">");
    } else if (shape.back() != "_") {
      shape.emplace_back("_");
    }
  }
  return joined(shape);
}

}  // namespace hearken::tools::mine
