#include "sentence/reader.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "sentence/joint.hpp"

namespace hearken::sentence {
namespace {

/// A clause shows what it is within this many tokens, and looking further would make a long line slow.
constexpr std::size_t look_ahead = 16;

/// Finds where one clause ends.
class ClauseEnd {
 public:
  /// `tokens` run from the clause's first word to the end of the line.
  ClauseEnd(const Glossary& glossary, TokenSpan tokens, const Joint& joint, bool is_first)
      : glossary_{glossary},
        tokens_{tokens},
        is_subordinate_{joint.subordinates()},
        awaits_replacement_{joint.link == Link::instead_of && (joint.corrects || is_first)},
        opening_{opening_of(glossary, tokens)} {
    if (opening_.mood == Mood::question)
      inquiry_ = glossary.phrase_at(tokens.subspan(opening_.verb), WordClass::inquiry);
  }

  /// The joint to the next clause; its link is `none` if there is no next.
  Joint find() const {
    if (keeps_the_rest()) return {};
    bool quoted = false;
    const auto is_quote = [](const Token& token) { return token.is('"'); };
    const bool is_bare_negation =
        opening_.negated && opening_.verb > 0 && tokens_[opening_.verb - 1].is_mark();
    std::size_t at = opening_.verb + std::max<std::size_t>(inquiry_, 1);
    if (is_bare_negation) at = first_mark_after_negation();
    for (; at < tokens_.size(); ++at) {
      if (is_quote(tokens_[at])) quoted = !quoted && std::ranges::any_of(tokens_.subspan(at + 1), is_quote);
      if (quoted) continue;
      const Joint joint = joint_at(glossary_, tokens_.subspan(at));
      // NOT THE STOVE, THE RADIO.
      const TokenSpan after = tokens_.subspan(at + joint.tokens.size());
      if (awaits_replacement_ && joint.link <= Link::contrast && joint.link != Link::addition &&
          !after.empty() && glossary_.is(after.front(), WordClass::article) &&
          (glossary_.ends_noun(tokens_[at - 1]) || glossary_.is(tokens_[at - 1], WordClass::placeholder)) &&
          opening_.mood == Mood::fragment)
        return {.tokens = joint.tokens, .link = Link::correction, .is_marked = true, .corrects = true};
      if (joint.link == Link::none) {
        if (runs_on_at(at)) return {tokens_.subspan(at, 0), Link::run_on};
      } else if (!is_inside_name(at) && !is_inside_noun(at) && !is_inside_idle_phrase(at)) {
        if (parts_clauses(at, joint)) return joint;
        at += joint.tokens.size() - 1;
      }
    }
    return {};
  }

 private:
  std::string_view verb() const {
    return opening_.verb < tokens_.size() ? std::string_view{tokens_[opening_.verb].word} : "";
  }
  bool is_order() const { return opening_.mood == Mood::order; }
  TokenSpan ahead(std::size_t at) const {
    return tokens_.subspan(at, std::min(look_ahead, tokens_.size() - at));
  }

  /// DON'T, TAKE THE LAMP is two clauses.
  std::size_t first_mark_after_negation() const {
    std::size_t at = opening_.verb;
    while (at > 1 && tokens_[at - 1].is_mark()) --at;
    return at;
  }

  bool keeps_the_rest() const {
    if (opening_.verb + 1 >= tokens_.size() || tokens_[opening_.verb + 1].is('"')) return false;
    const auto is_verbatim = [&](std::string_view word) {
      return glossary_.any_line(word, [](const lexicon::Line& line) { return line.action->verbatim; });
    };
    // The verb may be a mark, as in :WAVES.
    const std::string& first = tokens_.front().word;
    return (is_verbatim(verb()) && !opening_.negated) ||
           (opening_.verb > 0 && first != "'" && is_verbatim(first)) ||
           (first == "'" && !tokens_.back().is('\''));
  }

  /// MR. DOWN, BOW AND ARROW.
  bool is_inside_name(std::size_t at) const {
    if (tokens_[at].is('.') && glossary_.is(tokens_[at - 1], WordClass::title)) return true;
    return at + 1 < tokens_.size() && glossary_.words()[tokens_[at - 1].word].directions.empty() &&
           glossary_.is_name(tokens_.subspan(at - 1, 3));
  }

