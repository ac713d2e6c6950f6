#include "speech/cues.hpp"

#include <algorithm>

#include "speech/weights.hpp"
#include "text/word_map.hpp"

namespace hearken::speech {
namespace {

using lexicon::Act;
using lexicon::Cue;
using lexicon::SpeechPattern;

class Scales {
 public:
  Scales(const Utterance& utterance, const lexicon::SpeechRules& rules)
      : utterance_{utterance}, words_{utterance.words()}, rules_{rules} {}

  Evidence weigh() && {
    for (const Clause& clause : utterance_.clauses()) weigh_clause(clause);
    for (const SpeechPattern* pattern : matches(0, words_.size(), true)) {
      add(pattern->cue, evidence_.acts);
      if (pattern->idiom) evidence_.idioms.assign(evidence_.idioms.size(), true);
    }
    return std::move(evidence_);
  }

 private:
  void weigh_clause(const Clause& clause) {
    std::set<Act> acts;
    for (std::size_t at = clause.begin; at < clause.end; at += utterance_.cue_at(at)) {
      for (const auto& found : words_[at].phrases) {
        if (found.length == utterance_.cue_at(at)) weigh_phrase(*found.word_class, clause, at, acts);
      }
    }

    bool idiom = false;
    const auto [begin, end] = core_of(clause);
    for (const SpeechPattern* pattern : matches(begin, end, false)) {
      idiom |= pattern->idiom;
      add(pattern->cue, acts);
    }
    evidence_.idioms.push_back(idiom);

    // IS THAT RIGHT? agrees to nothing.
    if (clause.question_mark || acts.contains(Act::question)) {
      acts.insert(Act::question);
      acts.erase(Act::yes);
      acts.erase(Act::no);
    }
    evidence_.acts.merge(acts);
  }

  void weigh_phrase(const lexicon::SpeechClass& word_class, const Clause& clause, std::size_t at,
                    std::set<Act>& acts) {
    Cue cue = word_class.cue;
    if (words_[at].negated && !cue.always) {
      if (cue.tone <= 0 || !word_class.aimed) return;
      cue = {.act = {}, .tone = cue.tone * weights::negated_praise};
    } else if (utterance_.length_before(clause.begin, at, {"intensifier"}) != 0) {
      cue.tone *= weights::intensified;
    }
    if (word_class.aimed && cue.tone < 0) cue.tone *= aim(clause, at);
    add(cue, acts);
  }

  /// How much a rude word counts, given whom it is said of: the nearest person before it, if there is one.
  double aim(const Clause& clause, std::size_t at) const {
    for (std::size_t back = at; back > clause.begin && at - back < weights::aim_reach;) {
      --back;
      if (utterance_.is(back, {"hearer"})) return weights::of_hearer;
      if (utterance_.is(back, {"oneself"})) return 0;
      if (utterance_.is(back, {"others"})) return weights::of_others;
    }
    // With no subject, it is a name that the hearer is called: STUPID OLD MAN, HURRY UP IDIOT.
    const std::size_t end = at + utterance_.cue_at(at);
    const bool calls = at == core_of(clause).first || end == clause.end || utterance_.is(end, {"hearer"});
    return calls ? weights::of_hearer : weights::of_others;
  }

  /// The clause without the WELL before it and the MY FRIEND after it, unless that leaves nothing.
  std::pair<std::size_t, std::size_t> core_of(const Clause& clause) const {
    std::size_t begin = clause.begin;
    std::size_t end = clause.end;
    while (const std::size_t length = utterance_.length_at(begin, {"filler", "hello"})) {
      if (begin + length >= end) break;
      begin += length;
    }
    end -= utterance_.length_before(begin + 1, end, {"address"});
    return {begin, end};
  }

  std::vector<const SpeechPattern*> matches(std::size_t begin, std::size_t end, bool whole_line) const {
    std::string all;
    std::string affirmed;
    for (std::size_t at = begin; at < end; ++at) {
      const std::string_view gap = at == begin ? "" : " ";
      all.append(gap).append(words_[at].text);
      affirmed.append(gap).append(words_[at].negated ? "_" : words_[at].text);
    }
    std::vector<const SpeechPattern*> found = rules_.patterns_in(all);
    const std::vector<const SpeechPattern*> unnegated =
        all == affirmed ? found : rules_.patterns_in(affirmed);
    std::erase_if(found, [&](const SpeechPattern* pattern) {
      return pattern->whole_line != whole_line ||
             !(pattern->cue.always || text::contains(unnegated, pattern));
    });
    return found;
  }

  void add(const Cue& cue, std::set<Act>& acts) {
    if (cue.act) acts.insert(*cue.act);
    evidence_.politeness += cue.polite;
    evidence_.kindness += std::max(cue.tone, 0.0);
    evidence_.hostility += std::max(-cue.tone, 0.0);
    if (cue.act != Act::threat) evidence_.scorn += std::max(-cue.tone, 0.0);
  }

  const Utterance& utterance_;
  const std::vector<Word>& words_;
  const lexicon::SpeechRules& rules_;
  Evidence evidence_;
};

}  // namespace

Evidence weigh_cues(const Utterance& utterance, const lexicon::SpeechRules& rules) {
  return Scales{utterance, rules}.weigh();
}

}  // namespace hearken::speech
