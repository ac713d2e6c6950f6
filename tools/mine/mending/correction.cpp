#include "mine/mending/correction.hpp"

#include <algorithm>
#include <optional>

#include "mine/usage.hpp"

namespace hearken::tools::mine {
namespace {

using Kind = Correction::Kind;

/// LOGBOOK and LOG, or PAINTWORK and PAINTING. Any other pair may be a change of mind.
bool look_related(const Words& from, const Words& to) {
  constexpr std::size_t shortest_part = 3;
  constexpr std::ptrdiff_t shortest_stem = 5;
  if (from.empty() || to.empty()) return false;
  const auto [shorter, longer] = std::ranges::minmax(from.back(), to.back(), {}, &std::string::size);
  return (shorter.size() >= shortest_part && (longer.starts_with(shorter) || longer.ends_with(shorter))) ||
         std::ranges::mismatch(shorter, longer).in1 - shorter.begin() >= shortest_stem;
}

bool names_only_what_was_named(const Words& command, const Words& earlier, const Vocabulary& vocabulary) {
  std::vector<Words> phrases = vocabulary.phrases_of(command);
  // A topic or a direction counts too.
  if (command.size() > 1 && !vocabulary.is_small(command.back())) phrases.push_back({command.back()});
  return !phrases.empty() && std::ranges::all_of(phrases, [&](const Words& phrase) {
    return std::ranges::count(earlier, phrase.back()) > 0;
  });
}

/// Compares the two by their words alone. Unset if they have too little in common.
std::optional<Correction> relate(const Attempt& attempt, const std::string& accepted,
                                 const Vocabulary& vocabulary) {
  const Words& first = attempt.exchange->words;
  const Words second = words_of(accepted);
  if (second.empty() || first == second || attempt.reply == Reply::other) return std::nullopt;
  const auto [first_begin, second_begin] = std::ranges::mismatch(first, second);
  const auto [first_end, second_end] = std::mismatch(first.rbegin(), std::reverse_iterator{first_begin},
                                                     second.rbegin(), std::reverse_iterator{second_begin});
  Correction correction{.rejected = attempt.exchange->typed,
                        .accepted = accepted,
                        .from = {first_begin, first_end.base()},
                        .to = {second_begin, second_end.base()},
                        .where = attempt.where};
  // Otherwise the thing was only somewhere else.
  if (attempt.reply == Reply::unknown_noun && attempt.unknown.empty()) return std::nullopt;
  if (is_slip(correction.from, correction.to)) return correction;

  const auto is_small = [&](const std::string& word) { return vocabulary.is_small(word); };
  const bool is_same_verb = first_begin != first.begin();
  if (attempt.reply == Reply::unknown_noun && is_same_verb && !correction.from.empty() &&
      !correction.to.empty() && std::ranges::none_of(correction.from, is_small) &&
      std::ranges::none_of(correction.to, is_small)) {
    correction.kind = Kind::noun;
    return correction;
  }
  if (!names_only_what_was_named(second, first, vocabulary)) return std::nullopt;
  correction.kind = attempt.reply == Reply::unknown_verb && !is_same_verb ? Kind::verb : Kind::phrasing;
  return correction;
}

}  // namespace

std::string Corrections::want_of(const Attempt& attempt) const {
  const Words& command = attempt.exchange->words;
  if (attempt.reply == Reply::unknown_verb) return "verb " + command.front();
  if (attempt.reply == Reply::unknown_noun && !attempt.unknown.empty())
    return "noun " + joined(attempt.unknown.front());
  return "shape " + vocabulary_->shape_of(command);
}

void Corrections::add_attempt(const Attempt& attempt) {
  wants_[want_of(attempt)].rejected.emplace(attempt.file, attempt.exchange->words);
}

void Corrections::add_retry(const Attempt& attempt, const std::string& accepted) {
  std::optional<Correction> found = relate(attempt, accepted, *vocabulary_);
  if (!found) return;
  const Words words = words_of(accepted);
  const bool is_of_words = found->kind == Kind::noun || found->kind == Kind::slip;
  const std::string instead = is_of_words ? found->to.back() : vocabulary_->action_of(words.front());
  const std::string want = want_of(attempt);
  wants_[want].retried[instead].emplace(attempt.file, attempt.exchange->words);
  const auto [entry, is_new] = entries_.try_emplace(
      {attempt.exchange->words, words}, Entry{*std::move(found), want, instead, attempt.is_in_prose});
  if (!is_new) ++entry->second.correction.count;
}

void Corrections::add_oops(const Attempt& attempt, const std::string& word) {
  Words suspects;
  for (const Words& phrase : attempt.unknown) suspects.insert(suspects.end(), phrase.begin(), phrase.end());
  const auto slip =
      std::ranges::find_if(suspects, [&](const std::string& each) { return is_slip({each}, {word}); });
  // Of several unknown words, nothing says which the game replaced.
  if (slip == suspects.end() && suspects.size() != 1) return;
  Words mended = attempt.exchange->words;
  std::ranges::replace(mended, slip == suspects.end() ? suspects.front() : *slip, word);
  add_retry(attempt, joined(mended));
}

bool Corrections::is_contested(const Entry& entry) const {
  const Want& want = wants_.at(entry.want);
  std::size_t retries = 0;
  for (const auto& [instead, occasions] : want.retried) retries += occasions.size();
  return 2 * want.retried.at(entry.instead).size() <= retries;
}

std::string Corrections::doubt_of(const Entry& entry) const {
  const Correction& correction = entry.correction;
  if (correction.kind == Kind::slip) return "";
  const Want& want = wants_.at(entry.want);
  const std::size_t agreeing = want.retried.at(entry.instead).size();
  if (is_contested(entry)) return "retries disagree";

  const Words rejected = words_of(correction.rejected);
  const Words accepted = words_of(correction.accepted);
  const bool is_wanted_again = want.rejected.size() > 1;
  if (correction.kind == Kind::noun && look_related(correction.from, correction.to) &&
      (is_wanted_again || !entry.is_in_prose))
    return "";
  // With the same verb and things, there is little else that the player could have meant.
  if (correction.kind == Kind::phrasing && is_wanted_again && rejected.front() == accepted.front() &&
      vocabulary_->phrases_of(rejected) == vocabulary_->phrases_of(accepted))
    return "";
  // Players who go through a description make the same moves, but they do not invent the same word.
  if (correction.kind == Kind::noun && entry.is_in_prose) return "it may be missing scenery";
  if (agreeing < 2) return "seen once";
  if (3 * agreeing < want.rejected.size()) return "most players moved on";
  // Players look at a thing when all else fails.
  if (correction.kind != Kind::noun && entry.instead == "examine" && agreeing < 3)
    return "the player only looked";
  return "";
}

std::vector<Correction> Corrections::weighed() const {
  std::vector<Correction> all;
  all.reserve(entries_.size());
  for (const auto& [key, entry] : entries_) {
    all.push_back(entry.correction);
    all.back().doubt = doubt_of(entry);
    all.back().is_contested = is_contested(entry);
    all.back().sightings = wants_.at(entry.want).retried.at(entry.instead).size();
  }
  std::ranges::stable_sort(all, std::greater{},
                           [](const Correction& each) { return std::pair{each.count, each.sightings}; });
  return all;
}

}  // namespace hearken::tools::mine
