#include "hearken/speller.hpp"

#include <algorithm>
#include <cmath>

#include "english/words.hpp"
#include "hearken/load_error.hpp"
#include "spelling/costs.hpp"
#include "spelling/edit_count.hpp"
#include "spelling/ranking.hpp"
#include "text/unicode.hpp"

namespace hearken {
namespace {

using Advice = Spelling::Advice;
using spelling::Candidate;
using spelling::WordIndex;
namespace trust = spelling::trust;

static_assert(Speller::longest_word == spelling::longest_word);
// Folding can shorten a word, though hardly by more than a code point's bytes for each letter.
constexpr std::size_t longest_unfolded = 4 * Speller::longest_word;
constexpr std::size_t most_suggestions = 5;

std::vector<std::string> folded_dictionary(const std::vector<std::string>& words) {
  if (words.size() > WordIndex::most_words) {
    throw LoadError{"dictionary", "", "has more than " + std::to_string(WordIndex::most_words) + " words"};
  }
  std::vector<std::string> folded;
  folded.reserve(words.size());
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto refusal = [&](const std::string& cause) {
      return LoadError{"dictionary", "word " + std::to_string(at + 1), cause};
    };
    if (!text::is_utf8(words[at])) throw refusal("is not UTF-8");
    std::string word{text::trim(text::fold(words[at]))};
    if (text::without_controls(word) != word)
      throw refusal("holds a tab, a carriage return or another control character");
    if (word.size() > Speller::longest_word) {
      throw refusal("is longer than " + std::to_string(Speller::longest_word) + " bytes");
    }
    if (!word.empty()) folded.push_back(std::move(word));
  }
  return folded;
}

spelling::Keyboard folded_keyboard(std::vector<std::string> rows) {
  for (std::string& row : rows) row = text::fold(row);
  return spelling::Keyboard{rows};
}

/// The dictionary's way to write the same word, if it has one: joined up, as spelt abroad, or in the other
/// number.
std::optional<std::string_view> other_form(const std::string& word, const WordIndex& index) {
  std::string joined = word;
  if (std::erase_if(joined, [](char letter) { return letter == ' ' || letter == '-'; }) > 0) {
    if (const auto found = index.find(joined)) return found;
  }
  for (const std::string& variant : english::variants_of(word)) {
    if (const auto found = index.find(variant)) return found;
  }
  // A stray S on a word that takes none is a slip, and is weighed against other slips.
  for (const std::string& singular : english::singulars_of(word)) {
    const auto found = index.find(singular);
    if (found && (english::is_word(word) || !english::is_word(singular))) return found;
  }
  return std::nullopt;
}

/// Shares out belief among the candidates and the chance that the word meant is none of them.
std::vector<Suggestion> weighed(const std::vector<Candidate>& candidates, std::size_t typed_size,
                                bool is_english) {
  std::vector<Suggestion> suggestions;
  if (candidates.empty()) return suggestions;
  const int unlisted =
      is_english ? trust::meant_as_typed
                 : trust::unlisted + trust::unlisted_per_letter *
                                         std::min(static_cast<int>(typed_size), trust::most_letters);
  const auto weight = [&](int cost) {
    return std::exp(static_cast<double>(std::min(candidates.front().cost, unlisted) - cost) /
                    trust::cost_scale);
  };
  double total = weight(unlisted);
  for (const Candidate& candidate : candidates) total += weight(candidate.cost);

  suggestions.reserve(most_suggestions);
  for (const Candidate& candidate : candidates) {
    if (suggestions.size() == most_suggestions) break;
    std::string text{candidate.word};
    if (!candidate.second_word.empty()) text.append(" ").append(candidate.second_word);
    suggestions.push_back({std::move(text), weight(candidate.cost) / total});
  }
  return suggestions;
}

Advice advice_for(std::string_view word, const Suggestion& best, bool is_english) {
  // Whoever typed a real word may well have meant it, and CHAINSAW is no CHAIN.
  if (is_english) return spelling::within_one_edit(word, best.text) ? Advice::ask : Advice::leave;
  if (best.confidence * 100 >= trust::percent_to_correct) return Advice::correct;
  return best.confidence * 100 >= trust::percent_to_ask ? Advice::ask : Advice::leave;
}

}  // namespace

struct Speller::Data {
  WordIndex index;
  spelling::Keyboard keyboard;
};

Speller::Speller(const std::vector<std::string>& words, const SpellerOptions& options)
    : data_{std::make_shared<const Data>(
          Data{WordIndex{folded_dictionary(words)}, folded_keyboard(options.keyboard)})} {}

Spelling Speller::check(std::string_view typed) const {
  typed = text::trim(typed);
  if (typed.size() > longest_unfolded || !text::is_utf8(typed)) return {};
  const std::string word{text::trim(text::fold(typed))};
  if (word.empty() || word.size() > longest_word) return {};

  if (data_->index.find(word)) return {Advice::known, {{word, 1}}};
  if (const auto form = other_form(word, data_->index)) return {Advice::correct, {{std::string{*form}, 1}}};

  const bool is_english = english::is_word(word);
  Spelling result;
  result.suggestions =
      weighed(spelling::ranked_candidates(word, data_->index, data_->keyboard), word.size(), is_english);
  if (!result.suggestions.empty()) result.advice = advice_for(word, result.suggestions.front(), is_english);
  return result;
}

}  // namespace hearken