  /// 2.COIN, JAR.2, NORTH.DOOR, ALL.COIN, 4.5.
  bool is_inside_noun(std::size_t at) const {
    if (at < opening_.verb + 2 || at + 1 == tokens_.size() || !tokens_[at].is('.')) return false;
    const Token& before = tokens_[at - 1];
    const Token& after = tokens_[at + 1];
    if (!touching(before, tokens_[at]) || !touching(tokens_[at], after)) return false;
    if (after.kind == Token::Kind::number) return true;
    if (before.kind == Token::Kind::number || glossary_.is(before, WordClass::all))
      return !glossary_.starts_command(tokens_.subspan(at + 1)) || glossary_.names(after.word);
    return !glossary_.words()[before.word].directions.empty() && glossary_.is_name({&after, 1});
  }

  /// JUMP UP AND DOWN.
  bool is_inside_idle_phrase(std::size_t at) const {
    for (std::size_t back = 1; back <= 3 && at > opening_.verb + back; ++back) {
      if (idle_words_at(glossary_, tokens_.subspan(at - back)) > back + 1) return true;
    }
    return false;
  }

  /// LOOK NORTH AND SOUTH must not walk south.
  bool lists_ways_to_look(std::size_t at, TokenSpan after) const {
    const auto is_listed = [&](const Token& token) {
      return token.is(',') || glossary_.is(token, WordClass::conjunction) ||
             !glossary_.words()[token.word].directions.empty();
    };
    const auto looks_a_way = [](const lexicon::Line& line) {
      return line.action->looks && line.slot(lexicon::Slot::Field::direction) != nullptr;
    };
    return at > opening_.verb + 1 && is_listed(after.front()) &&
           std::ranges::all_of(tokens_.first(at).subspan(opening_.verb + 1), is_listed) &&
           glossary_.any_line(verb(), looks_a_way);
  }

  /// Whether what follows a comma, AND or BUT is a clause rather than more of a list or a description.
  bool opens_clause(TokenSpan after) const {
    const auto ends_member = [&](const Token& token) {
      return token.is_mark() || glossary_.is(token, {WordClass::conjunction, WordClass::then});
    };
    const TokenSpan member{after.begin(), std::ranges::find_if(after, ends_member)};
    if (member.empty()) return false;
    if (retraction_at(glossary_, after) > 0 || glossary_.phrase_at(member, WordClass::offering) > 0)
      return true;
    if (glossary_.is(member.front(), WordClass::relative) && !glossary_.is_determiner(member.front()))
      return false;
    if (glossary_.is_direction(member)) return true;
    const auto is_preposition = [&](const Token& token) {
      return glossary_.is(token, WordClass::preposition);
    };
    // ANOTHER is a verb too, in ANOTHER HINT.
    const TokenSpan noun = member.subspan(member.size() > 1 && glossary_.is_determiner(member.front()) &&
                                                  glossary_.is_verb(member.front().word)
                                              ? 1
                                              : 0);
    if (glossary_.is_name({noun.begin(), std::find_if(noun.begin() + 1, noun.end(), is_preposition)}))
      return false;
    if (glossary_.is_only(member, {WordClass::interjection, WordClass::misgiving, WordClass::request}))
      return true;

    const Opening next = opening_of(glossary_, member);
    const TokenSpan words = member.subspan(next.verb);
    if (next.negated || next.mood == Mood::question) return true;
    // TAKE THE LAMP AND IT is a list, if an odd one.
    if (next.mood == Mood::remark) return words.size() > 1;
    if (words.empty()) return false;
    if (glossary_.is_verb(words.front().word) || glossary_.is_direction(words) ||
        is_misspelt_verb(glossary_, words.front()))
      return true;
    if (glossary_.words().number(words.front()) && glossary_.is_direction(words.subspan(1))) return true;
    if (glossary_.phrase_at(words, WordClass::likewise) > 1) return true;
    return next.mood == Mood::order && glossary_.direction_at(words).length == 0 &&
           glossary_.phrase_at(
               words, {WordClass::locator, WordClass::nearby, WordClass::containing, WordClass::having}) == 0;
  }

