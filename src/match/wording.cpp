#include "match/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "english/numerals.hpp"
#include "english/words.hpp"
#include "match/matcher.hpp"
#include "text/unicode.hpp"

namespace hearken::match {
namespace {

using lexicon::Element;
using lexicon::Line;

/// Of a thing's adjectives, and of its names, that are tried for telling it from others.
constexpr std::size_t most_qualifiers = 16;

void add_spaced(std::string& words, std::string_view more) {
  if (!words.empty() && !more.empty()) words += ' ';
  words += more;
}

std::string spaced(std::string_view left, std::string_view right) {
  std::string words{left};
  add_spaced(words, right);
  return words;
}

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
  std::erase_if(added,
                [&](const std::string& word) { return text::contains(thing.record->label_words, word); });
  const auto parts_nouns = [&](const Element& before, const Element& element) {
    return before.is_slot() && std::ranges::find_first_of(element.words, added) != element.words.end();
  };
  const lexicon::Action* action = context.lexicon().action(use.action);
  if (action == nullptr || action->own_verbs().empty()) return false;
  return context.any_line(action->own_verbs().front(), [&](const Line& line) {
    return std::ranges::adjacent_find(line.elements, parts_nouns) != line.elements.end();
  });
}

/// Whether one slot can say what another has put into the command: an exit's word may have become a
/// direction.
bool can_stand_for(const Slot& slot, const Slot& filled, const Command& command) {
  if (filled.field != Slot::Field::direction)
    return slot.name == filled.name && (slot.many || !filled.many) &&
           slot.choices.size() >= filled.choices.size();
  const bool is_direction = command.place.empty() && !command.direction.empty();
  return slot.field == Slot::Field::direction &&
         slot.type == (is_direction ? Slot::Type::direction : Slot::Type::place);
}

/// The action's first line that has the same slots as the one that was matched. One with a word between its
/// slots comes first, since CAST FIREBALL THE GOBLIN is not English.
const Line& standard_line(const Context& context, const Draft& draft) {
  const auto slot_count = [](const Line& line) {
    return std::ranges::count_if(line.elements, &Element::is_slot);
  };
  const auto are_slots = [](const Element& one, const Element& next) {
    return one.is_slot() && next.is_slot() && next.slot.type == Slot::Type::thing;
  };
  const auto slots = slot_count(*draft.line);
  const Line* cramped = nullptr;
  for (const Line& line : draft.line->action->lines) {
    const auto has_slot = [&](const Element& filled) {
      return !filled.is_slot() || std::ranges::any_of(line.elements, [&](const Element& each) {
        return each.is_slot() && can_stand_for(each.slot, filled.slot, draft.command);
      });
    };
    if (!context.enables(line) || slot_count(line) != slots ||
        !std::ranges::all_of(draft.line->elements, has_slot))
      continue;
    if (std::ranges::adjacent_find(line.elements, are_slots) == line.elements.end()) return line;
    if (cramped == nullptr) cramped = &line;
  }
  return cramped != nullptr ? *cramped : *draft.line;
}

/// "30 gold coins", but "30 gold".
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

std::string thing_in_words(const Context& context, const Draft& draft, const Slot& slot, const Thing& thing) {
  // Telling twins apart is costly, and a list too long to type back has no need of it.
  const bool can_be_typed = ids_in(draft.command, slot).size() <= context.settings.limits.command_words;
  std::string label = can_be_typed ? distinct_label(context, thing, use_in(context, draft, slot))
                                   : plain_label(context, thing);
  const auto amount = amount_of(draft.command, thing);
  if (!amount) return label;
  return label == plain_label(context, thing)
             ? counted_label(context, thing, *amount)
             : spaced(std::to_string(*amount), spaced(context.lexicon().word_for(WordClass::of), label));
}

std::string things_in_words(const Context& context, const Draft& draft, const Slot& slot) {
  const auto ids = ids_in(draft.command, slot);
  std::vector<std::string> labels;
  for (const std::string& id : ids) {
    const auto thing = context.view.find(id);
    if (!thing) continue;
    if (ids.size() == 1) return thing_in_words(context, draft, slot, *thing);
    labels.push_back(thing_in_words(context, draft, slot, *thing));
  }
  return list_of(labels, context.lexicon().word_for(WordClass::conjunction));
}

std::string slot_in_words(const Context& context, const Draft& draft, const Slot& slot) {
  const Command& command = draft.command;
  if (slot.type == Slot::Type::thing) return things_in_words(context, draft, slot);
  if (slot.field == Slot::Field::direction) return way_label(context, command);
  if (slot.field == Slot::Field::number && command.number) return std::to_string(*command.number);
  const auto own = ids_in(command, slot);
  const std::string& value = own.empty() ? command.text : own.front();
  const bool is_bare =
      slot.type != Slot::Type::text && std::ranges::none_of(text::tokenize(value), [&](const Token& token) {
        return token.is_mark() || context.is(token, WordClass::then) ||
               context.is(token, WordClass::conjunction);
      });
  return is_bare || slot.type == Slot::Type::number ? value : '"' + value + '"';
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

std::string list_of(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction, items.back());
}

std::string understood(const Context& context, const Draft& draft) {
  constexpr std::size_t usual_length = 48;
  std::string words;
  words.reserve(usual_length);
  if (!draft.command.actor.empty()) words = things_in_words(context, draft, actor_slot()) + ',';
  for (const Element& element : standard_line(context, draft).elements) {
    element.is_slot() ? add_spaced(words, slot_in_words(context, draft, element.slot))
                      : add_spaced(words, element.words.front());
  }
  return words;
}

std::string command_so_far(const Context& context, const Draft& draft, const Slot& slot) {
  const auto is_open = [&](const Slot* each) {
    return text::contains(draft.gaps, each) || draft.is_in_doubt(each);
  };
  std::string words;
  std::string pending;
  for (const Element& element : draft.line->elements) {
    if (!element.is_slot()) {
      const bool is_verb = &element == &draft.line->elements.front();
      // An abbreviation such as X reads badly in a question.
      pending = spaced(pending,
                       is_verb && draft.command.verb.size() > 2 ? draft.command.verb : element.words.front());
    } else if (&element.slot == &slot || !is_open(&element.slot)) {
      words = spaced(words, std::exchange(pending, {}));
      if (&element.slot != &slot) words = spaced(words, slot_in_words(context, draft, element.slot));
    } else {
      return words.empty() ? pending : words;
    }
  }
  return spaced(words, pending);
}

}  // namespace hearken::match
