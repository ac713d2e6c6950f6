#include "match/matcher.hpp"

#include <array>
#include <tuple>

#include "lexicon/notation.hpp"
#include "match/scores.hpp"
#include "match/values.hpp"

namespace hearken::match {
namespace {

using lexicon::Element;
using lexicon::Line;

/// Bounds the ways in which one version of a line may be cut into slots.
constexpr int most_cuts = 1500;
constexpr std::size_t usual_slots = 3;
/// In tokens. An order goes to one hearer, so a long list is not worth reading as one.
constexpr std::size_t longest_address = 16;

/// What decides between readings, the weightiest first. Less is better.
struct Rank {
  int stolen_prepositions = 0;  ///< Taken to describe the first noun, though the verb has a use for them.
  int lost_score = 0;
  bool is_far_fetched = false;
  int unknown_slots = 0;
  int empty_slots = 0;
  bool is_partial_with_borrowed_verb = false;
  bool is_unworkable = false;
  int layers_below = 0;
  int misfits = 0;
  int doubts = 0;
  int words_outside_grammar = 0;
  bool has_borrowed_verb = false;  ///< Its verb is not one that the action is printed with.

  auto operator<=>(const Rank&) const = default;
};

Rank rank_of(const Reading& reading, int stolen_prepositions) {
  const Line& line = *reading.line;
  Rank rank{.stolen_prepositions = stolen_prepositions,
            .lost_score = -reading.score,
            .is_unworkable = reading.status != Status::ok,
            .layers_below = -line.layer,
            .misfits = reading.misfits,
            .words_outside_grammar = -reading.grammar_words,
            .has_borrowed_verb = !text::contains(line.action->own_verbs(), reading.verb)};
  rank.is_partial_with_borrowed_verb = rank.has_borrowed_verb && reading.status >= Status::missing;
  for (const Binding& binding : reading.bindings) {
    rank.doubts += static_cast<int>(
        std::ranges::count_if(binding.things.picks, [](const auto& pick) { return pick.size() > 1; }));
    rank.unknown_slots += binding.status == Status::unknown ? 1 : 0;
    rank.empty_slots += binding.status == Status::missing ? 1 : 0;
    // LOOK BLORP is more likely an unknown thing than an unknown direction, or a topic to look up.
    const bool names = binding.slot->type == Slot::Type::thing || binding.slot->type == Slot::Type::place;
    rank.is_far_fetched =
        rank.is_far_fetched || (binding.status == Status::unknown && !names) ||
        (binding.slot->is_free_text() && binding.status == Status::ok && reading.open_ended);
  }
  return rank;
}

/// GIVE CAPTAIN ASH, PAY THE BRASS KEY and WATER THE JACK-IN-THE-BOX each have one name, not two.
bool cuts_a_name(const Context& context, TokenSpan tokens, const Binding& first, const Binding& next) {
  if (first.things.picks.size() != 1 || next.things.picks.size() != 1 || first.end > next.begin) return false;
  const std::size_t gap = tokens[first.end - 1].end;
  const bool is_doubtful = first.end == next.begin
                               ? first.things.misfits > 0 || first.things.picks == next.things.picks
                               : context.line.find('-', gap) == gap;
  if (!is_doubtful) return false;
  TokenSpan words = tokens.first(next.end).subspan(first.begin);
  while (!words.empty() && (context.is_determiner(words.front()) || context.words().ordinal(words.front())))
    words = words.subspan(1);
  return words.size() > next.end - next.begin && context.is_name(words);
}

/// Whether the line has that word before a second noun that is more than the place where the first one is.
bool leads_to_second(const Line& line, std::string_view word) {
  const lexicon::Elements& elements = line.elements;
  for (std::size_t at = 2; at + 1 < elements.size(); ++at) {
    const Slot& last = elements.back().slot;
    if (elements[at - 1].is_slot() && text::contains(elements[at].words, word) && elements.back().is_slot() &&
        !last.prefers(lexicon::Preference::Test::holder))
      return true;
  }
  return false;
}

std::string outcome_of(Status status) {
  constexpr std::array<std::string_view, 9> names{
      "fits",      "takes one at a time", "too few",         "no known way",           "obscured",
      "elsewhere", "unset pronoun",       "a slot is empty", "unknown words in a slot"};
  return std::string{names.at(static_cast<std::size_t>(status))};
}

class Matcher {
 public:
  Matcher(const Context& context, TokenSpan tokens, Leniency leniency, Trace::Candidate* trace)
      : context_{context},
        tokens_{tokens},
        lenient_{leniency >= Leniency::lenient},
        is_loose_{leniency == Leniency::loose || leniency == Leniency::loose_and_lenient},
        trace_{trace},
        nouns_{context, tokens, is_loose_ ? NounReader::Manner::loose : NounReader::Manner::exact} {
    cuts_.reserve(usual_slots);
    for (const Token& token : tokens) cues_ |= context.words()[token.word].cue;
  }

