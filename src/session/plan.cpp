#include "session/plan.hpp"

#include <algorithm>
#include <utility>

#include "match/matcher.hpp"
#include "pipeline/candidate.hpp"
#include "pipeline/inquiries.hpp"
#include "sentence/joint.hpp"
#include "session/follow_ups.hpp"
#include "session/orderless.hpp"
#include "session/orders.hpp"
#include "session/remarks.hpp"
#include "session/shorthand.hpp"

namespace hearken::session {
namespace {

class Planner {
 public:
  Planner(const Context& context, const sentence::Sentence& clauses, bool is_talking)
      : context_{context}, clauses_{clauses}, is_talking_{is_talking} {}

  Steps steps() {
    for (at_ = 0; at_ < clauses_.size(); ++at_) add(clauses_[at_]);
    release_postponed();
    if (steps_.empty()) return {only_step(context_, clauses_, has_withdrawn_)};
    // What was still waiting for an order is said of the last one.
    for (Change& change : waiting_.changes) pipeline::record(steps_.back().changes, std::move(change));
    if (!waiting_.condition.empty()) steps_.back().condition = std::move(waiting_.condition);
    return std::move(steps_);
  }

 private:
  const Clause* next() const { return at_ + 1 < clauses_.size() ? &clauses_[at_ + 1] : nullptr; }
  TokenSpan last_tokens() const { return steps_.empty() ? TokenSpan{} : steps_.back().tokens; }
  bool has_later_order() const {
    return std::ranges::any_of(std::span{clauses_}.subspan(at_ + 1), [](const Clause& clause) {
      return is_order(clause) && !clause.joint.subordinates();
    });
  }

  /// Whether a clause that is part of another comes before that one, as in IF IT IS SHUT, OPEN IT.
  bool leads(const Clause& clause) const {
    if (steps_.empty()) return true;
    if (next() == nullptr || next()->opening.mood != Mood::order || !clause.joint.is_marked) return false;
    return next()->joint.link <= Link::pause ||
           (clause.joint.starts_afresh && next()->joint.link == Link::sequence);
  }

  void add(const Clause& clause) {
    const Link link = clause.joint.link;
    is_correcting_ = is_correcting_ || clause.joint.corrects;
    if (!steps_.empty()) note_question_mark(clause);
    if (clause.opening.mood == Mood::retraction || (!steps_.empty() && says_no(clause)) ||
        (clause.words.empty() && link >= Link::hesitation))
      return retract(clause);
    if (link == Link::condition || link == Link::unless) return add_condition(clause);
    if (link == Link::before || link == Link::after) return add_timed(clause);
    if (link == Link::instead_of) return add_forgone(clause);
    if (clause.joint.subordinates()) return set_aside(clause, Change::Kind::chat, leads(clause));

    // DON'T TAKE THE LAMP AND GO NORTH must not go north.
    const bool was_negated = std::exchange(is_negated_, false);
    if (clause.opening.negated || (was_negated && is_order(clause) && clause.joint.tokens.size() == 1 &&
                                   (link == Link::addition || link == Link::alternative)))
      return add_negated(clause);
    if (const auto fragment = follow_up_in(context_, clause); fragment && add_follow_up(clause, *fragment))
      return;
    if (clause.opening.mood == Mood::order) return add_order(clause);
    clause.opening.mood == Mood::fragment ? add_fragment(clause) : add_remark(clause);
  }

  /// NO WAY, or HM... NOT.
  bool says_no(const Clause& clause) const {
    const TokenSpan core = without_closing_marks(clause.from_verb());
    if (context_.words().is_phrase(core, WordClass::no)) return !context_.is_direction(core);
    const auto is_idle = [&](const Token& word) {
      return word.is_mark() ||
             context_.is(word, {WordClass::filler, WordClass::interjection, WordClass::courtesy});
    };
    const TokenSpan words = without_closing_marks(clause.words);
    const TokenSpan rest{std::ranges::find_if_not(words, is_idle), words.end()};
    return rest.size() < words.size() && context_.words().is_phrase(rest, WordClass::retraction) &&
           (rest.size() > 1 ? clause.joint.link != Link::sequence : !context_.starts_command(rest));
  }

