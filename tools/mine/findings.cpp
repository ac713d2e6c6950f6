#include "mine/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace hearken::tools::mine {
namespace {

/// How many rejections in a row one accepted command can be the correction of.
constexpr std::size_t most_attempts = 4;
/// What a player named within this many commands is taken to have been at hand.
constexpr std::size_t nearby_commands = 12;

/// A look round between two attempts does not part them.
bool is_glance(const Words& command) {
  static const WordSet glances{"l", "look", "i", "inv", "inventory"};
  return command.size() == 1 && glances.contains(command.front());
}

template <typename Key, typename Entry>
std::vector<Entry> by_frequency(const std::map<Key, Entry>& entries) {
  std::vector<Entry> sorted;
  sorted.reserve(entries.size());
  for (const auto& each : entries) sorted.push_back(each.second);
  std::ranges::stable_sort(sorted, std::greater{}, &Entry::count);
  return sorted;
}

class Sieve {
 public:
  explicit Sieve(const Record& record)
      : record_{record},
        vocabulary_{record.vocabulary},
        usage_{record.usage},
        corrections_{record.vocabulary} {}

  void sift(const Transcript& transcript) {
    Findings::Rate& rate =
        findings_.by_transcript.emplace_back(Findings::Rate{transcript.file, transcript.exchanges.size()});
    std::deque<Attempt> attempts;
    for (std::size_t at = 0; at < transcript.exchanges.size(); ++at) {
      const Exchange& exchange = transcript.exchanges[at];
      if (exchange.is_rejected()) {
        ++rate.rejected;
        Attempt attempt = attempt_at(transcript, exchange);
        note_rejection(attempt, transcript, at);
        if (!exchange.is_one_command) continue;
        corrections_.add_attempt(attempt);
        attempts.push_back(std::move(attempt));
        if (attempts.size() > most_attempts) attempts.pop_front();
        continue;
      }
      if (exchange.is_one_command && !exchange.asks()) {
        for (const Attempt& attempt : attempts) corrections_.add_retry(attempt, exchange.typed);
      }
      // OOPS mends the command just before it, and no other.
      if (exchange.is_oops() && !attempts.empty() &&
          attempts.back().exchange == &transcript.exchanges[at - 1])
        corrections_.add_oops(attempts.back(), exchange.words.back());
      if (!is_glance(exchange.words)) attempts.clear();
    }
    findings_.all.commands += rate.commands;
    findings_.all.rejected += rate.rejected;
    std::ranges::copy(transcript.comments, std::back_inserter(findings_.comments));
  }

  Findings finish() {
    findings_.verbs = by_frequency(verbs_);
    findings_.nouns = by_frequency(nouns_);
    for (auto& [key, rejection] : rejections_) {
      Findings::Fault& fault = faults_[key.first];
      std::tie(fault.reply, fault.word) = key.first;
      fault.count += rejection.places.size();
      fault.commands.push_back(std::move(rejection));
    }
    findings_.faults = by_frequency(faults_);
    for (Findings::Fault& fault : findings_.faults)
      std::ranges::stable_sort(fault.commands, std::greater{},
                               [](const auto& each) { return each.places.size(); });
    findings_.corrections = corrections_.weighed();
    return std::move(findings_);
  }

 private:
  using Cause = std::pair<Reply, std::string>;

  /// The parts of noun phrases that were never in a command that worked.
  std::vector<Words> unknown_nouns(std::vector<Words> phrases) const {
    for (Words& phrase : phrases) {
      std::erase_if(phrase, [&](const std::string& word) {
        return usage_.of_noun(word) > 0 || vocabulary_.is_small(word);
      });
    }
    std::erase(phrases, Words{});
    return phrases;
  }

  /// Some parsers have one text for any word that they lack, or for any fault at all.
  Reply settled(const Exchange& exchange, const Words& named) const {
    if (exchange.match.reply != Reply::unknown_word) return exchange.match.reply;
    if (exchange.words.empty()) return Reply::not_understood;
    const std::string& verb = exchange.words.front();
    if (!named.empty()) return named.front() == verb ? Reply::unknown_verb : Reply::unknown_noun;
    if (usage_.of_verb(verb) == 0) return Reply::unknown_verb;
    return unknown_nouns(vocabulary_.phrases_of(exchange.words)).empty() ? Reply::not_understood
                                                                         : Reply::unknown_noun;
  }

