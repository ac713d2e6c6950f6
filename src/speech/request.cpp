#include "speech/request.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "sentence/joint.hpp"
#include "sentence/reader.hpp"

namespace hearken::speech {
namespace {

using lexicon::WordClass;
using sentence::Link;
using sentence::Mood;
using text::Token;

/// Whether a set phrase such as TAKE CARE or SHUT UP starts here.
bool starts_formula(const Utterance& utterance, std::size_t at) {
  return std::ranges::any_of(utterance.words()[at].phrases, [&](const auto& found) {
    const lexicon::SpeechClass& word_class = *found.word_class;
    const bool has_other_act = word_class.cue.act && word_class.cue.act != lexicon::Act::request;
    return found.length == utterance.step_at(at) &&
           (has_other_act || word_class.name == "not_order" || word_class.name == "good_wish");
  });
}

/// The length of a SIR or a YOU OLD FOOL that starts here. In FOLLOW THE OLD FOOL, the name is not the
/// hearer's.
std::size_t calling_at(const Utterance& utterance, std::size_t at, const Clause& clause) {
  constexpr std::size_t most_epithets = 3;
  std::size_t start = at;
  while (start > clause.begin && utterance.is(start - 1, {"epithet", "scornful"})) --start;
  if (start > clause.begin && utterance.is(start - 1, {"link"})) return 0;
  std::size_t length = 0;
  const bool is_called = utterance.is(at, {"calling"});
  for (std::size_t noun = at + (is_called ? 1 : 0); noun < clause.end && noun <= at + 1 + most_epithets;
       ++noun) {
    const std::size_t name =
        is_called ? utterance.length_at(noun, {"name_calling", "obscene_name", "beast", "address"})
                  : utterance.length_at(noun, {"name_calling", "obscene_name", "address"});
    if (name != 0) length = noun + name - at;
    if (name == 0 && (is_called ? utterance.is(noun, {"link", "auxiliary", "verb", "conjunction"})
                                : !utterance.is(noun, {"epithet", "scornful"})))
      break;
  }
  const bool is_at_edge =
      at == clause.begin || at + length == clause.end || utterance.is(at + length, {"courtesy", "thanks"});
  return is_called || is_at_edge ? length : 0;
}

std::string_view closing_mark(const Clause& clause) {
  if (clause.question_mark) return "?";
  return clause.ends_sentence ? "." : ",";
}

/// The utterance as the sentence reader takes it: in standard words, with no forms of address, and with every
/// way of asking put as the plainest. A token's `begin` is the number of its word.
text::Tokens plain_tokens(const Utterance& utterance, const detail::LexiconData& lexicon) {
  text::Tokens tokens;
  const auto add = [&](std::string_view word, std::size_t at) {
    tokens.push_back({std::string{word}, text::kind_of(word), at, at});
  };
  const auto& requests = lexicon.phrases(WordClass::request);
  for (const Clause& clause : utterance.clauses()) {
    const std::size_t before = tokens.size();
    bool is_opening = true;
    for (std::size_t at = clause.begin; at < clause.end;) {
      const std::size_t asking = is_opening && !requests.empty()
                                     ? utterance.length_at(at, {"asking", "asking_kindly", "courtesy"})
                                     : 0;
      const std::size_t aside = std::max(
          calling_at(utterance, at, clause),
          is_opening ? utterance.length_at(at, {"filler", "hello", "assent", "thanks", "apology"}) : 0);
      if (asking > 0 && asking >= aside) {
        for (const std::string& word : requests.front()) add(word, at);
      } else if (aside == 0 || (utterance.is(at, {"conjunction"}) && at == clause.begin && at > 0)) {
        add(utterance.words()[at].text, at);
        is_opening = is_opening && (aside > 0 || lexicon.vocabulary[utterance.words()[at].text].is(
                                                     {WordClass::filler, WordClass::manner}));
      }
      at += std::max({asking, aside, std::size_t{1}});
    }
    if (tokens.size() > before || clause.ends_sentence) add(closing_mark(clause), clause.end);
  }
  return tokens;
}

class RequestFinder {
 public:
  RequestFinder(const Utterance& utterance, const detail::LexiconData& lexicon)
      : utterance_{utterance},
        glossary_{lexicon, nullptr},
        tokens_{plain_tokens(utterance, lexicon)},
        clauses_{sentence::read(glossary_, tokens_)} {}

  std::optional<std::string_view> find(const std::vector<bool>& idioms) const {
    std::optional<std::string_view> request;
    bool is_forbidding = false;
    for (std::size_t index = 0; index < clauses_.size(); ++index) {
      const sentence::Clause& clause = clauses_[index];
      const text::TokenSpan words = from_verb(clause);
      // DO NOT, I BEG YOU, OPEN THE GATE.
      const bool is_negated =
          clause.opening.negated || (is_forbidding && clause.joint.link == Link::pause) ||
          (words.size() > 1 && utterance_.is(words[1].begin, {"negation"}) && !words[1].is_mark());
      is_forbidding = clause.opening.mood == Mood::retraction &&
                      glossary_.words().is_phrase(clause.words, WordClass::forgoing);
      if (words.empty() || words.front().is_mark() || clause.joint.subordinates() ||
          clause.joint.link == Link::run_on || idioms[part_of(words.front().begin)] ||
          !is_order(clause, words))
        continue;
      if (!is_negated) return utterance_.typed(words.front().begin, end_of_order(index, words.data()));
      request = "";
    }
    return request;
  }

