#include "match/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "match/matcher.hpp"
#include "text/spaced.hpp"

namespace hearken::match {
namespace {

using lexicon::Element;
using lexicon::Line;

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

std::string thing_in_words(const Context& context, const Draft& draft, const Slot& slot, const Thing& thing) {
  // Telling twins apart is costly, and a list too long to type back has no need of it.
  const bool can_be_typed = ids_in(draft.command, slot).size() <= context.settings.limits.command_words;
  std::string label = can_be_typed ? distinct_label(context, thing, use_in(context, draft, slot))
                                   : plain_label(context, thing);
  const auto amount = amount_of(context, draft.command, thing);
  if (!amount) return label;
  return label == plain_label(context, thing)
             ? counted_label(context, thing, *amount)
             : text::spaced(std::to_string(*amount),
                            text::spaced(context.lexicon().word_for(WordClass::of), label));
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
  // Quotation marks around it would pair with those in it.
  const bool keeps_its_quotes =
      draft.action().verbatim && value.find('"', 1) != std::string::npos && !value.starts_with('"');
  return is_bare || keeps_its_quotes || slot.type == Slot::Type::number ? value : '"' + value + '"';
}

/// Then PUSH THE GUARD WITH THE POLE would only say which guard.
bool noun_may_hold_second(const Context& context, const Command& command) {
  const auto second = command.second.empty() ? std::nullopt : context.view.find(command.second.front());
  const auto holds_second = [&](const Thing& holder) {
    return std::ranges::any_of(command.noun, [&](const std::string& id) {
      const auto noun = context.view.find(id);
      return noun && term_for(holder, noun->record->label_words.back()) != nullptr &&
             context.view.is_inside(*second, holder);
    });
  };
  return second && context.view.holder_of(*second) && std::ranges::any_of(context.view.near(), holds_second);
}

/// The element's first word, unless that would be read another way and another would not.
const std::string& word_in(const Context& context, const Draft& draft, const Element& element) {
  const bool has_choice =
      element.words.size() > 1 && (context.settings.hearer_first || !draft.command.second.empty());
  if (!has_choice) return element.words.front();
  const auto misleads = [&](const std::string& word) {
    const lexicon::WordInfo& info = context.words()[word];
    // A MUD's TELL starts speech.
    const bool would_speak = context.settings.hearer_first && info.is(WordClass::private_verb) &&
                             draft.action().duty == Duty::none && !draft.action().verbatim;
    return would_speak || (info.is(WordClass::containing) && noun_may_hold_second(context, draft.command));
  };
  const auto word = std::ranges::find_if_not(element.words, misleads);
  return word != element.words.end() ? *word : element.words.front();
}

}  // namespace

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
    element.is_slot() ? text::add_spaced(words, slot_in_words(context, draft, element.slot))
                      : text::add_spaced(words, word_in(context, draft, element));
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
      pending = text::spaced(
          pending, is_verb && draft.command.verb.size() > 2 ? draft.command.verb : element.words.front());
    } else if (&element.slot == &slot || !is_open(&element.slot)) {
      words = text::spaced(words, std::exchange(pending, {}));
      if (&element.slot != &slot) words = text::spaced(words, slot_in_words(context, draft, element.slot));
    } else {
      return words.empty() ? pending : words;
    }
  }
  return text::spaced(words, pending);
}

}  // namespace hearken::match
