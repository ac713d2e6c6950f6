#include "sentence/glossary.hpp"

#include <algorithm>

#include "english/words.hpp"
#include "spelling/edit_count.hpp"
#include "text/unicode.hpp"

namespace hearken::sentence {

bool Glossary::has(TokenSpan tokens, const WordClasses& any) const {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (phrase_at(tokens.subspan(at), any) > 0) return true;
  }
  return false;
}

bool Glossary::is_only(TokenSpan tokens, const WordClasses& any) const {
  while (!tokens.empty()) {
    const std::size_t length = tokens.front().is_mark() ? 1 : phrase_at(tokens, any);
    if (length == 0) return false;
    tokens = tokens.subspan(length);
  }
  return true;
}

bool Glossary::is_verb(std::string_view word) const {
  return any_line(word, [](const lexicon::Line&) { return true; });
}

std::string Glossary::verb_behind(std::string_view word) const {
  if (view_ != nullptr && view_->in_prose(word)) return {};
  for (std::string& stem : english::verb_stems_of(word)) {
    if (stem.size() > 1 && is_verb(stem)) return std::move(stem);
  }
  return {};
}

std::string Glossary::verb_in(std::string_view word) const {
  if (is_verb(word)) return std::string{word};
  for (std::string& stem : english::present_forms_of(word)) {
    if (is_verb(stem)) return std::move(stem);
  }
  return verb_behind(word);
}

std::string_view Glossary::verb_for(lexicon::Duty duty) const {
  const lexicon::Action* action = lexicon_->action(duty);
  if (action == nullptr) return {};
  for (const lexicon::Line& line : action->lines) {
    if (enables(line) && !line.elements.front().is_slot()) return line.elements.front().words.front();
  }
  return {};
}

bool Glossary::verb_uses(std::string_view verb, std::string_view word) const {
  const lexicon::Cues cue = words()[word].cue;
  if (cue == 0) return false;
  const auto has_word = [&](const lexicon::Element& element) {
    return text::contains(element.words, word) || text::contains(element.slot.choices, word);
  };
  return any_line(verb, [&](const lexicon::Line& line) {
    return (line.all_cues & cue) != 0 &&
           std::any_of(line.elements.begin() + 1, line.elements.end(), has_word);
  });
}

lexicon::DirectionMatch Glossary::direction_at(TokenSpan tokens) const {
  const lexicon::DirectionMatch found = words().direction_at(tokens);
  if (!found.is_local) return found;
  const auto leads_there = [&](const scene::KnownExit& known) {
    return known.exit.direction == found.direction;
  };
  return view_ != nullptr && std::ranges::any_of(view_->exits(), leads_there) ? found
                                                                              : lexicon::DirectionMatch{};
}

bool Glossary::starts_command(TokenSpan tokens) const {
  return !tokens.empty() && (is_verb(tokens.front().word) || direction_at(tokens).length > 0);
}

bool Glossary::names(std::string_view word) const {
  if (view_ == nullptr) return false;
  const std::string_view owner = english::owner_in(word);
  return view_->names(word) || (!owner.empty() && view_->names(owner));
}

template <typename Test>
bool Glossary::any_thing_named(TokenSpan tokens, Test test) const {
  if (view_ == nullptr || tokens.empty()) return false;
  const auto fits = [&](const scene::Thing& thing) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (term_for(thing, tokens[at].word, at > 0 ? std::string_view{tokens[at - 1].word} : "") == nullptr)
        return false;
    }
    return test(thing);
  };
  constexpr std::size_t enough = 9;
  const std::string_view first = tokens.front().word;
  return view_->any_near(scene::Sketch{first}, fits) ||
         std::ranges::any_of(view_->away_with({&first, 1}, enough), fits);
}

bool Glossary::is_name(TokenSpan tokens) const {
  return any_thing_named(tokens, [](const scene::Thing&) { return true; });
}

bool Glossary::is_person(TokenSpan tokens) const {
  if (tokens.size() > 1 && is_determiner(tokens.front())) tokens = tokens.subspan(1);
  return any_thing_named(tokens, [&](const scene::Thing& thing) {
    const auto is_its_name = [&](const Token& token) {
      const scene::Term* term = term_for(thing, token.word);
      return term != nullptr &&
             (term->weight == scene::name_weight || text::starts_with_capital(thing.record->entity.label));
    };
    return thing.is("person") && thing != view_->self() && std::ranges::any_of(tokens, is_its_name);
  });
}

bool Glossary::is_near_a_name(std::string_view word) const {
  const spelling::Letters letters{word};
  const auto is_near = [&](const scene::Term& term) {
    return term.letters.unshared(letters) <= 2 && spelling::within_one_edit(word, term.word);
  };
  return view_ != nullptr && std::ranges::any_of(view_->near(), [&](const scene::Thing& thing) {
           return std::ranges::any_of(thing.record->terms.all(), is_near);
         });
}

bool Glossary::knows(const Token& token) const {
  const lexicon::WordInfo& info = words()[token.word];
  const auto is_enabled = [&](std::string_view set) {
    return view_ != nullptr ? view_->enables(set) : set.empty();
  };
  return token.kind != Token::Kind::word || info.is_function_word || info.is_in_phrase ||
         std::ranges::any_of(info.in_sets, is_enabled) || words().ordinal(token) || names(token.word) ||
         (view_ != nullptr && view_->in_prose(token.word));
}

bool Glossary::is_english(std::string_view word) const {
  if (text::same(word, last_non_word_)) return false;
  if (english::is_word(word)) return true;
  last_non_word_ = word;
  return false;
}

bool Glossary::is_misspelt(const Token& token) const { return !knows(token) && !is_english(token.word); }

}  // namespace hearken::sentence
