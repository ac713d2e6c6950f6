#include "mine/usage.hpp"

#include <algorithm>

#include "text/tokens.hpp"

namespace hearken::tools::mine {
namespace {

WordSet printed_in(const std::vector<Transcript>& transcripts) {
  WordSet printed;
  for (const Transcript& transcript : transcripts) {
    for (std::string& word : words_of(transcript.introduction)) printed.insert(std::move(word));
    for (const Exchange& exchange : transcript.exchanges) {
      if (exchange.is_rejected()) continue;
      // A reply may only be quoting the command.
      for (std::string& word : words_of(exchange.passage)) {
        if (std::ranges::count(exchange.words, word) == 0) printed.insert(std::move(word));
      }
    }
  }
  return printed;
}

bool can_be_spelt(const std::string& word) { return !word.empty() && word.size() <= Speller::longest_word; }

Words dictionary_of(const WordSet& one, const WordSet& other) {
  Words words;
  std::ranges::set_union(one, other, std::back_inserter(words));
  std::erase_if(words, [](const std::string& word) { return !can_be_spelt(word); });
  return words;
}

}  // namespace

Usage::Usage(const Vocabulary& vocabulary, const std::vector<Transcript>& transcripts) : Usage{vocabulary} {
  for (const Transcript& transcript : transcripts) {
    for (const Exchange& exchange : transcript.exchanges) add(exchange);
  }
}

void Usage::add(const Exchange& exchange) {
  if (exchange.is_rejected() || !exchange.is_one_command) return;
  ++verbs_[exchange.words.front()];
  ++shapes_[vocabulary_->shape_of(exchange.words)];
  for (const Words& phrase : vocabulary_->phrases_of(exchange.words)) {
    for (const std::string& word : phrase) ++nouns_[word];
  }
}

std::size_t Usage::count_in(const Counts& counts, const std::string& key) {
  const auto found = counts.find(key);
  return found == counts.end() ? 0 : found->second;
}

Prose::Prose(const Vocabulary& vocabulary, const std::vector<Transcript>& transcripts)
    : vocabulary_{&vocabulary},
      words_{printed_in(transcripts)},
      speller_{dictionary_of(words_, vocabulary.all())} {}

bool Prose::is_word(const std::string& word) const {
  return has(word) || vocabulary_->all().contains(word) || Audit::is_english(word) ||
         text::kind_of(word) == text::Token::Kind::number;
}

bool Prose::is_typo(const std::string& word) const {
  return !is_word(word) && speller_.check(word).advice != Spelling::Advice::leave;
}

bool Prose::is_typo_for_games_word(const std::string& word, const Usage& usage) const {
  if (!is_typo(word)) return false;
  const Spelling spelling = speller_.check(word);
  const std::string& meant = spelling.suggestions.front().text;
  return (has(meant) && spelling.advice == Spelling::Advice::correct) ||
         usage.of_verb(meant) + usage.of_noun(meant) > 0;
}

bool is_slip(const Words& typed, const Words& meant) {
  const std::string letters = joined(meant, "");
  if (typed.empty() || !can_be_spelt(letters)) return false;
  if (joined(typed, "") == letters) return true;
  if (typed.size() != meant.size()) return false;
  const Speller speller{meant};
  return std::ranges::equal(typed, meant, [&](const std::string& one, const std::string& word) {
    const Spelling spelling = speller.check(one);
    return spelling.advice != Spelling::Advice::leave && spelling.suggestions.front().text == word;
  });
}

}  // namespace hearken::tools::mine