  Attempt attempt_at(const Transcript& transcript, const Exchange& exchange) const {
    Words named = words_of(exchange.match.word);
    if (named.size() > 1 && named == exchange.words) named.clear();
    Attempt attempt{&exchange, transcript.file, transcript.where(exchange.line), settled(exchange, named)};
    if (!exchange.is_one_command) return attempt;
    const std::string& verb = exchange.words.front();
    if (attempt.reply == Reply::unknown_verb && (!named.empty() || usage_.of_verb(verb) == 0))
      attempt.unknown = {{named.empty() ? verb : named.front()}};
    if (attempt.reply == Reply::unknown_noun)
      attempt.unknown = unknown_nouns(named.empty() ? vocabulary_.phrases_of(exchange.words)
                                                    : std::vector<Words>(1, named));
    attempt.is_in_prose =
        std::ranges::any_of(attempt.unknown, [&](const Words& words) { return is_in_prose(words); });
    return attempt;
  }

  bool is_in_prose(const Words& words) const {
    return std::ranges::all_of(words, [&](const std::string& word) { return record_.prose.has(word); });
  }

  std::vector<Words> things_near(const Attempt& attempt, const Transcript& transcript, std::size_t at) const {
    const Words& command = attempt.exchange->words;
    const bool was_elsewhere = attempt.reply == Reply::unknown_noun && attempt.unknown.empty() &&
                               !command.empty() && usage_.of_shape(command) > 0;
    std::vector<Words> things;
    const std::size_t end = std::min(at + nearby_commands + 1, transcript.exchanges.size());
    for (std::size_t each = at - std::min(at, nearby_commands); each < end; ++each) {
      const Exchange& other = transcript.exchanges[each];
      if (!other.is_one_command || (other.is_rejected() && each != at)) continue;
      for (Words& phrase : vocabulary_.phrases_of(other.words)) {
        std::erase_if(phrase, [&](const std::string& word) { return usage_.of_noun(word) == 0; });
        if (!phrase.empty() && (!was_elsewhere || std::ranges::count(command, phrase.back()) == 0))
          things.push_back(std::move(phrase));
      }
    }
    return things;
  }

  void note_rejection(const Attempt& attempt, const Transcript& transcript, std::size_t at) {
    const Exchange& exchange = *attempt.exchange;
    ++findings_.rejections[attempt.reply];
    ++findings_.by_text[exchange.match.text];
    Words culprits;
    for (const Words& phrase : attempt.unknown) {
      const std::string& text = culprits.emplace_back(joined(phrase));
      auto& words = attempt.reply == Reply::unknown_verb ? verbs_ : nouns_;
      ++words.try_emplace(text, Findings::Unknown{text, 0, attempt.where, is_in_prose(phrase)})
            .first->second.count;
    }
    if (attempt.reply == Reply::not_understood && exchange.is_one_command)
      culprits = {exchange.words.front()};
    const auto [entry, is_new] =
        rejections_.try_emplace({Cause{attempt.reply, joined(culprits, ", ")},
                                 exchange.words.empty() ? Words{exchange.typed} : exchange.words});
    if (is_new) {
      entry->second = {.typed = exchange.typed,
                       .reply = std::string{exchange.paragraph()},
                       .things = things_near(attempt, transcript, at)};
    }
    entry->second.places.push_back(attempt.where);
  }

  const Record& record_;
  const Vocabulary& vocabulary_;
  const Usage& usage_;
  Findings findings_;
  Corrections corrections_;
  std::map<std::string, Findings::Unknown> verbs_;
  std::map<std::string, Findings::Unknown> nouns_;
  std::map<Cause, Findings::Fault> faults_;
  std::map<std::pair<Cause, Words>, Rejection> rejections_;
};

}  // namespace

std::string Findings::Fault::title() const {
  switch (reply) {
    case Reply::unknown_verb:
      return word.empty() ? "a verb that works elsewhere, or a chain" : "unknown verb: " + word;
    case Reply::unknown_noun:
      return word.empty() ? "nouns that work elsewhere, or a chain" : "unknown noun: " + word;
    case Reply::not_understood:
      return word.empty() ? "phrasing" : "phrasing: " + word;
    default:
      return "other errors";
  }
}

std::size_t Findings::count_of(Rejection::Verdict verdict) const {
  std::size_t count = 0;
  for (const Fault& fault : faults) {
    for (const Rejection& each : fault.commands) count += each.verdict == verdict ? each.places.size() : 0;
  }
  return count;
}

std::size_t Findings::count_of(const OwnError& error) const {
  const auto found = by_text.find(error.text);
  return found == by_text.end() ? 0 : found->second;
}

Findings sift(const Record& record) {
  Sieve sieve{record};
  for (const Transcript& transcript : record.transcripts) sieve.sift(transcript);
  return sieve.finish();
}

}  // namespace hearken::tools::mine