  /// A hearer who is named before the words takes nothing out of them.
  bool cuts_speech_short(const Line& line) const {
    const Duty duty = line.action->duty;
    if (!context_.settings.whole_say || (duty != Duty::say && duty != Duty::shout)) return false;
    const Slot* hearer = line.slot(Slot::Field::noun);
    const Slot* words = line.slot(Slot::Field::text);
    return hearer != nullptr && words != nullptr && words < hearer;
  }

  /// The line's first `matched` words are known to be there.
  void try_line(const Line& line, std::size_t start, std::size_t matched = 0) {
    if (!context_.enables(line) || cuts_speech_short(line)) return;
    if (trace_ != nullptr) trace_->lines.push_back({line.action->name, lexicon::outline(line.elements)});
    if (!may_match(line, start)) return;
    line_ = &line;
    start_ = start;
    match(matched, start + matched);
  }

  void try_commands(std::size_t start) {
    if (start == tokens_.size()) return;
    for (const Line* line : context_.words()[tokens_[start].word].lines) {
      if (trace_ != nullptr || may_match(*line, start)) try_line(*line, start, 1);
    }
    for (const Line* line : context_.words().verbless_lines()) try_line(*line, start);
  }

  /// KEEPER, OPEN THE BOX. The name may hold commas of its own.
  void try_orders() {
    for (std::size_t comma = 1; comma + 1 < tokens_.size() && comma <= longest_address; ++comma) {
      if (!tokens_[comma].is(',') || nouns_.phrase(0, comma) == nullptr) continue;
      cuts_.push_back({&actor_slot(), 0, comma});
      try_commands(comma + 1);
      cuts_.pop_back();
    }
  }

  std::optional<Reading> finish() {
    if (trace_ != nullptr) trace_->things = nouns_.fitted();
    return std::move(best_);
  }

 private:
  struct Cut {
    const Slot* slot;
    std::size_t begin;
    std::size_t end;
  };

  bool may_match(const Line& line, std::size_t start) const {
    return lenient_ || line.may_match(tokens_.size() - start, cues_);
  }

  void match(std::size_t index, std::size_t at) {
    const lexicon::Elements& elements = line_->elements;
    if (index == elements.size()) {
      if (at == tokens_.size()) consider(false);
    } else if (elements[index].is_slot()) {
      match_slot(index, at);
    } else if (at < tokens_.size()) {
      if (text::contains(elements[index].words, tokens_[at].word)) match(index + 1, at + 1);
    } else if (lenient_) {
      leave_the_rest_empty(index);
    }
  }

