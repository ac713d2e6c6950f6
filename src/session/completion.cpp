#include "session/completion.hpp"

#include <algorithm>
#include <set>

#include "match/noun_phrase.hpp"
#include "sentence/reader.hpp"

namespace hearken::session {
namespace {

class Completer {
 public:
  Completer(const Context& context, TokenSpan before, std::string prefix)
      : context_{context}, before_{before}, prefix_{std::move(prefix)}, nouns_{context, before} {}

  std::vector<std::string> words() {
    if (before_.empty() || !context_.is_verb(before_.front().word)) {
      offer_names(0);
    } else {
      for (const lexicon::Line* line : context_.words()[before_.front().word].lines) {
        if (context_.enables(*line)) walk(line->elements, 0);
      }
    }
    if (before_.empty()) offer_commands();
    return {words_.begin(), words_.end()};
  }

 private:
  void offer(std::string_view word) {
    if (word.starts_with(prefix_) && text::kind_of(word) != Token::Kind::mark) words_.emplace(word);
  }

  void offer_directions() {
    for (const auto& [direction, phrases] : context_.lexicon().definitions.directions) {
      const Token word{direction};
      if (context_.is_direction({&word, 1})) offer(direction);
    }
  }

  void offer_commands() {
    offer_directions();
    const auto offer_verbs = [&](bool common_only) {
      for (const auto& [verb, letters, info] : context_.words().verbs().entries()) {
        const bool is_games_own = std::ranges::any_of(info->lines, [&](const lexicon::Line* line) {
          return line->layer > 0 && context_.enables(*line);
        });
        if (context_.is_verb(verb) && (!common_only || is_games_own || info->is(WordClass::common_verb)))
          offer(verb);
      }
    };
    // EXA should finish as EXAMINE at once, and a rare verb is offered only where no common word is.
    offer_verbs(true);
    if (words_.empty()) offer_verbs(false);
  }

  void offer_terms(const scene::Terms& terms, TokenSpan typed) {
    for (const scene::Term& term : terms.all()) {
      const bool is_new = std::ranges::find(typed, term.word, &Token::word) == typed.end();
      if (is_new && !term.derived && term.after.empty() && term.weight > scene::supp_weight) offer(term.word);
    }
  }

  /// Words that could go on with the name that the line ends in.
  void offer_names(std::size_t begin) {
    for (std::size_t at = begin; at < before_.size(); ++at) {
      const Token& token = before_[at];
      const bool restarts = token.is(',') || context_.is(token, WordClass::conjunction) ||
                            context_.is(token, WordClass::except);
      if (restarts || (at == begin && context_.is_determiner(token))) begin = at + 1;
    }
    const TokenSpan typed = before_.subspan(begin);
    if (typed.empty()) {
      for (const scene::Thing& thing : context_.view.near()) {
        if (context_.view.is_on_offer(thing)) offer_terms(thing.record->terms, typed);
      }
      return;
    }
    for (const match::Named& named : match::things_named(context_, typed)) {
      if (scene::in_scope(named.thing.at) && !named.thing.is("unlisted"))
        offer_terms(named.thing.record->terms, typed);
    }
  }

  void offer_for_slot(const Slot& slot, std::size_t begin) {
    const TokenSpan typed = before_.subspan(begin);
    if (slot.type == Slot::Type::thing) offer_names(begin);
    if (typed.size() > 2) return;
    if (slot.type == Slot::Type::place) {
      for (const scene::KnownPlace& known : context_.view.places()) offer_terms(known.terms, typed);
    }
    if (!typed.empty() && !context_.is_determiner(typed.back())) return;
    if (slot.type == Slot::Type::direction) offer_directions();
    if (slot.type == Slot::Type::place || slot.type == Slot::Type::exit) {
      for (const scene::KnownExit& known : context_.view.exits()) offer_terms(known.terms, typed);
    }
    for (const std::string& choice : slot.choices) offer(choice);
  }

  /// Follows every way in which the typed words could be the start of a line.
  void walk(std::span<const lexicon::Element> elements, std::size_t at) {
    if (elements.empty() || ++steps_ > most_steps) return;
    const lexicon::Element& element = elements.front();
    if (!element.is_slot()) {
      if (at < before_.size()) {
        if (text::contains(element.words, before_[at].word)) walk(elements.subspan(1), at + 1);
      } else if (!prefix_.empty() || at > 1) {
        for (const std::string& word :
             std::span{element.words}.first(prefix_.empty() ? 1 : element.words.size()))
          offer(word);
      }
      return;
    }
    offer_for_slot(element.slot, at);

    for (std::size_t end = at + 1; end <= before_.size(); ++end) {
      const bool is_filled = element.slot.type == Slot::Type::thing
                                 ? nouns_.phrase(at, end) != nullptr
                                 : element.slot.is_free_text() && end < before_.size();
      if (is_filled) walk(elements.subspan(1), end);
    }
  }

  static constexpr int most_steps = 2000;

  const Context& context_;
  TokenSpan before_;
  std::string prefix_;
  match::NounReader nouns_;
  std::set<std::string, std::less<>> words_;
  int steps_ = 0;
};

}  // namespace

Completions completions_for(const Context& context) {
  Tokens tokens = text::tokenize(context.line);
  // The word being typed stands in the line while we find the command that it is part of.
  if (tokens.empty() || tokens.back().is_mark() || tokens.back().end < context.line.size()) {
    tokens.push_back({"", Token::Kind::word, context.line.size(), context.line.size()});
  }
  const sentence::Clause last = sentence::read(context, tokens).back();
  TokenSpan command = last.words;
  const Token& partial = tokens.back();
  if (command.empty() || command.size() > context.settings.limits.command_words) return {partial.begin, {}};
  command = command.subspan(std::min(last.opening.verb, command.size() - 1));
  return {partial.begin, Completer{context, command.first(command.size() - 1), partial.word}.words()};
}

}  // namespace hearken::session
