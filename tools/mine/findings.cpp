#include "mine/findings.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace hearken::tools::mine {
namespace {

/// How many rejections in a row one accepted command can be the correction of.
constexpr std::size_t most_attempts = 4;

/// Nothing says which part of a chain was rejected, and a garbled word teaches nothing.
bool is_one_clear_command(const std::string& typed) {
  static const RE2 unclear{R"((?i)[.;] *\S|\bthen\b|\x{FFFD})"};
  return typed.size() <= InputLimits{}.line_bytes && !RE2::PartialMatch(typed, unclear) &&
         !words_of(typed).empty();
}

/// A look round between two attempts does not part them.
bool is_glance(const Words& command) {
  static const std::set<std::string> glances{"l", "look", "i", "inv", "inventory"};
  return command.size() == 1 && glances.contains(command.front());
}

bool has_all(const std::set<std::string>& known, const Words& words) {
  return std::ranges::all_of(words, [&](const std::string& word) { return known.contains(word); });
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
  /// Many parsers say the same of a thing that is elsewhere as of a word that they lack. So a word is known
  /// if any player ever had it accepted.
  void learn(const Exchange& exchange) {
    const Words words = words_of(exchange.typed);
    if (exchange.is_rejected() || words.empty() || is_oops(words)) return;
    known_verbs_.insert(words.front());
    if (words.front() == "say") return;
    for (const Words& phrase : phrases_of(words)) known_nouns_.insert(phrase.begin(), phrase.end());
  }

  void sift(const Transcript& transcript) {
    Findings::Rate& rate =
        findings_.by_transcript.emplace_back(Findings::Rate{transcript.file, transcript.exchanges.size()});
    prose_.clear();
    std::deque<const Exchange*> attempts;
    for (const Exchange& exchange : transcript.exchanges) {
      for (std::string& word : words_of(exchange.prose)) prose_.insert(std::move(word));
      if (exchange.is_rejected()) {
        ++rate.rejected;
        ++findings_.rejections[exchange.reply];
        if (!is_one_clear_command(exchange.typed)) continue;
        note_unknown(exchange, transcript.where(exchange.line));
        attempts.push_back(&exchange);
        if (attempts.size() > most_attempts) attempts.pop_front();
        continue;
      }
      for (const Exchange* attempt : attempts)
        note_correction(*attempt, exchange.typed, transcript.where(attempt->line));
      if (!is_glance(words_of(exchange.typed))) attempts.clear();
    }
    findings_.all.commands += rate.commands;
    findings_.all.rejected += rate.rejected;
    std::ranges::copy(transcript.comments, std::back_inserter(findings_.comments));
  }

  Findings finish() {
    findings_.verbs = by_frequency(verbs_);
    findings_.nouns = by_frequency(nouns_);
    findings_.corrections = by_frequency(corrections_);
    // Players who go through a description make the same moves, but they do not invent the same word.
    for (Correction& each : findings_.corrections) {
      each.is_repeated = changes_[{each.from, each.to}] > 1;
      if (each.is_repeated && !each.is_in_prose) each.is_doubtful = false;
    }
    return std::move(findings_);
  }

 private:
  static bool is_oops(const Words& words) {
    return words.size() == 2 && (words[0] == "oops" || words[0] == "o");
  }

  /// The verb, or the parts of noun phrases, that the game seems to lack.
  std::vector<Words> unknown_in(const Exchange& exchange) const {
    const Words words = words_of(exchange.typed);
    if (exchange.reply == Reply::unknown_verb) {
      if (!exchange.word.empty()) return {{exchange.word}};
      if (!known_verbs_.contains(words.front())) return {{words.front()}};
    }
    if (exchange.reply != Reply::unknown_noun) return {};
    std::vector<Words> phrases =
        exchange.word.empty() ? phrases_of(words) : std::vector<Words>{words_of(exchange.word)};
    for (Words& phrase : phrases)
      std::erase_if(phrase, [&](const std::string& word) { return known_nouns_.contains(word); });
    std::erase(phrases, Words{});
    return phrases;
  }

  void note_unknown(const Exchange& exchange, const std::string& where) {
    const bool is_verb = exchange.reply == Reply::unknown_verb;
    for (const Words& phrase : unknown_in(exchange)) {
      const std::string text = joined(phrase);
      Findings::Unknown& unknown =
          (is_verb ? verbs_ : nouns_).try_emplace(text, Findings::Unknown{text, 0, where}).first->second;
      ++unknown.count;
      unknown.is_in_prose = unknown.is_in_prose || has_all(prose_, phrase);
    }
  }

  void note_correction(const Exchange& attempt, std::string accepted, const std::string& where) {
    if (!is_one_clear_command(accepted)) return;
    const Words words = words_of(accepted);
    const std::vector<Words> unknown = unknown_in(attempt);
    const bool is_outright = is_oops(words) && !unknown.empty();
    if (is_outright) {
      Words mended = words_of(attempt.typed);
      std::ranges::replace(mended, unknown.front().front(), words.back());
      accepted = joined(mended);
    }
    std::optional<Correction> found = relate(attempt.typed, attempt.reply, accepted);
    if (!found) return;
    if (attempt.reply == Reply::unknown_noun) {
      if (unknown.empty()) return;  // The thing was only somewhere else.
      found->is_in_prose = found->kind == Correction::Kind::noun && has_all(prose_, found->from);
    }
    found->is_doubtful =
        (found->is_doubtful || (found->is_in_prose && !found->looks_related)) && !is_outright;
    found->where = where;
    ++changes_[{found->from, found->to}];
    const auto [entry, is_new] =
        corrections_.try_emplace({words_of(attempt.typed), words_of(accepted)}, *found);
    if (is_new) return;
    ++entry->second.count;
    entry->second.is_doubtful = entry->second.is_doubtful && found->is_doubtful;
  }

  Findings findings_;
  std::set<std::string> known_verbs_;
  std::set<std::string> known_nouns_;
  std::set<std::string> prose_;  ///< Of this transcript, so far.
  std::map<std::string, Findings::Unknown> verbs_;
  std::map<std::string, Findings::Unknown> nouns_;
  std::map<std::pair<Words, Words>, Correction> corrections_;
  std::map<std::pair<Words, Words>, std::size_t> changes_;
};

}  // namespace

Findings sift(const std::vector<Transcript>& transcripts) {
  Sieve sieve;
  for (const Transcript& transcript : transcripts) {
    for (const Exchange& exchange : transcript.exchanges) sieve.learn(exchange);
  }
  for (const Transcript& transcript : transcripts) sieve.sift(transcript);
  return sieve.finish();
}

}  // namespace hearken::tools::mine
