#include "pipeline/candidate.hpp"

#include <algorithm>

#include "pipeline/costs.hpp"
#include "text/unicode.hpp"

namespace hearken::pipeline {

void Candidate::replace(const Context& context, Stage stage, std::size_t begin, std::size_t end,
                        std::initializer_list<std::string_view> words, int price, Trust how_far) {
  context.effort.copy_line(tokens.size() + repairs.size());
  Repair repair{.stage = stage};
  if (begin < tokens.size()) {
    repair.begin = tokens[begin].begin;
    repair.end = begin < end ? std::max(repair.begin, tokens[end - 1].end) : repair.begin;
  } else if (!tokens.empty()) {
    repair.begin = repair.end = tokens.back().end;
  }
  repair.from = context.line.substr(repair.begin, repair.end - repair.begin);

  Tokens added;
  for (const std::string_view word : words) {
    added.push_back({std::string{word}, text::kind_of(word), repair.begin, repair.end});
  }
  repair.to = text::join(added);
  // The halves of TYPE407 each keep their own bytes, since a text slot reads those.
  if (added.size() == 2 && repair.from.size() > added.front().word.size()) {
    const std::string_view second = added.back().word;
    if (repair.from.size() > second.size() &&
        text::fold(repair.from.substr(repair.from.size() - second.size())) == second) {
      added.front().end = added.back().begin = repair.end - second.size();
    } else if (text::fold(repair.from.substr(0, added.front().word.size())) == added.front().word) {
      added.front().end = added.back().begin = repair.begin + added.front().word.size();
    }
  }
  const auto gap = tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(begin),
                                tokens.begin() + static_cast<std::ptrdiff_t>(end));
  tokens.insert(gap, added.begin(), added.end());

  const auto order = [](const Repair& each) { return std::pair{each.stage, each.begin}; };
  const auto place = std::ranges::upper_bound(repairs, order(repair), {}, order);
  repairs.insert(place, std::move(repair));
  cost += price;
  trust = std::max(trust, how_far);
}

void Candidate::drop(const Context& context, Stage stage, std::size_t begin, std::size_t end, int price,
                     Trust how_far) {
  std::ranges::copy(from(begin).first(end - begin), std::back_inserter(dropped));
  remove(context, stage, begin, end, price, how_far);
  misspelt = 0;
}

void keep_best(Candidates& candidates, std::size_t most) {
  std::ranges::stable_sort(
      candidates, {}, [](const Candidate& each) { return each.cost + each.misspelt * cost::unknown_word; });
  Candidates kept;
  for (Candidate& candidate : candidates) {
    const auto same = [&](const Candidate& other) {
      return std::ranges::equal(other.tokens, candidate.tokens, {}, &Token::word, &Token::word);
    };
    if (kept.size() < most && std::ranges::none_of(kept, same)) kept.push_back(std::move(candidate));
  }
  candidates = std::move(kept);
}

}  // namespace hearken::pipeline