  void match_slot(std::size_t index, std::size_t at) {
    const lexicon::Elements& elements = line_->elements;
    const Element* next = index + 1 < elements.size() ? &elements[index + 1] : nullptr;
    const bool may_be_empty = lenient_ && index > 0;
    for (std::size_t end = may_be_empty ? at : at + 1; end <= tokens_.size(); ++end) {
      const bool next_fits =
          end == tokens_.size()
              ? next == nullptr || lenient_
              : next != nullptr && (next->is_slot() || text::contains(next->words, tokens_[end].word));
      if (!next_fits || ++cuts_tried_ > most_cuts) continue;
      const Cut cut{&elements[index].slot, at, end};
      if (!lenient_ && cut.slot->type == Slot::Type::direction &&
          !context_.is_direction(text::part_of(tokens_, cut)))
        continue;
      const bool may_be_single = is_loose_ && !cut.slot->many && next == nullptr;
      if (!lenient_ && cut.slot->type == Slot::Type::thing && !cut.slot->roughly && !may_be_single &&
          nouns_.phrase(at, end) == nullptr)
        continue;
      cuts_.push_back(cut);
      match(index + 1, end);
      cuts_.pop_back();
    }
  }

  void leave_the_rest_empty(std::size_t index) {
    const std::size_t filled = cuts_.size();
    for (; index < line_->elements.size(); ++index) {
      const Element& element = line_->elements[index];
      if (element.is_slot()) cuts_.push_back({&element.slot, tokens_.size(), tokens_.size()});
    }
    if (cuts_.size() > filled) consider(true);
    cuts_.resize(filled);
  }

  /// False if the words cannot fill the slot.
  bool bind_things(Binding& binding, const std::optional<Thing>& second) {
    const NounPhrase* phrase = nouns_.phrase(binding.begin, binding.end);
    std::optional<NounPhrase> other;
    if (phrase == nullptr && binding.slot->roughly) other = nouns_.rough_phrase(binding.begin, binding.end);
    if (!binding.slot->many && (phrase == nullptr || phrase->members.size() > 1))
      other = other ? other : nouns_.single_phrase(binding.begin, binding.end);
    if (other) phrase = &*other;
    auto selection = phrase != nullptr
                         ? select(context_, *phrase, {*binding.slot, line_->action->name, second})
                         : std::nullopt;
    if (!selection) return false;
    binding.status = selection->status;
    binding.score = phrase->score;
    for (const auto* members : {&phrase->members, &phrase->excepted}) {
      for (const Member& member : *members)
        binding.liberties.insert(binding.liberties.end(), member.liberties.begin(), member.liberties.end());
    }
    binding.things = *std::move(selection);
    return true;
  }

  /// It is no more a slot to the player than the line's other prepositions are.
  bool is_choice_of_prepositions(const Slot& slot) const {
    return !slot.choices.empty() && context_.words()[slot.choices.front()].is(WordClass::preposition) &&
           &slot != &line_->elements.back().slot;
  }

  /// TAKE THE KEYS FROM THE TABLE means the table that they are on.
  void narrow_to_holder(Reading& reading) {
    Binding* noun = reading.binding(Slot::Field::noun);
    Binding* second = reading.binding(Slot::Field::second);
    if (noun == nullptr || second == nullptr || !noun->slot->prefers(lexicon::Preference::Test::inside) ||
        second->things.picks.size() != 1 || second->things.picks.front().size() < 2)
      return;
    std::vector<std::pair<Thing, Binding>> holding;
    for (const Thing& holder : second->things.picks.front()) {
      Binding tried{noun->slot, noun->begin, noun->end};
      const bool is_there = bind(tried, holder) && !tried.things.picks.empty() &&
                            context_.view.is_inside(tried.things.picks.front().front(), holder);
      if (is_there) holding.emplace_back(holder, std::move(tried));
    }
    if (holding.size() != 1) return;
    second->things.picks.front() = {holding.front().first};
    *noun = std::move(holding.front().second);
  }

