#include "pipeline/inquiries.hpp"

#include <algorithm>

#include "match/matcher.hpp"
#include "match/mentions.hpp"

namespace hearken::pipeline {
namespace {

using match::Mention;

/// The action's first line that has just a noun slot, or no slot.
const lexicon::Line* plain_line(const Context& context, const lexicon::Action& action, bool with_noun) {
  const auto line = std::ranges::find_if(action.lines, [&](const lexicon::Line& each) {
    const auto slots = std::ranges::count_if(each.elements, &lexicon::Element::is_slot);
    return context.enables(each) && slots == (with_noun ? 1 : 0) &&
           (each.slot(Slot::Field::noun) != nullptr) == with_noun;
  });
  return line == action.lines.end() ? nullptr : &*line;
}

Inquiry inquiry_by(const lexicon::Line& line, TokenSpan words, const Mention* subject) {
  Inquiry inquiry{{}, line.action};
  for (const lexicon::Element& element : line.elements) {
    if (element.is_slot()) {
      std::ranges::copy(text::part_of(words, *subject), std::back_inserter(inquiry.command));
    } else {
      inquiry.command.push_back(supplied(element.words.front(), words.front().begin));
    }
  }
  return inquiry;
}

class Inquirer {
 public:
  Inquirer(const Context& context, TokenSpan words, sentence::Mood mood)
      : context_{context}, words_{words}, mood_{mood}, mentions_{match::mentions_in(context, words)} {
    const auto named = std::ranges::find(mentions_, false, &Mention::is_pronoun);
    if (!mentions_.empty()) subject_ = named != mentions_.end() ? &*named : &mentions_.front();
  }

  std::optional<Inquiry> best() {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      for (const auto& [cue, action] : context_.words()[words_[at].word].answers) {
        if (lexicon::starts_with(words_.subspan(at), *cue)) consider(*action, at, at + cue->size());
      }
    }
    // A cue of one word may be only a part of the deed: SHOULD I PUT IT IN THE BOX?
    if (std::optional<Inquiry> offer = best_weight_ < two_word_cue ? deed_in_question() : std::nullopt)
      return offer;
    const lexicon::Action* examine = context_.lexicon().action(Duty::examine);
    const lexicon::Line* line = examine != nullptr ? plain_line(context_, *examine, true) : nullptr;
    // WHY WOULD I EAT IT asks nothing about it.
    const bool asks = mood_ == sentence::Mood::question && !context_.has(words_, WordClass::misgiving);
    if (!best_ && asks && subject_ != nullptr && line != nullptr) return inquiry_by(*line, words_, subject_);
    return std::move(best_);
  }

 private:
  static constexpr std::size_t two_word_cue = 6;

  /// IS THERE SOME WAY OF OPENING THE GATE? WHAT IF I ATE IT?
  std::optional<Inquiry> deed_in_question() const {
    if (mood_ > sentence::Mood::remark || mood_ == sentence::Mood::order ||
        context_.has(words_, {WordClass::misgiving, WordClass::negation, WordClass::supposing}))
      return std::nullopt;
    TokenSpan words = words_;
    while (words.back().is_mark() && words.size() > 1) words = words.first(words.size() - 1);
    for (std::size_t at = 2; at < words.size(); ++at) {
      const Token& before = words[at - 1];
      const bool is_gerund = mood_ == sentence::Mood::question && words[at].word.ends_with("ing") &&
                             context_.is(before, {WordClass::preposition, WordClass::lead});
      const bool follows_player =
          context_.is(before, WordClass::hesitant_lead) &&
          context_.is(words[at - 2], {WordClass::condition, WordClass::after, WordClass::question}) &&
          !context_.is(words[at - 2], {WordClass::auxiliary, WordClass::copula});
      const bool follows_modal =
          context_.is(before, WordClass::auxiliary) && context_.is(words[at - 2], WordClass::hesitant_lead);
      const std::string verb =
          is_gerund || follows_player || follows_modal || context_.is(before, WordClass::purpose)
              ? context_.verb_in(words[at].word)
              : "";
      if (verb.empty() || context_.effort.is_spent()) continue;
      Tokens deed{words.begin() + static_cast<std::ptrdiff_t>(at), words.end()};
      deed.front().word = verb;
      const auto reading = match::best_reading(context_, deed, match::Leniency::loose);
      if (reading && reading->status == match::Status::ok &&
          (deed.size() > 1 || reading->line->action->meta) &&
          reading->line->slot(Slot::Field::text) == nullptr)
        return Inquiry{std::move(deed), reading->line->action, true};
    }
    return std::nullopt;
  }

  /// UNDER is about what follows it, unless that is only IT.
  const Mention* subject_of_cue(std::size_t end) const {
    if (end == words_.size() || !context_.is(words_[end - 1], WordClass::preposition)) return subject_;
    const auto next = std::ranges::find(mentions_, end, &Mention::begin);
    if (next == mentions_.end()) return nullptr;
    return next->is_pronoun ? subject_ : &*next;
  }

  void consider(const lexicon::Action& action, std::size_t begin, std::size_t end) {
    const bool is_question = mood_ == sentence::Mood::question;
    const bool is_named = subject_ != nullptr && !subject_->is_pronoun;
    const auto is_cue_in = [&](const Mention& mention) {
      return !mention.is_pronoun && mention.begin <= begin && end <= mention.end;
    };
    if (std::ranges::any_of(mentions_, is_cue_in)) return;
    // I DON'T WANT A HINT.
    const bool may_be_called_for = action.meta || (action.looks && mood_ == sentence::Mood::order);
    if (!is_question && (!may_be_called_for || context_.has(words_.first(begin), WordClass::negation)))
      return;
    if (mood_ == sentence::Mood::order && is_named) return;

    const Mention* subject = is_question && !action.meta ? subject_of_cue(end) : nullptr;
    const lexicon::Line* line = subject != nullptr ? plain_line(context_, action, true) : nullptr;
    // One word, such as HERE, does not outweigh a thing that is named.
    if (line == nullptr && (!is_named || (end - begin > 1 && action.meta)))
      line = plain_line(context_, action, false);
    if (line == nullptr) return;
    const bool has_noun = line->slot(Slot::Field::noun) != nullptr;
    const std::size_t weight = 3 * (end - begin) + (has_noun && is_named ? 2 : 0) + (action.meta ? 1 : 0);
    if (weight <= best_weight_) return;
    best_weight_ = weight;
    best_ = inquiry_by(*line, words_, subject);
  }

  const Context& context_;
  TokenSpan words_;
  sentence::Mood mood_;
  std::vector<Mention> mentions_;
  const Mention* subject_ = nullptr;
  std::optional<Inquiry> best_;
  std::size_t best_weight_ = 0;
};

}  // namespace

std::optional<Inquiry> inquiry_in(const Context& context, TokenSpan clause) {
  const sentence::Opening opening = sentence::opening_of(context, clause);
  if (opening.addressee > 0 || opening.verb == clause.size()) return std::nullopt;
  // HOW DO I GET OUT OF HERE asks about the game, though it has the shape of an order.
  if (opening.mood == sentence::Mood::order && opening.lead < sentence::LeadIn::Kind::doubtful &&
      !opening.negated)
    return std::nullopt;
  const bool is_marked_as_question =
      (opening.mood == sentence::Mood::fragment || opening.mood == sentence::Mood::remark) &&
      clause.back().is('?');
  return Inquirer{context, clause, is_marked_as_question ? sentence::Mood::question : opening.mood}.best();
}

}  // namespace hearken::pipeline