 private:
  /// HURRY UP and MAKE IT TWENTY would be chat before a command, but said to someone they are the order.
  text::TokenSpan from_verb(const sentence::Clause& clause) const {
    const Token* end = clause.words.data() + clause.words.size();
    text::TokenSpan words{clause.joint.corrects ? clause.joint.tokens.data() : clause.words.data(), end};
    while (!words.empty() && words.data() < clause.from_verb().data() && !clause.opening.negated) {
      if (!words.front().is_mark() && utterance_.is(words.front().begin, {"verb"}) &&
          glossary_.phrase_at(words, WordClass::request) == 0) {
        const bool leads_to_verb =
            glossary_.phrase_at(words, WordClass::lead) > 0 && clause.opening.mood == Mood::order;
        return leads_to_verb ? clause.from_verb() : words;
      }
      const std::size_t idle =
          words.front().is_mark()
              ? 1
              : glossary_.phrase_at(words, {WordClass::request, WordClass::filler, WordClass::manner});
      if (idle == 0) break;
      words = words.subspan(idle);
    }
    return clause.from_verb();
  }

  /// Which stretch between marks a word is in.
  std::size_t part_of(std::size_t word) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(utterance_.clauses(), word, {}, &Clause::end) -
                                    utterance_.clauses().begin());
  }

  bool is_order(const sentence::Clause& clause, text::TokenSpan words) const {
    const text::TokenSpan lead{std::min(clause.words.data(), words.data()), words.data()};
    const std::size_t at = words.front().begin;
    const Clause& part = utterance_.clauses()[part_of(at)];
    const bool asks = glossary_.has(lead, WordClass::request);
    // I WILL GO is not for the hearer to do.
    const bool is_speakers_own = !asks && std::ranges::any_of(lead, [&](const Token& word) {
      return utterance_.is(word.begin, {"speaker"});
    }) && !glossary_.has(lead, WordClass::hearer);
    if (is_speakers_own || clause.opening.lead == sentence::LeadIn::Kind::asking ||
        starts_formula(utterance_, at))
      return false;

    const std::string& word = utterance_.words()[at].text;
    const bool is_common = utterance_.is(at, {"common"});
    // A lexicon's verbs include abbreviations and words such as I and YES, which in speech are no orders.
    if (!utterance_.is(at, {"verb"}) && (is_common || word.size() <= 2 || !glossary_.is_verb(word))) {
      const std::vector<std::string> stems = english::verb_stems_of(word);
      // WOULD YOU MIND CLOSING IT has an -ing form.
      if (is_common || asks)
        return !is_common &&
               (english::has_ing_form(word) || std::ranges::any_of(stems, english::has_ing_form));
      if (!stems.empty() || word.ends_with("ed") || !english::has_ing_form(word) ||
          !sentence::starts_with_unknown_verb(glossary_, words))
        return false;
    }
    if (asks || clause.opening.negated) return true;
    // WORK IS SCARCE starts with a noun, NEED ANY HELP? has only lost its subject, and GUARD, WHO ARE YOU?
    // only hails him.
    const std::size_t next = at + utterance_.step_at(at);
    const bool is_subject = next < part.end && glossary_.words()[utterance_.words()[next].text].is(
                                                   {WordClass::copula, WordClass::of, WordClass::auxiliary});
    const bool only_hails = at + 1 == part.end && !part.ends_sentence &&
                            part_of(at) + 1 < utterance_.clauses().size() && &clause != &clauses_.back();
    return !is_subject && !part.question_mark && !only_hails;
  }

  /// It runs on over AND and THEN, stops at a reason or a threat, and leaves out PLEASE and AT ONCE.
  std::size_t end_of_order(std::size_t index, const Token* verb) const {
    const auto goes_on = [&](const sentence::Clause& next) {
      return (next.joint.link == Link::addition || next.joint.link == Link::sequence) &&
             next.opening.mood == Mood::order && next.opening.verb == 0 &&
             std::ranges::none_of(next.joint.tokens, sentence::is_full_stop);
    };
    while (index + 1 < clauses_.size() && goes_on(clauses_[index + 1])) ++index;
    text::TokenSpan words{verb, clauses_[index].words.data() + clauses_[index].words.size()};
    for (std::size_t at = 1; at < words.size(); ++at) {
      if (glossary_.is_only(words.subspan(at), {WordClass::courtesy, WordClass::request, WordClass::urging}))
        words = words.first(at);
    }
    return words.back().begin + 1;
  }

  const Utterance& utterance_;
  sentence::Glossary glossary_;
  text::Tokens tokens_;
  sentence::Sentence clauses_;
};

}  // namespace

std::optional<std::string_view> find_request(const Utterance& utterance, const std::vector<bool>& idioms,
                                             const detail::LexiconData& lexicon) {
  return RequestFinder{utterance, lexicon}.find(idioms);
}

}  // namespace hearken::speech