  bool bind(Binding& binding, const std::optional<Thing>& second) {
    if (binding.begin == binding.end) {
      binding.status = Status::missing;
      return !is_choice_of_prepositions(*binding.slot);
    }
    const TokenSpan words = text::part_of(tokens_, binding);
    // MAKE SURE makes nothing.
    if (binding.slot->type == Slot::Type::topic &&
        start_ + context_.phrase_at(tokens_.subspan(start_), {WordClass::lead, WordClass::inquiry}) >
            binding.begin)
      return false;
    // SAVE AS ??? names no file.
    if (binding.slot->is_free_text() && !line_->action->verbatim &&
        std::ranges::all_of(words, &Token::is_mark) && !text::is_quoted(words))
      return false;
    if (binding.slot->type == Slot::Type::thing ? bind_things(binding, second)
                                                : bind_value(context_, words, binding))
      return true;
    binding.status = Status::unknown;
    const bool had_verb = !line_->elements.front().is_slot();
    return lenient_ && had_verb && !is_choice_of_prepositions(*binding.slot) && !binding.slot->only &&
           !binding.slot->is_free_text();
  }

  bool bind_all(Reading& reading) {
    reading.bindings.reserve(cuts_.size());
    for (const Cut& cut : cuts_) reading.bindings.push_back({cut.slot, cut.begin, cut.end});
    // The second noun goes first, since the first may prefer what is inside it.
    std::optional<Thing> second;
    for (Binding& binding : reading.bindings) {
      if (binding.slot->field != Slot::Field::second) continue;
      if (!bind(binding, std::nullopt)) return false;
      if (binding.things.picks.size() == 1 && binding.things.picks.front().size() == 1)
        second = binding.things.picks.front().front();
    }
    const auto is_bound = [&](Binding& binding) {
      return binding.slot->field == Slot::Field::second || bind(binding, second);
    };
    const auto are_one_name = [&](const Binding& first, const Binding& next) {
      return cuts_a_name(context_, tokens_, first, next);
    };
    return std::ranges::all_of(reading.bindings, is_bound) &&
           std::ranges::adjacent_find(reading.bindings, are_one_name) == reading.bindings.end();
  }

  int grammar_score() const {
    int total = 0;
    for (std::size_t at = start_; at < tokens_.size(); ++at) {
      if (std::ranges::any_of(cuts_, [&](const Cut& cut) { return at >= cut.begin && at < cut.end; }))
        continue;
      const Token& word = tokens_[at];
      // TAKE A SEAT is the idiom, though there is a seat here.
      if (at > start_ && context_.is_determiner(word)) {
        total += context_.is(word, WordClass::any) ? score::grammar_noun : 0;
        continue;
      }
      const bool is_also_a_name = at > start_ && !context_.is(word, WordClass::preposition) &&
                                  !context_.is(word, WordClass::self) &&
                                  context_.view.names_nearby(word.word);
      total += is_also_a_name ? score::grammar_noun : score::grammar_word;
    }
    return total;
  }

  bool is_verbs_own(std::string_view preposition) const {
    return context_.any_line(tokens_[start_].word,
                             [&](const Line& line) { return leads_to_second(line, preposition); });
  }

  /// Where in a description the verb's own preposition stands, if it does. THROW THE APPLE AT THE BLORP lacks
  /// a second noun: it does not describe the apple.
  std::optional<std::size_t> stolen_preposition(const Liberty& liberty) const {
    if (liberty.kind != Liberty::Kind::description && liberty.kind != Liberty::Kind::elsewhere)
      return std::nullopt;
    TokenSpan words = text::part_of(tokens_, liberty);
    if (words.front().is_mark()) words = words.subspan(1);
    // WITH THE SPOON IN IT and IN FRONT OF can only be descriptions.
    if (context_.is(words.back(), {WordClass::it, WordClass::them}) && words.size() > 3) return std::nullopt;
    for (std::size_t at = 0; at < words.size();) {
      const std::size_t length =
          context_.phrase_at(words.subspan(at), {WordClass::locator, WordClass::nearby, WordClass::relative});
      const bool is_where = at > 0 && context_.is(words[at], {WordClass::holding_preposition,
                                                              WordClass::nearby, WordClass::locator});
      if (length < 2 && !is_where && context_.is(words[at], WordClass::preposition) &&
          is_verbs_own(words[at].word))
        return at;
      at += std::max<std::size_t>(length, 1);
    }
    return std::nullopt;
  }

