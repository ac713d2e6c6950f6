#include "mine/correction.hpp"

#include <algorithm>

#include "hearken/speller.hpp"

namespace hearken::tools::mine {
namespace {

bool is_slip(const Words& from, const Words& to) {
  const std::string meant = joined(to, "");
  if (from.empty() || meant.empty() || meant.size() > Speller::longest_word) return false;
  if (joined(from, "") == meant) return true;
  if (from.size() != to.size()) return false;
  const Speller speller{to};
  return std::ranges::equal(from, to, [&](const std::string& typed, const std::string& word) {
    const Spelling spelling = speller.check(typed);
    return spelling.advice != Spelling::Advice::leave && spelling.suggestions.front().text == word;
  });
}

/// LOGBOOK and LOG, or PAINTWORK and PAINTING. Any other pair may be a change of mind.
bool look_related(const Words& from, const Words& to) {
  constexpr std::size_t shortest_part = 3;
  constexpr std::ptrdiff_t shortest_stem = 5;
  if (from.empty() || to.empty()) return false;
  const auto [shorter, longer] = std::ranges::minmax(from.back(), to.back(), {}, &std::string::size);
  return (shorter.size() >= shortest_part && (longer.starts_with(shorter) || longer.ends_with(shorter))) ||
         std::ranges::mismatch(shorter, longer).in1 - shorter.begin() >= shortest_stem;
}

/// Players look at a thing when all else fails, and at one thing after another.
bool only_looks(const Words& command) {
  return command.front() == "x" || command.front() == "examine" || command.front() == "look" ||
         command.front() == "l";
}

bool names_only_what_was_named(const Words& command, const Words& earlier) {
  std::vector<Words> phrases = phrases_of(command);
  if (!phrases.empty() && !is_small_word(command.back()))
    phrases.push_back({command.back()});  // A topic counts too.
  return !phrases.empty() && std::ranges::all_of(phrases, [&](const Words& phrase) {
    return std::ranges::find(earlier, phrase.back()) != earlier.end();
  });
}

}  // namespace

std::optional<Correction> relate(const std::string& rejected, Reply why, const std::string& accepted) {
  const Words first = words_of(rejected);
  const Words second = words_of(accepted);
  if (first.empty() || second.empty() || first == second || why == Reply::other) return std::nullopt;
  const auto [first_begin, second_begin] = std::ranges::mismatch(first, second);
  const auto [first_end, second_end] = std::mismatch(first.rbegin(), std::reverse_iterator{first_begin},
                                                     second.rbegin(), std::reverse_iterator{second_begin});
  Correction correction{.rejected = rejected,
                        .accepted = accepted,
                        .from = {first_begin, first_end.base()},
                        .to = {second_begin, second_end.base()}};
  if (is_slip(correction.from, correction.to)) return correction;

  const bool is_same_verb = first_begin != first.begin();
  const bool keeps_word_before = first_begin - first.begin() > 1 && !is_small_word(first_begin[-1]);
  const bool keeps_word_after = first_end != first.rbegin() && !is_small_word(*first_end.base());
  if (why == Reply::unknown_noun && is_same_verb && !correction.from.empty() &&
      std::ranges::none_of(correction.from, is_small_word) &&
      std::ranges::none_of(correction.to, is_small_word)) {
    const bool keeps_part_of_name = keeps_word_before || keeps_word_after;
    if (correction.to.empty() && !keeps_part_of_name) return std::nullopt;
    correction.kind =
        keeps_part_of_name && correction.to.empty() ? Correction::Kind::phrasing : Correction::Kind::noun;
    correction.looks_related = look_related(correction.from, correction.to);
    correction.is_doubtful = !keeps_part_of_name && !correction.looks_related;
    return correction;
  }
  if (!names_only_what_was_named(second, first)) return std::nullopt;
  const bool is_verb = why == Reply::unknown_verb && !is_same_verb;
  correction.kind = is_verb ? Correction::Kind::verb : Correction::Kind::phrasing;
  // A player whose verb was known, and who changes it, is more often trying something else.
  const bool drops_known_verb = !is_verb && std::ranges::find(first, second.front()) == first.end();
  correction.is_doubtful = why == Reply::unknown_noun || drops_known_verb || (is_verb && only_looks(second));
  return correction;
}

}  // namespace hearken::tools::mine
