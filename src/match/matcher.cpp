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
using lexicon::Slot;

/// Bounds the ways in which one version of a line may be cut into slots.
constexpr int most_cuts = 1500;
/// In tokens. An order goes to one hearer, so a long list is not worth reading as one.
constexpr std::size_t longest_address = 16;

bool is_free_text(const Slot& slot) {
  return slot.type == Slot::Type::text || slot.type == Slot::Type::topic;
}

/// Lower is better.
auto rank(const Reading& reading) {
  int doubts = 0;
  int unknown = 0;
  int missing = 0;
  bool far_fetched = false;
  for (const Binding& binding : reading.bindings) {
    doubts += static_cast<int>(
        std::ranges::count_if(binding.things.picks, [](const auto& pick) { return pick.size() > 1; }));
    unknown += binding.status == Status::unknown ? 1 : 0;
    missing += binding.status == Status::missing ? 1 : 0;
    // LOOK BLORP is more likely an unknown thing than an unknown direction, or a topic to look up.
    const bool names = binding.slot->type == Slot::Type::thing || binding.slot->type == Slot::Type::place;
    far_fetched = far_fetched || (binding.status == Status::unknown && !names) ||
                  (is_free_text(*binding.slot) && binding.status == Status::ok && reading.open_ended);
  }
  const Line& line = *reading.line;
  const bool borrowed_verb = !text::contains(line.action->lines.front().elements.front().words, reading.verb);
  const bool partial = reading.status >= Status::missing;
  return std::tuple{-reading.score,
                    far_fetched,
                    unknown,
                    missing,
                    partial && borrowed_verb,
                    reading.status != Status::ok,
                    -line.layer,
                    reading.misfits,
                    doubts,
                    -reading.grammar_words,
                    borrowed_verb};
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
        lenient_{leniency == Leniency::lenient},
        trace_{trace},
        nouns_{context, tokens} {}

  /// The line's first `matched` words are known to be there.
  void try_line(const Line& line, std::size_t start, std::size_t matched = 0) {
    if (!context_.view.enables(line.set)) return;
    if (trace_ != nullptr) trace_->lines.push_back({line.action->name, lexicon::outline(line.elements)});
    line_ = &line;
    start_ = start;
    match(matched, start + matched);
  }

  void try_commands(std::size_t start) {
    if (start == tokens_.size()) return;
    for (const Line* line : context_.words()[tokens_[start].word].lines) try_line(*line, start, 1);
    for (const Line* line : context_.words().verbless_lines()) try_line(*line, start);
  }

  /// KEEPER, OPEN THE BOX. The name may hold commas of its own.
  void try_orders() {
    for (std::size_t comma = 1; comma + 1 < tokens_.size() && comma <= longest_address; ++comma) {
      if (tokens_[comma].word != "," || nouns_.phrase(0, comma) == nullptr) continue;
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
      if (!lenient_ && cut.slot->type == Slot::Type::thing && !cut.slot->roughly &&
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
    const auto rough = phrase == nullptr && binding.slot->roughly
                           ? nouns_.rough_phrase(binding.begin, binding.end)
                           : std::nullopt;
    if (rough) phrase = &*rough;
    auto selection = phrase != nullptr
                         ? select(context_, *phrase, {*binding.slot, line_->action->name, second})
                         : std::nullopt;
    if (!selection) return false;
    binding.status = selection->status;
    binding.score = phrase->score;
    binding.things = *std::move(selection);
    return true;
  }

  bool bind(Binding& binding, const std::optional<Thing>& second) {
    if (binding.begin == binding.end) {
      binding.status = Status::missing;
      return true;
    }
    const TokenSpan words = tokens_.subspan(binding.begin, binding.end - binding.begin);
    if (binding.slot->type == Slot::Type::thing ? bind_things(binding, second)
                                                : bind_value(context_, words, binding))
      return true;
    binding.status = Status::unknown;
    const bool had_verb = !line_->elements.front().is_slot();
    return lenient_ && had_verb && !binding.slot->only && !is_free_text(*binding.slot);
  }

  bool bind_all(Reading& reading) {
    reading.bindings.reserve(cuts_.size());
    for (const Cut& cut : cuts_) reading.bindings.push_back({cut.slot, cut.begin, cut.end});
    // The second noun goes first, since the first may prefer what is inside it.
    std::optional<Thing> second;
    for (Binding& binding : reading.bindings) {
      if (binding.slot->name != "second") continue;
      if (!bind(binding, std::nullopt)) return false;
      if (binding.things.picks.size() == 1 && binding.things.picks.front().size() == 1)
        second = binding.things.picks.front().front();
    }
    return std::ranges::all_of(reading.bindings, [&](Binding& binding) {
      return binding.slot->name == "second" || bind(binding, second);
    });
  }

  int grammar_score() const {
    int total = 0;
    for (std::size_t at = start_; at < tokens_.size(); ++at) {
      if (std::ranges::any_of(cuts_, [&](const Cut& cut) { return at >= cut.begin && at < cut.end; }))
        continue;
      const Token& word = tokens_[at];
      if (at > start_ && context_.is_determiner(word)) continue;
      const bool is_also_a_name = at > start_ && !context_.is(word, WordClass::preposition) &&
                                  !context_.is(word, WordClass::self) &&
                                  context_.view.names_nearby(word.word);
      total += is_also_a_name ? score::grammar_noun : score::grammar_word;
    }
    return total;
  }

  void consider(bool open_ended) {
    context_.effort.weigh_reading(tokens_.size());
    Reading reading;
    reading.line = line_;
    reading.open_ended = open_ended;
    if (!bind_all(reading)) return;
    if (!line_->elements.front().is_slot()) reading.verb = tokens_[start_].word;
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
    if (!best_ || rank(reading) < rank(*best_)) best_ = std::move(reading);
  }

  const Context& context_;
  TokenSpan tokens_;
  bool lenient_;
  Trace::Candidate* trace_;
  NounReader nouns_;

  const Line* line_ = nullptr;
  std::size_t start_ = 0;
  std::vector<Cut> cuts_;
  int cuts_tried_ = 0;
  std::optional<Reading> best_;
};

}  // namespace

const Slot& actor_slot() {
  static const Slot slot = [] {
    Slot actor;
    actor.name = "actor";
    actor.preferences = {{"person"}};
    return actor;
  }();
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