  /// KILL THE GUARD? NO, THE TROLL.
  void note_question_mark(const Clause& clause) {
    const auto mark = std::ranges::find(clause.joint.tokens, "?", &Token::word);
    if (mark != clause.joint.tokens.end() && last_order_ + 1 == at_)
      pipeline::record(
          steps_.back().changes,
          {Change::Kind::question_mark, pipeline::repair_of(context_, Stage::punctuation, {&*mark, 1})});
  }

  void drop(TokenSpan words, Change::Kind kind, bool comes_first) {
    if (words.empty()) return;
    const Stage stage = comes_first ? Stage::leading_words : Stage::irrelevant_words;
    pipeline::record((comes_first || steps_.empty() ? waiting_ : steps_.back()).changes,
                     {kind, pipeline::repair_of(context_, stage, words)});
  }

  void set_aside(const Clause& clause, Change::Kind kind, bool comes_first) {
    if (kind == Change::Kind::chat && !comes_first && clause.joint.link != Link::purpose)
      kind = chat_unless_conditional(context_, clause.words);
    drop(whole_of(clause), kind, comes_first);
    if (comes_first && std::ranges::any_of(clause.words, [&](const Token& word) {
          return context_.is_determiner(word) || context_.names(word.word);
        }))
      waiting_.topic.assign(clause.words.begin(), clause.words.end());
  }

  /// If another order `replaces` it, that one inherits its condition.
  void withdraw_last(bool replaces = false) {
    is_correcting_ = false;
    if (steps_.empty()) return;
    Step step = std::move(steps_[last_start_]);
    steps_.resize(last_start_);
    last_start_ = steps_.empty() ? 0 : steps_.size() - 1;
    has_withdrawn_ = true;
    for (Change& change : step.changes)
      pipeline::record(waiting_.changes, {Change::Kind::chat, std::move(change.repair)});
    drop(step.tokens, Change::Kind::chat, true);
    waiting_.topic = forgone_ = std::move(step.tokens);
    if (waiting_.condition.empty() && (replaces || has_later_order())) {
      waiting_.condition = std::move(step.condition);
    } else {
      drop(step.condition, Change::Kind::chat, true);
    }
  }

  void retract(const Clause& clause) {
    // SHOULD I PULL IT OR NOT?
    const bool is_still_asking =
        !steps_.empty() && context_.has(whole_of(clause), WordClass::alternative) &&
        sentence::opening_of(context_, steps_.back().tokens).lead == sentence::LeadIn::Kind::asking;
    if (is_still_asking) return set_aside(clause, Change::Kind::chat, false);
    // DON'T, WHATEVER HAPPENS, BURN IT.
    const bool may_reach_on = steps_.empty() && next() != nullptr && next()->joint.link == Link::pause &&
                              context_.words().is_phrase(clause.words, WordClass::forgoing) &&
                              context_.has(clause.words, WordClass::negation) && clause.joint.tokens.empty();
    withdraw_last();
    has_withdrawn_ = true;
    drop(whole_of(clause), may_reach_on ? Change::Kind::long_shot : Change::Kind::chat, true);
  }

  void add_condition(const Clause& clause) {
    const bool comes_first = leads(clause);
    Tokens& condition = (comes_first ? waiting_ : steps_[last_start_]).condition;
    const TokenSpan words = whole_of(clause);
    condition.insert(condition.end(), words.begin(), words.end());
    if (comes_first) waiting_.topic.assign(clause.words.begin(), clause.words.end());
    // IF IT IS SHUT AND I HAVE THE KEY.
    while (next() != nullptr && next()->opening.mood == Mood::remark &&
           (next()->joint.link == Link::addition || next()->joint.link == Link::alternative))
      std::ranges::copy(whole_of(clauses_[++at_]), std::back_inserter(condition));
  }

