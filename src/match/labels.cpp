#include "match/labels.hpp"

#include <algorithm>

#include "english/numerals.hpp"
#include "english/words.hpp"
#include "match/ways.hpp"
#include "text/spaced.hpp"

namespace hearken::match {
namespace {

using lexicon::Element;
using lexicon::Line;
using text::spaced;

/// Of a thing's adjectives, and of its names, that are tried for telling it from others.
constexpr std::size_t most_qualifiers = 16;

/// The label without an article of its own, so that a word can go before it.
std::string_view bare_label(const Context& context, const Thing& thing) {
  const std::string_view label = thing.record->entity.label;
  const Tokens tokens = text::tokenize(label);
  return tokens.size() > 1 && context.is(tokens.front(), WordClass::article) ? label.substr(tokens[1].begin)
                                                                             : label;
}

std::string qualified(const Context& context, std::string_view word, const Thing& thing) {
  return spaced(spaced(context.lexicon().word_for(WordClass::article), word), bare_label(context, thing));
}

bool means_only(const Context& context, const std::string& words, const Thing& thing, const Use& use) {
  const Tokens tokens = text::tokenize(words);
  NounReader reader{context, tokens};
  const NounPhrase* phrase = reader.phrase(0, tokens.size());
  const auto selection = phrase != nullptr ? select(context, *phrase, use) : std::nullopt;
  return selection && selection->picks.size() == 1 && selection->picks.front() == std::vector{thing};
}

/// Whether anything else in sight answers to every word of its label.
bool has_rival(const Context& context, const Thing& thing) {
  const std::vector<std::string>& words = thing.record->label_words;
  // The ROUND of ROUND TABLE cannot change what the rest means, as ALL or SECOND could.
  const lexicon::WordInfo& first = context.words()[words.front()];
  const bool is_simple =
      scene::in_scope(thing.at) &&
      (!first.is_function_word || (words.size() > 1 && first.is(WordClass::preposition))) &&
      thing.record->terms.find(words.back()) != nullptr;
  return !is_simple || context.view.any_near(scene::Sketch{words.back()}, [&](const Thing& other) {
    const auto may_fit = [&](const std::string& word) {
      return other.record->terms.find(word) != nullptr || context.words()[word].is_function_word ||
             text::kind_of(word) != Token::Kind::word || !english::owner_in(word).empty();
    };
    return other != thing && other.record->terms.find(words.back()) != nullptr &&
           std::ranges::all_of(words, may_fit);
  });
}

std::string ordinal_word(const Context& context, std::int64_t position) {
  for (const auto& [word, value] : context.lexicon().definitions.ordinals) {
    if (value == position) return word;
  }
  return english::ordinal_in_digits(position);
}

/// Longer names for a thing, the most natural first.
std::vector<std::string> longer_labels(const Context& context, const Thing& thing) {
  std::vector<std::string> labels;
  if (const std::string_view direction = context.view.direction_of(thing); !direction.empty()) {
    labels.push_back(qualified(context, direction, thing));
  }
  for (const auto& [trait, phrases] : context.lexicon().definitions.states) {
    if (thing.is(trait) && !phrases.empty())
      labels.push_back(qualified(context, phrases.front().front(), thing));
  }
  if (const auto holder = context.view.holder_of(thing); holder == context.view.self()) {
    labels.push_back(spaced(context.lexicon().word_for(WordClass::my), bare_label(context, thing)));
  } else if (holder) {
    const char* id = holder->is("supporter") ? "label.on" : "label.in";
    labels.push_back(
        context.lexicon()
            .message(holder->is("person") ? "label.held" : id,
                     {{"noun", plain_label(context, thing)}, {"holder", plain_label(context, *holder)}})
            .text);
  }
  for (const auto* words : {&thing.record->entity.adj, &thing.record->entity.name}) {
    for (const std::string& word : std::span{*words}.first(std::min(words->size(), most_qualifiers)))
      labels.push_back(qualified(context, word, thing));
  }
  std::vector<Named> namesakes = things_named(context, text::tokenize(bare_label(context, thing)));
  keep_best_named(namesakes);
  const auto position = std::ranges::find(namesakes, thing, &Named::thing) - namesakes.begin();
  labels.push_back(qualified(context, ordinal_word(context, position + 1), thing));
  return labels;
}

/// DROP THE COIN ON THE TABLE would put it there.
bool reads_as_two_nouns(const Context& context, const std::string& label, const Thing& thing,
                        const Use& use) {
  if (use.slot.field != Slot::Field::noun || use.second) return false;
  std::vector<std::string> added = text::words_of(label);
  std::erase_if(added, [&](const std::string& word) {
    return text::contains(thing.record->label_words, word) || context.words()[word].is(WordClass::article);
  });
  const auto parts_nouns = [&](const Element& before, const Element& element) {
    return before.is_slot() && std::ranges::find_first_of(element.words, added) != element.words.end();
  };
  const lexicon::Action* action = context.lexicon().action(use.action);
  if (action == nullptr || action->own_verbs().empty()) return false;
  return context.any_line(action->own_verbs().front(), [&](const Line& line) {
    return std::ranges::adjacent_find(line.elements, parts_nouns) != line.elements.end();
  });
}

}  // namespace

std::string plain_label(const Context& context, const Thing& thing) {
  if (thing == context.view.self()) return std::string{context.lexicon().word_for(WordClass::self)};
  const Entity& entity = thing.record->entity;
  return spaced(entity.article
                    ? *entity.article
                    : context.lexicon().article_for(entity.label, thing.record->label_words.front()),
                entity.label);
}

std::string distinct_label(const Context& context, const Thing& thing, const Use& use) {
  std::string label = plain_label(context, thing);
  const bool can_be_typed = label.size() <= context.settings.limits.line_bytes;
  if (thing == context.view.self() || !can_be_typed || !has_rival(context, thing) ||
      means_only(context, label, thing, use))
    return label;
  for (std::string& longer : longer_labels(context, thing)) {
    if (means_only(context, longer, thing, use) && !reads_as_two_nouns(context, longer, thing, use))
      return std::move(longer);
  }
  return label;
}

std::string place_label(const Context& context, std::string_view id) {
  for (const scene::KnownPlace& known : context.view.places()) {
    if (known.place.id == id) return context.lexicon().with_article(known.place.label);
  }
  return {};
}

std::string way_label(const Context& context, const Command& command) {
  if (!command.place.empty()) return place_label(context, command.place);
  for (const scene::KnownExit& known : context.view.exits()) {
    if (command.direction.empty() && known.exit.id == command.exit)
      return context.lexicon().with_article(exit_label(known.exit));
  }
  return command.direction;
}

std::string counted_label(const Context& context, const Thing& thing, std::int64_t amount) {
  std::string label{bare_label(context, thing)};
  const Tokens words = text::tokenize(label);
  const auto is_head = [&](const Token& word) { return is_called(thing, word.word); };
  const auto is_link = [&](const Token& word) { return context.is(word, WordClass::preposition); };
  const auto head =
      std::find_if(std::make_reverse_iterator(std::find_if(words.begin() + 1, words.end(), is_link)),
                   words.rend(), is_head);
  if (head != words.rend() && !context.is(*head, WordClass::mass_noun)) {
    const std::vector<std::string> forms =
        amount == 1 ? english::singulars_of(head->word) : english::plurals_of(head->word);
    const auto form = std::ranges::find_if(forms, english::is_word);
    if (amount != 1 && !thing.record->entity.plural.empty() &&
        words.size() == text::tokenize(thing.record->entity.plural.front()).size()) {
      label = thing.record->entity.plural.front();
    } else if (form != forms.end()) {
      label.replace(head->begin, head->end - head->begin, *form);
    }
  }
  return spaced(std::to_string(amount), label);
}

}  // namespace hearken::match