  bool parts_clauses(std::size_t at, const Joint& joint) const {
    const TokenSpan after = ahead(at + joint.tokens.size());
    // ...NO, or ...HOLD ON, with nothing to follow.
    const bool takes_back =
        joint.link == Link::correction
            ? glossary_.has(joint.tokens, WordClass::negation)
            : joint.link == Link::hesitation && !glossary_.is_only(joint.tokens, WordClass::interjection);
    if ((!joint.subordinates() || after.empty()) &&
        glossary_.is_only(after, {WordClass::courtesy, WordClass::filler}) &&
        !glossary_.starts_command(after) && retraction_at(glossary_, after) == 0)
      return takes_back;
    const bool is_hard =
        std::ranges::any_of(joint.tokens, is_full_stop) || glossary_.has(joint.tokens, WordClass::then);
    if (is_hard) return true;
    // What is asked or told may be a sentence of its own.
    if (!joint.is_marked && is_order() && glossary_.is(tokens_[opening_.verb], WordClass::delegating))
      return false;
    // Neither GO TO SLEEP nor GET THE GUARD TO LEAVE has a purpose in it.
    const bool is_bare_to = joint.link == Link::purpose && joint.tokens.size() == 1 &&
                            glossary_.is(joint.tokens.front(), WordClass::preposition);
    if (is_bare_to && at == opening_.verb + 1 && !glossary_.is_direction(tokens_.subspan(opening_.verb, 1)))
      return false;
    if (is_bare_to && glossary_.is(tokens_[opening_.verb], WordClass::causing) &&
        (glossary_.is_person(tokens_.subspan(at - 1, 1)) ||
         glossary_.is(tokens_[at - 1], {WordClass::him, WordClass::her})))
      return false;
    if (!is_order() && opening_.mood != Mood::fragment) {
      // In a remark or a question, TO and NO are just words.
      if (!joint.is_marked &&
          (joint.link == Link::purpose || joint.link == Link::correction || joint.link == Link::instead_of))
        return false;
      if (joint.link == Link::pause) return true;
    }
    if (joint.link >= Link::hesitation) return true;
    if (opening_.negated && at <= opening_.verb) return true;
    if (joint.link == Link::contrast && glossary_.is(tokens_[at - 1], WordClass::all) &&
        (after.size() == 1 || glossary_.names(after.front().word)))
      return false;
    return opens_clause(after) && !lists_ways_to_look(at, after);
  }

  /// Whether a new clause starts with nothing to mark it: IT'S DARK I'LL LIGHT THE LAMP.
  bool runs_on_at(std::size_t at) const {
    const TokenSpan rest = ahead(at);
    const Token& before = tokens_[at - 1];
    if (is_order() && glossary_.is(tokens_[opening_.verb], WordClass::delegating)) return false;
    const bool follows_whole = glossary_.ends_noun(before) || glossary_.is_direction({&before, 1});
    if (is_order() && (follows_whole || at == opening_.verb + 1) && retraction_at(glossary_, rest) > 0)
      return true;
    if (rest.size() < 2 || leads_on(at)) return false;
    if (is_order() && !follows_whole && !is_subordinate_) return false;
    if (const LeadIn lead = lead_in_at(glossary_, rest);
        lead.length > 0 && lead.kind != LeadIn::Kind::adverb) {
      if (is_own_lead(rest, lead)) return starts_order_after_lead(rest, lead);
      if (lead.kind == LeadIn::Kind::idle && starts_order(rest.subspan(lead.length), before)) return true;
    }
    // TAKE THE PEAR IT LOOKS TASTY. I'M LOST WHERE AM I.
    const bool starts_question = glossary_.phrase_at(rest, WordClass::question) > 0 &&
                                 !glossary_.is(rest.front(), {WordClass::copula, WordClass::auxiliary}) &&
                                 glossary_.is(rest[1], {WordClass::copula, WordClass::auxiliary});
    if (is_order() ? follows_whole && starts_remark(rest)
                   : starts_question && !is_subordinate_ && opening_.mood != Mood::question)
      return true;
    return starts_order(rest, before);
  }

  /// Whether the word before cannot end a clause, as I, THE, SAYS and TO cannot.
  bool leads_on(std::size_t at) const {
    const Token& before = tokens_[at - 1];
    if (glossary_.is(before, WordClass::it) && at > opening_.verb + 1 &&
        !glossary_.is(before, WordClass::relative))
      return false;
    if (glossary_.is(before, WordClass::present) && at > opening_.verb + 1) return false;
    return glossary_.is(before,
                        {WordClass::reporting, WordClass::relative, WordClass::question, WordClass::auxiliary,
                         WordClass::copula, WordClass::negation, WordClass::statement, WordClass::lead,
                         WordClass::article, WordClass::any, WordClass::my, WordClass::purpose});
  }

  /// I'LL and PLEASE open clauses. TRY TO and a lone I stand within them as often.
  bool is_own_lead(TokenSpan rest, const LeadIn& lead) const {
    if (lead.kind == LeadIn::Kind::idle) return glossary_.is(rest.front(), WordClass::courtesy);
    return !glossary_.is(rest.front(), WordClass::reporting) &&
           (lead.length > 1 || !glossary_.is_verb(rest.front().word)) &&
           (lead.length != 2 || !glossary_.is(rest[1], WordClass::purpose));
  }

  bool starts_order_after_lead(TokenSpan rest, const LeadIn& lead) const {
    if (opening_.mood == Mood::question && lead.kind >= LeadIn::Kind::hesitant) return false;
    const Opening next = opening_of(glossary_, rest);
    return next.mood == Mood::order && glossary_.is_verb(rest[next.verb].word);
  }