  void add_timed(const Clause& clause) {
    const bool comes_first = leads(clause);
    Step step{order_in_timed(context_, clause)};
    const bool is_later = clause.joint.link == Link::before;
    if (step.tokens.empty() || (steps_.empty() && !has_later_order()))
      return is_later ? set_aside(clause, Change::Kind::chat, comes_first) : add_condition(clause);
    // READ THE LABEL BEFORE DRINKING IT may be no more than advice about drinking.
    step.changes.push_back(
        {Change::Kind::qualm, pipeline::repair_of(context_, Stage::leading_words, clause.joint.tokens)});
    if (comes_first && is_later) {
      waiting_.topic = step.tokens;
      postponed_.push_back(std::move(step));
    } else if (comes_first || is_later) {
      steps_.push_back(std::move(step));
    } else {
      put_before_last(std::move(step));
    }
  }

  void put_before_last(Step step) {
    // OPEN THE CHEST AFTER UNLOCKING IT.
    if (step.topic.empty()) step.topic = steps_[last_start_].tokens;
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(last_start_++), std::move(step));
  }

  void release_postponed() {
    if (steps_.empty()) return;
    std::ranges::move(postponed_, std::back_inserter(steps_));
    postponed_.clear();
  }

  void add_forgone(const Clause& clause) {
    const bool comes_first = leads(clause);
    if (is_correcting_ && !steps_.empty())
      return set_aside(clause, next() != nullptr ? Change::Kind::chat : Change::Kind::long_shot, false);
    // NOT RED, or NOT ON THE TABLE, may be a description that went unread.
    const bool may_describe = !comes_first && context_.has(clause.joint.tokens, WordClass::negation);
    const bool is_about_it =
        may_describe && context_.is_only(clause.words, {WordClass::it, WordClass::them, WordClass::article,
                                                        WordClass::placeholder});
    if (is_about_it) return retract(clause);
    const bool is_plain =
        !clause.words.empty() && (context_.is_determiner(clause.words.front()) ||
                                  context_.is_direction(without_closing_marks(clause.words)));
    set_aside(clause, may_describe && !is_plain ? Change::Kind::long_shot : Change::Kind::chat, comes_first);
  }

  /// DROP ALL, BUT KEEP THE SWORD. TAKE EVERYTHING BUT DON'T TAKE THE LAMP.
  bool add_as_exception(const Clause& clause) {
    const TokenSpan core = without_closing_marks(clause.from_verb());
    if (steps_.empty() || core.size() < 2 || clause.joint.link == Link::sequence) return false;
    Tokens& last = steps_.back().tokens;
    const TokenSpan before = core_of(context_, last);
    const auto is_plural = [&](const Token& token) {
      return context_.is(token, {WordClass::all, WordClass::them});
    };
    const std::size_t verb = context_.phrase_at(core, {WordClass::sparing, WordClass::except});
    const bool spares = clause.opening.negated ? core.front().word == before.front().word || verb > 0 ||
                                                     !context_.is_verb(core.front().word)
                                               : verb > 0;
    if (!spares || std::ranges::none_of(before, is_plural)) return false;
    TokenSpan things = core.subspan(verb > 0 ? verb : context_.is_verb(core.front().word) ? 1 : 0);
    while (things.size() > 1 && context_.is(things.back(), {WordClass::unchanged, WordClass::filler}))
      things = things.first(things.size() - 1);
    if (things.empty()) return false;
    const std::string_view joiner = context_.lexicon().word_for(
        context_.has(before, WordClass::except) ? WordClass::conjunction : WordClass::except);
    const Token word = pipeline::supplied(joiner, things.front().begin);
    last = joined({{last.data(), before.data() + before.size()}, {&word, 1}, things});
    Repair repair = pipeline::repair_of(context_, Stage::insertion, {whole_of(clause).data(), things.data()});
    repair.to = joiner;
    pipeline::record(steps_.back().changes, {Change::Kind::chat, std::move(repair)});
    return true;
  }

