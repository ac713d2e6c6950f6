#include "speech/request.hpp"

#include <algorithm>

#include "english/words.hpp"

namespace hearken::speech {
namespace {

/// YOU MISERABLE LITTLE OLD FOOL.
constexpr std::size_t most_epithets = 3;

/// What comes before the verb.
struct Opening {
  std::size_t verb = 0;
  bool asks = false;  ///< It has a PLEASE or a COULD YOU, so a verb is expected.
  bool negated = false;
};

/// Whether a set phrase such as TAKE CARE or SHUT UP starts here.
bool starts_formula(const Utterance& utterance, std::size_t at) {
  return std::ranges::any_of(utterance.words()[at].phrases, [&](const auto& found) {
    const lexicon::SpeechClass& word_class = *found.word_class;
    const bool has_other_act = word_class.cue.act && word_class.cue.act != lexicon::Act::request;
    return found.length == utterance.step_at(at) &&
           (has_other_act || word_class.name == "not_order" || word_class.name == "good_wish");
  });
}

/// The length of a YOU OLD FOOL that starts here.
std::size_t name_calling_at(const Utterance& utterance, std::size_t at, std::size_t end) {
  if (utterance.length_at(at, {"calling"}) == 0) return 0;
  std::size_t length = 0;
  for (std::size_t noun = at + 1; noun < end && noun <= at + 1 + most_epithets; ++noun) {
    const std::size_t name = utterance.length_at(noun, {"name_calling", "obscene_name", "beast", "address"});
    if (name != 0) length = noun + name - at;
    if (name == 0 && utterance.is(noun, {"link", "auxiliary", "verb", "conjunction"})) break;
  }
  return length;
}

Opening read_opening(const Utterance& utterance, const Clause& clause) {
  Opening opening{.verb = clause.begin};
  while (opening.verb < clause.end) {
    const std::size_t at = opening.verb;
    const std::size_t asking = utterance.length_at(at, {"asking", "asking_kindly", "courtesy"});
    const std::size_t negation = utterance.length_at(at, {"forbidding"});
    const std::size_t aside =
        std::max(utterance.length_at(at, {"filler", "hello", "address", "assent", "thanks", "apology",
                                          "before_verb", "name_calling", "obscene_name"}),
                 name_calling_at(utterance, at, clause.end));
    const bool bare_not = opening.asks && utterance.length_at(at, {"negation"}) == 1;
    const std::size_t length = std::max({asking, negation, aside, bare_not ? std::size_t{1} : 0});
    if (length == 0) break;
    opening.asks |= asking == length;
    opening.negated |= asking != length && (negation == length || bare_not);
    opening.verb += length;
  }
  return opening;
}

bool is_order(const Utterance& utterance, const Clause& clause, const Opening& opening,
              const detail::LexiconData& lexicon) {
  const std::size_t at = opening.verb;
  if (at >= clause.end || starts_formula(utterance, at)) return false;
  const std::string& word = utterance.words()[at].text;
  const bool is_common = utterance.is(at, {"common"});
  // A lexicon's verbs include abbreviations and words such as I and YES, which in speech are no orders.
  if (!utterance.is(at, {"verb"}) && (is_common || word.size() <= 2 || !lexicon.is_verb(word))) {
    if (is_common) return false;
    const std::vector<std::string> stems = english::verb_stems_of(word);
    // WOULD YOU MIND CLOSING IT has an -ing form.
    if (opening.asks) return english::can_be_verb(word) || std::ranges::any_of(stems, english::can_be_verb);
    const bool has_object = at + 1 < clause.end && utterance.is(at + 1, {"object"});
    if (!has_object || !stems.empty() || word.ends_with("ed") || !english::can_be_verb(word)) return false;
  }
  if (opening.asks || opening.negated) return true;
  // WORK IS SCARCE starts with a noun, and NEED ANY HELP? has only lost its subject.
  const std::size_t next = at + utterance.step_at(at);
  const bool is_subject = next < clause.end && utterance.is(next, {"after_subject"});
  return !is_subject && !clause.question_mark;
}

/// GUARD, WHO ARE YOU? and WAIT, I KNOW call for attention, where HALT, THIEF! is an order.
bool only_hails(const Utterance& utterance, const Clause& clause, const Opening& opening) {
  if (opening.asks || opening.negated || clause.ends_sentence || opening.verb + 1 != clause.end) return false;
  const std::size_t next = clause.end;
  if (next == utterance.words().size()) return false;
  return !utterance.is(next,
                       {"address", "courtesy", "name_calling", "obscene_name", "beast", "after_order"}) &&
         name_calling_at(utterance, next, utterance.words().size()) == 0;
}

/// Where the order ends: it runs on over the commas of a list, and stops at a reason or a threat.
std::size_t end_of_order(const Utterance& utterance, std::span<const Clause> clauses, std::size_t verb) {
  const auto has_and = [&](const Clause& clause) {
    for (std::size_t at = clause.begin; at < clause.end; ++at) {
      if (utterance.is(at, {"listing"})) return true;
    }
    return false;
  };
  std::size_t end = clauses.front().end;
  for (std::size_t next = 1; next < clauses.size() && !clauses[next - 1].ends_sentence; ++next) {
    const std::size_t first = clauses[next].begin;
    if (utterance.is(first, {"hearer", "speaker", "address", "courtesy", "after_order"})) break;
    if (has_and(clauses[next])) end = clauses[next].end;
  }
  for (std::size_t at = verb + 1; at < end; ++at) {
    if (utterance.is(at, {"after_order"})) return at;
    if (name_calling_at(utterance, at, end) != 0 && !utterance.is(at - 1, {"link"})) return at;
  }
  return end;
}

std::size_t without_trimmings(const Utterance& utterance, std::size_t verb, std::size_t end) {
  for (;;) {
    std::size_t length = utterance.length_before(verb + 1, end, {"courtesy", "thanks", "tag"});
    if (length == 0) {
      length = utterance.length_before(verb + 1, end, {"address", "name_calling", "obscene_name"});
      // In FOLLOW THE OLD FOOL, the name is not the hearer's.
      std::size_t start = end - length;
      while (length != 0 && start > verb + 1 && utterance.is(start - 1, {"epithet", "scornful"})) --start;
      if (length == 0 || utterance.is(start - 1, {"link"})) return end;
      length = end - start;
    }
    end -= length;
  }
}

}  // namespace

std::optional<std::string_view> find_request(const Utterance& utterance, const std::vector<bool>& idioms,
                                             const detail::LexiconData& lexicon) {
  std::optional<std::string_view> request;
  const std::span clauses{utterance.clauses()};
  Opening before;
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    const Clause& clause = clauses[index];
    Opening opening = read_opening(utterance, clause);
    opening.asks |= before.asks;
    opening.negated |= before.negated;
    // An opening may have commas in it: DO NOT, I BEG YOU, OPEN THE GATE.
    before = opening.verb >= clause.end && !clause.ends_sentence ? opening : Opening{};
    if (idioms[index] || !is_order(utterance, clause, opening, lexicon)) continue;
    if (only_hails(utterance, clause, opening)) continue;
    // OPEN NOTHING and MOVE NOT put the negation after the verb.
    opening.negated |= opening.verb + 1 < clause.end && utterance.is(opening.verb + 1, {"negation"});
    if (!opening.negated) {
      const std::size_t end = end_of_order(utterance, clauses.subspan(index), opening.verb);
      return utterance.typed(opening.verb, without_trimmings(utterance, opening.verb, end));
    }
    request = "";
  }
  return request;
}

}  // namespace hearken::speech