  bool starts_order(TokenSpan rest, const Token& before) const {
    if (rest.size() < 2 || rest.front().word.size() == 1 || !glossary_.is_verb(rest.front().word))
      return false;
    const lexicon::WordInfo& verb = glossary_.words()[rest.front().word];
    const bool has_object = glossary_.is_determiner(rest[1]) || glossary_.is_pronoun(rest[1]);
    const bool is_name = glossary_.names(rest.front().word);
    const bool goes_on =
        verb.is(WordClass::common_verb) && !is_name && verb.states.empty() &&
        ((glossary_.is(rest[1], WordClass::preposition) && !glossary_.is(rest[1], WordClass::of)) ||
         glossary_.is_direction(rest.subspan(1, 1)) || (!is_order() && glossary_.names(rest[1].word)));
    if (verb.is({WordClass::preposition, WordClass::auxiliary, WordClass::back}) || (!has_object && !goes_on))
      return false;
    if (is_subordinate_) return !is_order() || !is_name;
    // In WATCH THE GUARD OPEN THE DOOR, it is he who opens it.
    if (is_order()) return !is_name && !glossary_.is_person({&before, 1});
    return opening_.mood == Mood::remark;
  }

  /// IT LOOKS and I'M, but not the IT of GIVE HIM IT, nor the I of THE KEY I FOUND.
  bool starts_remark(TokenSpan rest) const {
    if (glossary_.is(rest.front(), WordClass::it_is) && glossary_.is_determiner(rest.front()))
      return glossary_.phrase_at(rest, WordClass::statement) > 1;
    if (!glossary_.is(rest.front(), WordClass::statement) || glossary_.is(rest.front(), WordClass::relative))
      return false;
    const bool is_contraction = !glossary_.is_pronoun(rest.front()) && rest.front().word.size() > 1 &&
                                !glossary_.is(rest.front(), WordClass::you);
    const bool has_verb = glossary_.is(rest[1], {WordClass::copula, WordClass::auxiliary}) ||
                          (rest[1].word.ends_with('s') && !glossary_.verb_behind(rest[1].word).empty());
    return (is_contraction || has_verb) &&
           !glossary_.has(rest.first(std::min<std::size_t>(rest.size(), 3)), WordClass::having);
  }

  const Glossary& glossary_;
  TokenSpan tokens_;
  bool is_subordinate_;
  bool awaits_replacement_;
  Opening opening_;
  std::size_t inquiry_ = 0;  ///< The IF of SEE IF starts no condition.
};

Clause clause_of(const Glossary& glossary, const Joint& joint, TokenSpan words) {
  Clause clause{joint, words, opening_of(glossary, words)};
  const bool is_chat =
      glossary.is_only(words, {WordClass::interjection, WordClass::courtesy, WordClass::filler,
                               WordClass::salutation, WordClass::request});
  const bool is_command = !words.empty() && glossary.is(words.front(), WordClass::common_verb) &&
                          glossary.is_only(words.subspan(1), {WordClass::courtesy, WordClass::filler});
  if (is_chat && !is_command && !glossary.is_direction(words)) clause.opening.mood = Mood::aside;
  return clause;
}

}  // namespace

bool is_misspelt_verb(const Glossary& glossary, const Token& token) {
  if (!glossary.is_misspelt(token) || glossary.is_near_a_name(token.word)) return false;
  const auto is_verb = [&](std::string_view word) { return word.size() > 1 && glossary.is_verb(word); };
  return !glossary.words().verbs().first_near(token.word, is_verb).empty();
}

Sentence read(const Glossary& glossary, TokenSpan tokens) {
  Sentence sentence;
  Joint joint = opening_joint_at(glossary, tokens);
  while (true) {
    tokens = tokens.subspan(joint.tokens.size());
    const std::size_t retraction = retraction_at(glossary, tokens);
    Joint next;
    if (retraction == 0) {
      next = ClauseEnd{glossary, tokens, joint, sentence.empty()}.find();
    } else if (next = joint_at(glossary, tokens.subspan(retraction)); next.link == Link::none) {
      next = {tokens.subspan(retraction, 0), Link::run_on};
    }
    const TokenSpan words = next.link == Link::none ? tokens : TokenSpan{tokens.begin(), next.tokens.begin()};
    Clause& clause = sentence.emplace_back(clause_of(glossary, joint, words));
    if (retraction > 0) clause.opening = {.mood = Mood::retraction};
    tokens = tokens.subspan(words.size());
    if (tokens.empty() || (retraction > 0 && next.tokens.size() == tokens.size())) return sentence;
    joint = next;
  }
}

}  // namespace hearken::sentence
