#include "hearken/analyzer.hpp"

#include <algorithm>
#include <cmath>

#include "hearken/printable.hpp"
#include "speech/analysis.hpp"
#include "speech/cues.hpp"
#include "speech/request.hpp"
#include "speech/weights.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace {

using lexicon::Act;
namespace weights = speech::weights;

double tone_score(const speech::Evidence& evidence) {
  const bool rude = evidence.hostility >= weights::hostile_from;
  const double score =
      evidence.kindness * (rude ? weights::kindness_beside_hostility : 1) - evidence.hostility;
  // No courtesy sweetens a threat.
  return evidence.acts.contains(Act::threat) ? std::min(score, -weights::hostile_from) : score;
}

void set_tone(Analysis& analysis, const speech::Evidence& evidence) {
  const double score = tone_score(evidence);
  if (score >= weights::friendly_from) analysis.tone = Tone::friendly;
  if (score <= -weights::hostile_from) analysis.tone = Tone::hostile;
  if (analysis.tone != Tone::neutral) {
    analysis.strength = std::round(100 * std::abs(score) / (std::abs(score) + weights::half_strength)) / 100;
  }
  analysis.polite = analysis.tone != Tone::hostile &&
                    evidence.politeness + score * weights::tone_in_politeness >= weights::polite_from;
}

/// The words that say what the line is about, as they were typed but folded.
std::vector<std::string> keywords_of(const speech::Utterance& utterance) {
  std::vector<std::string> keywords;
  const std::vector<speech::Word>& words = utterance.words();
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t skipped =
        utterance.length_at(at, {"common", "filler", "courtesy", "asking", "asking_kindly", "address",
                                 "intensifier", "hello", "goodbye", "thanks", "apology", "assent"});
    if (skipped == 0) {
      std::string word = text::fold(utterance.typed(at, at + 1));
      if (!text::contains(keywords, word)) keywords.push_back(std::move(word));
    }
    at += std::max<std::size_t>(skipped, 1);
  }
  return keywords;
}

}  // namespace

Analysis analyze(const Lexicon& lexicon, std::string_view text, std::span<const Topic> topics) {
  return analyze(lexicon, text, scene::phrases_of(topics));
}

Analysis analyze(const Lexicon& lexicon, std::string_view text, std::span<const scene::TopicPhrase> topics) {
  const detail::LexiconData& data = detail::Access::data(lexicon);
  const std::string shown = printable(text.substr(0, weights::most_bytes));
  const speech::Utterance utterance{shown, data};
  speech::Evidence evidence = speech::weigh_cues(utterance, data.speech());

  Analysis analysis;
  set_tone(analysis, evidence);
  std::set<Act>& acts = evidence.acts;
  if (analysis.tone == Tone::hostile && evidence.scorn >= weights::insult_from) acts.insert(Act::insult);
  analysis.topics = topics_in(lexicon, text, topics);
  // WORK or RING, said alone, raises the topic of that name and is no order.
  const bool only_names_topic = utterance.words().size() == 1 && !analysis.topics.empty();
  if (const auto request = speech::find_request(utterance, evidence.idioms, data);
      request && !only_names_topic) {
    acts.insert(Act::request);
    analysis.request = *request;
  }
  // NOT RIGHT and OF COURSE NOT hold a word of agreement.
  if (acts.contains(Act::no)) acts.erase(Act::yes);
  if (acts.empty()) acts.insert(Act::statement);
  for (const Act act : acts) analysis.acts.emplace_back(lexicon::act_names.at(static_cast<std::size_t>(act)));
  analysis.act = analysis.acts.front();
  analysis.keywords = keywords_of(utterance);
  return analysis;
}

}  // namespace hearken