  /// How many descriptions have taken a preposition of the verb's; unset if that leaves the reading absurd.
  std::optional<int> stolen_prepositions(Reading& reading) const {
    const bool has_second = line_->slot(Slot::Field::second) != nullptr;
    int stolen = 0;
    for (Binding& binding :
         std::span{reading.bindings}.first(reading.bindings.size() - (has_second ? 1 : 0))) {
      for (Liberty& liberty : binding.liberties) {
        const std::optional<std::size_t> at = stolen_preposition(liberty);
        if (!at) continue;
        if (*at == 0 && !has_second && !line_->action->looks) return std::nullopt;
        liberty.kind = Liberty::Kind::elsewhere;
        ++stolen;
      }
    }
    return stolen;
  }

  void consider(bool open_ended) {
    context_.effort.weigh_reading(tokens_.size());
    Reading reading;
    reading.line = line_;
    reading.open_ended = open_ended;
    if (!bind_all(reading)) return;
    narrow_to_holder(reading);
    if (!line_->elements.front().is_slot()) reading.verb = tokens_[start_].word;
    const std::optional<int> stolen = is_loose_ ? stolen_prepositions(reading) : 0;
    if (!stolen) return;

    reading.grammar_words = static_cast<int>(tokens_.size());
    for (const Binding& binding : reading.bindings) {
      reading.status = std::max(reading.status, binding.status);
      reading.score += binding.score;
      reading.misfits += binding.things.misfits;
      reading.grammar_words -= static_cast<int>(binding.end - binding.begin);
      if (binding.status > Status::ok && binding.status < Status::missing)
        reading.score -= score::out_of_reach;
    }
    reading.score += grammar_score();

    if (trace_ != nullptr &&
        (trace_->lines.back().outcome.empty() || reading.score > trace_->lines.back().score)) {
      trace_->lines.back().outcome = outcome_of(reading.status);
      trace_->lines.back().score = reading.score;
    }
    if (const Rank rank = rank_of(reading, *stolen); !best_ || rank < best_rank_) {
      best_ = std::move(reading);
      best_rank_ = rank;
    }
  }

  const Context& context_;
  TokenSpan tokens_;
  bool lenient_;
  bool is_loose_;
  Trace::Candidate* trace_;
  NounReader nouns_;
  lexicon::Cues cues_ = 0;

  const Line* line_ = nullptr;
  std::size_t start_ = 0;
  std::vector<Cut> cuts_;
  int cuts_tried_ = 0;
  std::optional<Reading> best_;
  Rank best_rank_;
};

}  // namespace

const Slot& actor_slot() {
  static const Slot slot{.name = "actor", .field = Slot::Field::actor, .preferences = {{"person"}}};
  return slot;
}

const Slot& amount_slot() {
  static const Slot slot{.name = "how many", .type = Slot::Type::number, .field = Slot::Field::amount};
  return slot;
}

std::optional<Reading> best_reading(const Context& context, TokenSpan tokens, Leniency leniency,
                                    Trace::Candidate* trace) {
  Matcher matcher{context, tokens, leniency, trace};
  matcher.try_commands(0);
  matcher.try_orders();
  return matcher.finish();
}

std::optional<Reading> best_reading_among(const Context& context, TokenSpan tokens,
                                          std::span<const Line> lines, Leniency leniency,
                                          Trace::Candidate* trace) {
  Matcher matcher{context, tokens, leniency, trace};
  for (const Line& line : lines) matcher.try_line(line, 0);
  return matcher.finish();
}

}  // namespace hearken::match
