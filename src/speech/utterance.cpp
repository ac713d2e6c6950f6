#include "speech/utterance.hpp"

#include <algorithm>

#include "speech/typos.hpp"
#include "speech/weights.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

namespace hearken::speech {
namespace {

bool ends_sentence(std::string_view mark) { return mark == "." || mark == "!" || mark == "?" || mark == ";"; }

bool ends_clause(std::string_view mark) {
  constexpr std::array<std::string_view, 8> pauses{",", ":", "-", "–", "—", "(", ")", "..."};
  return ends_sentence(mark) || text::contains(pauses, mark);
}

}  // namespace

Utterance::Utterance(std::string_view text, const detail::LexiconData& lexicon) : text_{text} {
  text::Tokens pending;
  for (text::Token& token : text::tokenize(text)) {
    if (!token.is_mark()) {
      pending.push_back(std::move(token));
    } else if (ends_clause(token.word)) {
      if (!pending.empty()) {
        add_clause(pending, lexicon);
        clauses_.back().ends_sentence = false;
        pending.clear();
      }
      if (clauses_.empty()) continue;
      clauses_.back().ends_sentence |= ends_sentence(token.word);
      clauses_.back().question_mark |= token.word == "?";
    }
  }
  if (!pending.empty()) add_clause(pending, lexicon);
}

void Utterance::add_clause(std::span<const text::Token> tokens, const detail::LexiconData& lexicon) {
  const lexicon::SpeechRules& rules = lexicon.speech();
  std::vector<std::string> typed;
  for (const text::Token& token : tokens) {
    // A capital within a line of small letters marks a name, which is no typo.
    const std::string_view raw = text_.substr(token.begin, token.end - token.begin);
    const bool is_name = (!typed.empty() || !words_.empty()) && text::starts_with_capital(raw) &&
                         !text::starts_with_capital(raw.substr(1));
    typed.push_back(is_name ? token.word : corrected(token.word, lexicon));
  }

  const std::size_t begin = words_.size();
  std::vector<std::string> standard;
  for (std::size_t at = 0; at < typed.size();) {
    const auto rest = std::span<const std::string>{typed}.subspan(at);
    auto next = rules.respell(rest);
    if (next.length == 0) next = {rest.first(1), 1};
    for (const std::string& word : next.words) {
      standard.push_back(word);
      words_.push_back({word, tokens[at].begin, tokens[at + next.length - 1].end});
    }
    at += next.length;
  }
  for (std::size_t at = 0; at < standard.size(); ++at) {
    words_[begin + at].phrases = rules.classes_at(std::span{standard}.subspan(at));
  }
  mark_negations(clauses_.emplace_back(Clause{begin, words_.size()}));
}

void Utterance::mark_negations(const Clause& clause) {
  for (std::size_t at = clause.begin; at < clause.end; at += cue_at(at)) {
    // Within a longer phrase, such as WHY NOT, it negates nothing.
    const std::size_t from = at + length_at(at, {"negation"});
    if (from < at + cue_at(at)) continue;
    for (std::size_t next = from; next < std::min(clause.end, from + weights::negation_reach); ++next) {
      // A new subject starts a new thought (I DON'T CARE YOU FOOL), unless it is what is not believed.
      const bool new_subject = is(next, {"hearer", "speaker"}) && !is(next - 1, {"believing"});
      if (new_subject || is(next, {"conjunction"})) break;
      words_[next].negated = true;
    }
  }
}

std::size_t Utterance::length_at(std::size_t at, Classes classes) const {
  if (at >= words_.size()) return 0;
  for (const auto& found : words_[at].phrases) {
    if (text::contains(classes, found.word_class->name)) return found.length;
  }
  return 0;
}

std::size_t Utterance::step_at(std::size_t at) const {
  return words_[at].phrases.empty() ? 1 : words_[at].phrases.front().length;
}

std::size_t Utterance::cue_at(std::size_t at) const {
  for (const auto& [word_class, length] : words_[at].phrases) {
    const lexicon::Cue& cue = word_class->cue;
    if (cue.act || cue.tone != 0 || cue.polite != 0) return length;
    if (word_class->name == "plain" || word_class->name == "asking") return length;
  }
  return 1;
}

std::size_t Utterance::length_before(std::size_t from, std::size_t end, Classes classes) const {
  for (std::size_t at = from; at < end; ++at) {
    for (const auto& found : words_[at].phrases) {
      if (at + found.length == end && text::contains(classes, found.word_class->name)) return found.length;
    }
  }
  return 0;
}

std::string_view Utterance::typed(std::size_t begin, std::size_t end) const {
  return text_.substr(words_[begin].begin, words_[end - 1].end - words_[begin].begin);
}

}  // namespace hearken::speech