  void add_negated(const Clause& clause) {
    is_negated_ = true;
    if (add_as_exception(clause)) return;
    const TokenSpan core = without_closing_marks(clause.from_verb());
    const TokenSpan before = steps_.empty() ? TokenSpan{} : core_of(context_, steps_.back().tokens);
    const auto is_in_last = [&](const Token& word) {
      return context_.is_pronoun(word) || context_.words()[word.word].is_function_word ||
             std::ranges::find(before, word.word, &Token::word) != before.end();
    };
    // DRINK IT. NO, DON'T. But OPEN THE DOOR, BUT DON'T BREAK IT still opens it.
    const bool is_same = core.empty() || context_.is_only(core.subspan(1), {WordClass::it, WordClass::filler})
                             ? !context_.starts_command(core) || is_in_last(core.front()) ||
                                   context_.is(core.front(), WordClass::sparing)
                             : std::ranges::all_of(core, is_in_last);
    if (is_correcting_ || (!before.empty() && is_same)) withdraw_last();
    forgone_.assign(core.begin(), core.end());
    const bool comes_first = steps_.empty() || has_later_order();
    set_aside(clause, comes_first ? Change::Kind::chat : Change::Kind::qualm, comes_first);
  }

  bool add_follow_up(const Clause& clause, TokenSpan fragment) {
    const Link link = clause.joint.link;
    const bool replaces =
        is_correcting_ || link == Link::hesitation || context_.has(clause.words, WordClass::instead);
    const bool follows_last =
        !steps_.empty() && (forgone_.empty() || last_order_ + 1 == at_ || is_correcting_);
    const bool is_topic = next() != nullptr && is_order(*next()) && next()->joint.link <= Link::pause &&
                          context_.has(next()->words, {WordClass::it, WordClass::them});
    std::optional<Tokens> command =
        is_topic ? std::nullopt : amended(context_, follows_last ? steps_.back().tokens : forgone_, fragment);
    if (!command) return false;
    if (replaces && follows_last) withdraw_last(true);
    // The dropped command stands for its verb, so its nouns are no topic.
    if (!context_.has(fragment, WordClass::other)) waiting_.topic.clear();
    drop({whole_of(clause).data(), fragment.data()}, Change::Kind::chat, true);
    const TokenSpan words = without_closing_marks(clause.words);
    drop(words.subspan(static_cast<std::size_t>(fragment.data() - words.data()) + fragment.size()),
         Change::Kind::chat, true);
    if (clause.words.back().is('?')) command->push_back(clause.words.back());
    push(*std::move(command));
    return true;
  }

  /// USE THE KNIFE AND CUT THE CORD is one deed.
  bool add_as_purpose_of_tool(const Clause& clause) {
    if (steps_.empty() || clause.joint.link != Link::addition ||
        context_.has(clause.words, {WordClass::instrument_preposition, WordClass::it}))
      return false;
    const TokenSpan last = core_of(context_, steps_.back().tokens);
    const auto use = last.empty() || last.front().word != context_.verb_for(Duty::use)
                         ? std::nullopt
                         : match::best_reading(context_, last, match::Leniency::strict);
    if (!use || use->line->action->duty != Duty::use || use->bindings.size() != 1) return false;
    const Token with =
        pipeline::supplied(context_.lexicon().word_for(WordClass::instrument_preposition), last.back().end);
    Tokens deed = joined({without_closing_marks(clause.from_verb()), {&with, 1}, last.subspan(1)});
    if (!match::parses(context_, deed)) return false;
    drop(last.first(1), Change::Kind::hesitancy, false);
    steps_.back().tokens = joined({{steps_.back().tokens.data(), last.data()}, deed});
    return true;
  }

  /// Withdraws the last order, if this one takes its place.
  void take_back_for(const Clause& clause) {
    const Link link = clause.joint.link;
    const TokenSpan last = core_of(context_, last_tokens());
    const bool has_same_verb = !last.empty() && last.front().word == clause.from_verb().front().word;
    const bool replaces = is_correcting_ || (link == Link::hesitation && has_same_verb) ||
                          (last_order_ + 1 == at_ && context_.has(clause.words, WordClass::instead));
    if (link == Link::hesitation && !replaces && !steps_.empty())
      drop(clause.joint.tokens, Change::Kind::qualm, false);
    if (replaces) withdraw_last();
    drop_joint_of(clause);
  }

  void drop_joint_of(const Clause& clause) {
    const Link link = clause.joint.link;
    if (link == Link::alternative) drop(clause.joint.tokens, Change::Kind::long_shot, true);
    // NO TAKE THE MASK may have lost a comma, or may forbid it.
    const TokenSpan joint = clause.joint.tokens;
    const bool may_forbid =
        at_ == 0 && !joint.empty() &&
        (context_.is(joint.back(), WordClass::negation) || (joint.size() > 1 && starts_with_a_sign(joint)));
    if (link == Link::correction || link == Link::hesitation)
      drop(clause.joint.tokens, may_forbid ? Change::Kind::context : Change::Kind::chat, true);
  }

  void add_order(const Clause& clause) {
    const Link link = clause.joint.link;
    if (add_as_exception(clause)) return;
    if (((!steps_.empty() || has_later_order()) && keeps_what_is_carried(context_, clause)) ||
        only_looks_like_order(context_, clause, next()))
      return set_aside(clause, Change::Kind::chat, has_later_order() || steps_.empty());
    // EMPTY THE LOCKER BUT LEAVE THE FLARES is an exception that no command can hold.
    const bool holds_back = link == Link::contrast && !steps_.empty() &&
                            (context_.is(clause.from_verb().front(), WordClass::sparing) ||
                             context_.has(steps_.back().tokens, WordClass::all));
    if (add_as_purpose_of_tool(clause)) return;
    if ((link == Link::alternative || holds_back) && !steps_.empty())
      return set_aside(clause, Change::Kind::long_shot, false);
    take_back_for(clause);

    Tokens tokens = with_shared_object(context_, std::span{clauses_}.subspan(at_),
                                       with_addressee_first(context_, clause), last_tokens());
    if (!front_phrase_.empty())
      tokens = joined({without_closing_marks(tokens), std::exchange(front_phrase_, {})});
    const bool is_sooner =
        link == Link::sooner ||
        (link == Link::contrast && context_.is(without_closing_marks(clause.words).back(), WordClass::first));
    if (is_sooner && !steps_.empty()) return put_before_last({std::move(tokens)});
    if (link == Link::otherwise) waiting_.kind = Step::Kind::alternative;
    push(std::move(tokens));
    if (next() == nullptr || next()->joint.link != Link::addition) release_postponed();
  }

  void push(Tokens tokens) {
    is_correcting_ = false;
    last_order_ = at_;
    last_start_ = steps_.size();
    waiting_.tokens = std::move(tokens);
    std::ranges::move(unfolded(context_, std::exchange(waiting_, {})), std::back_inserter(steps_));
  }

  void add_fragment(const Clause& clause) {
    if (add_as_exception(clause)) return;
    const TokenSpan words = without_closing_marks(clause.from_verb());
    const bool leads_order = next() != nullptr && is_order(*next()) && next()->joint.link <= Link::pause;
    if (leads_order && context_.is(words.front(), WordClass::preposition) &&
        stands(context_, joined({without_closing_marks(next()->words), words}))) {
      front_phrase_ = words;
      return;
    }
    // A bare name may be shorthand, and a word that is not English a misspelt verb. The stages will see.
    const bool has_name =
        std::ranges::any_of(words, [&](const Token& word) { return context_.names(word.word); });
    const bool is_topic =
        has_later_order() && next()->joint.link != Link::sequence &&
        context_.has(next()->words, {WordClass::it, WordClass::them, WordClass::him, WordClass::her});
    const bool is_shorthand =
        context_.is_name(words.subspan(context_.is_determiner(words.front()) && words.size() > 1 ? 1 : 0)) ||
        (has_name && !context_.is(words.front(), WordClass::any) && words.size() <= 3);
    const bool is_apart = clause.joint.link == Link::none ? next() == nullptr || next()->joint.starts_afresh
                                                          : clause.joint.starts_afresh;
    const bool is_odd = context_.is_misspelt(words.front()) || words.front().kind == Token::Kind::number;
    // DRINK THE BLEACH... UGH, THE JUICE may be a correction.
    const bool falters = clause.opening.verb > 0 || clause.joint.tokens.size() > 2 || last_order_ + 1 < at_ ||
                         (!clause.joint.tokens.empty() && !clause.joint.tokens.back().is('.') &&
                          clause.joint.link != Link::sequence);
    if (has_name && !is_odd && !steps_.empty() && falters && !is_topic)
      return set_aside(clause, Change::Kind::long_shot, false);
    if (clauses_.size() == 1 || (is_odd && (is_apart || has_name)) ||
        (is_shorthand && !is_topic && is_apart && next_is_no_exclamation())) {
      if (is_correcting_) withdraw_last();
      drop_joint_of(clause);
      return push({clause.words.begin(), clause.words.end()});
    }
    add_remark(clause);
  }

  bool next_is_no_exclamation() const {
    return next() == nullptr || next()->joint.tokens.empty() || !next()->joint.tokens.front().is('!');
  }

  void add_remark(const Clause& clause) {
    const bool comes_first = next() != nullptr && has_later_order() &&
                             (steps_.empty() || is_correcting_ || clause.joint.starts_afresh);
    const bool is_new_sentence = !steps_.empty() &&
                                 std::ranges::any_of(clause.joint.tokens, sentence::is_full_stop) &&
                                 !is_correcting_;
    const bool asks = clause.opening.mood == Mood::question &&
                      !context_.has(clause.words, WordClass::misgiving) && !steps_.empty() &&
                      !is_correcting_ &&
                      (pipeline::inquiry_in(context_, clause.words) ||
                       (context_.has(clause.words, WordClass::hearer) && is_new_sentence));
    const bool greets =
        clause.opening.mood == Mood::aside && context_.phrase_at(clause.words, WordClass::salutation) >
                                                  context_.phrase_at(clause.words, WordClass::courtesy);
    const bool is_asked_apart = asks && (clause.joint.starts_afresh || clause.joint.link == Link::addition);
    if (!comes_first && (is_asked_apart || (is_new_sentence && (is_talking_ || greets))))
      return push({clause.words.begin(), clause.words.end()});
    if (comes_first && !steps_.empty() && !is_correcting_ && context_.has(clause.words, WordClass::misgiving))
      drop(clause.joint.tokens, Change::Kind::long_shot, false);
    set_aside(clause,
              comes_first ? weight_before(context_, clause, *next())
                          : weight_after(context_, clause, last_tokens(), is_correcting_),
              comes_first || steps_.empty());
  }

  const Context& context_;
  const sentence::Sentence& clauses_;
  bool is_talking_;
  std::size_t at_ = 0;  ///< The clause being added.

  Steps steps_;
  std::size_t last_order_ = 0;  ///< The clause of the last order.
  std::size_t last_start_ = 0;  ///< Its first step.
  Step waiting_;                ///< What is known so far of the next step.
  Steps postponed_;             ///< BEFORE GOING UP, until the order that it comes after.
  Tokens forgone_;              ///< The last order that was negated or withdrawn.
  TokenSpan front_phrase_;      ///< WITH THE KNIFE, until its order comes.
  bool is_correcting_ = false;
  bool is_negated_ = false;
  bool has_withdrawn_ = false;
};

}  // namespace

Steps plan(const Context& context, sentence::Sentence sentence, bool is_talking) {
  const TokenSpan line = from_to(sentence.front(), sentence.back());
  if (line.empty()) return {Step{}};
  rejoin_what_parses(context, sentence);
  std::optional<Step> only = offering_in(context, sentence);
  if (!only) only = assent_in(context, line);
  Steps steps = only ? Steps{*std::move(only)} : Planner{context, sentence, is_talking}.steps();
  const auto is_allowed = [&](const Change& change) { return context.is_switched_on(change.repair.stage); };
  if (std::ranges::all_of(steps,
                          [&](const Step& step) { return std::ranges::all_of(step.changes, is_allowed); }))
    return steps;
  return {{.tokens = {line.begin(), line.end()},
           .kind = sentence.size() > 1 ? Step::Kind::orderless : Step::Kind::plain}};
}

}  // namespace hearken::session
