#include "session/vetting.hpp"

#include <algorithm>

#include "match/matcher.hpp"
#include "match/wording.hpp"
#include "session/soundness.hpp"

namespace hearken::session {
namespace {

using Field = Slot::Field;

bool has_sound_way(const Context& context, const Draft& draft) {
  const Command& command = draft.command;
  const Slot* slot = draft.line->slot(Field::direction);
  if (slot == nullptr || text::contains(draft.gaps, slot))
    return command.direction.empty() && command.place.empty() && command.exit.empty();
  const auto is_exit = [&](const scene::KnownExit& known) {
    return known.exit.direction == command.direction &&
           (command.exit.empty() || known.exit.id == command.exit);
  };
  const auto is_place = [&](const scene::KnownPlace& known) {
    return known.place.id == command.place && known.place.toward == command.direction;
  };
  const bool is_direction =
      command.exit.empty() && context.lexicon().definitions.directions.contains(command.direction);
  return (command.place.empty() || std::ranges::any_of(context.view.places(), is_place)) &&
         (is_direction || std::ranges::any_of(context.view.exits(), is_exit));
}

bool is_sound_value(const Context& context, const Draft& draft, const Slot& slot) {
  const auto values = match::ids_in(draft.command, slot);
  if (text::contains(draft.gaps, &slot)) return values.empty();
  if (values.empty() || (values.size() > 1 && !slot.many)) return false;
  if (slot.type == Slot::Type::choice) return text::contains(slot.choices, values.front());
  if (slot.type == Slot::Type::direction)
    return context.lexicon().definitions.directions.contains(values.front());
  if (slot.type == Slot::Type::number) return text::kind_of(values.front()) == Token::Kind::number;
  return !slot.only || std::ranges::all_of(values, [&](const std::string& id) {
    const auto thing = context.view.find(id);
    return thing && match::misfits(context, *thing, match::use_in(context, draft, slot)) == 0;
  });
}

bool has_sound_amounts(const Context& context, const Draft& draft) {
  const Command& command = draft.command;
  const std::vector<std::string> ids = things_in(draft);
  const auto is_of_stack = [&](const std::string& id) {
    const auto thing = context.view.find(id);
    return thing && match::is_stack(*thing);
  };
  const auto is_sound = [&](const auto& count) {
    return count.second > 0 && text::contains(ids, count.first) && is_of_stack(count.first);
  };
  const bool has_slot =
      draft.line->slot(Field::number) != nullptr || draft.line->slot(Field::text) != nullptr;
  return std::ranges::all_of(command.counts, is_sound) &&
         (has_slot || (command.text.empty() &&
                       (!command.number || (*command.number > 0 && std::ranges::any_of(ids, is_of_stack)))));
}

bool mentions(std::string_view text, const Context& context, const std::string& id) {
  const auto thing = context.view.find(id);
  if (!thing) return false;
  const std::vector<std::string> words = text::words_of(text);
  const auto is_there = [&](const std::string& own) {
    // A stack may have been shown in the plural, and a label without its article.
    return context.words()[own].is(WordClass::article) ||
           std::ranges::any_of(words, [&](const std::string& word) {
             return word == own || (match::is_stack(*thing) && thing->record->terms.find(word) != nullptr);
           });
  };
  return *thing == context.view.self() || std::ranges::all_of(thing->record->label_words, is_there);
}

/// Whether the words start with all that comes before the first slot of the draft's line.
bool starts_as_line(const std::vector<std::string>& words, const Draft& draft) {
  const lexicon::Elements& elements = draft.line->elements;
  for (std::size_t at = 0; at < elements.size() && !elements[at].is_slot(); ++at) {
    if (at == words.size() ||
        (!text::contains(elements[at].words, words[at]) && (at > 0 || words[at] != draft.command.verb)))
      return false;
  }
  return true;
}

}  // namespace

bool could_be_typed(const Context& context, const Draft& draft) {
  const Command& command = draft.command;
  const lexicon::Line& line = *draft.line;
  const auto has_slot = [&](const auto& own) {
    return line.slot(own.first) != nullptr && line.slot(own.first)->field == Field::own;
  };
  const auto is_sound = [&](const lexicon::Element& element) {
    const Field field = element.slot.field;
    return !element.is_slot() || (field != Field::noun && field != Field::second && field != Field::own) ||
           is_sound_value(context, draft, element.slot);
  };
  // A later lexicon may word the line differently, but TAKE is no verb of ATTACK <NOUN> for starting TAKE A
  // SWING AT.
  const auto is_its_verb = [&](const lexicon::Line* each) {
    return each->action == line.action && (each->elements.size() == line.elements.size() ||
                                           (each->elements.size() > 1 && each->elements[1].is_slot()));
  };
  return (command.verb.empty() || std::ranges::any_of(context.words()[command.verb].lines, is_its_verb)) &&
         (command.noun.empty() || line.slot(Field::noun) != nullptr) &&
         (command.second.empty() || line.slot(Field::second) != nullptr) &&
         std::ranges::all_of(command.own_slots, has_slot) && std::ranges::all_of(line.elements, is_sound) &&
         has_sound_way(context, draft) && has_sound_amounts(context, draft);
}

bool is_what_it_shows(const Context& context, const OpenQuestion& question) {
  const Draft& subject = question.subject;
  std::string asked = question.message.text;
  for (const auto& [name, value] : question.message.arguments) asked += ' ' + value;
  const auto is_shown = [&](const Choice& choice) {
    const Draft& draft = choice.draft;
    if (draft.line == nullptr) return false;
    if (!choice.id.empty() && question.kind != Question::Kind::talk_or_do && context.view.find(choice.id) &&
        !mentions(choice.label, context, choice.id))
      return false;
    if (question.kind == Question::Kind::confirm) {
      const std::vector<std::string> shown = text::words_of(choice.label);
      const std::vector<std::string> now = text::words_of(match::understood(context, draft));
      const auto is_named = [&](const std::string& id) {
        return !draft.is_whole() || mentions(choice.label, context, id);
      };
      return !shown.empty() && !now.empty() &&
             (!draft.command.actor.empty() || shown.front() == now.front()) &&
             std::ranges::all_of(things_in(draft), is_named);
    }
    if (question.kind == Question::Kind::which)
      return match::mean_the_same(draft, match::with_choice(context, subject, {choice.id}));
    const auto is_known = [&](const std::string& id) {
      return id == choice.id || text::contains(things_in(subject), id);
    };
    return draft.command.verb == subject.command.verb && (subject.open_ended || draft.line == subject.line) &&
           std::ranges::all_of(things_in(draft), is_known);
  };
  // With two slots open, a question stops short of what follows the second.
  const bool shows_all = question.kind != Question::Kind::confirm &&
                         subject.doubts.size() + subject.gaps.size() <= 1 && subject.command.actor.empty();
  for (const Slot* slot : shows_all ? match::thing_slots(subject) : std::vector<const Slot*>{}) {
    const auto is_named = [&](const std::string& id) { return mentions(asked, context, id); };
    if (!subject.is_in_doubt(slot) && !std::ranges::all_of(match::ids_in(subject.command, *slot), is_named))
      return false;
  }
  const std::string* command = text::lookup(question.message.arguments, "command");
  const bool shows_verb = command == nullptr || starts_as_line(text::words_of(*command), subject);
  return shows_verb && std::ranges::all_of(question.choices, is_shown);
}

void keep_to_what_could_be_typed(const Context& context, OpenQuestion& question) {
  for (std::size_t at = 0; at < question.choices.size(); ++at) {
    Choice& choice = question.choices[at];
    const lexicon::Action* action = context.lexicon().action(choice.draft.command.action);
    const auto could_give_it = [&](const lexicon::Line& line) {
      Draft draft{&line, choice.draft.command, {}, {}};
      // The player could have stopped short, as in GIVE PEAR.
      for (const lexicon::Element& element : line.elements) {
        const bool takes_ids = element.is_slot() && (element.slot.type == Slot::Type::thing ||
                                                     element.slot.field == Slot::Field::own);
        if (takes_ids && match::ids_in(draft.command, element.slot).empty())
          draft.gaps.push_back(&element.slot);
      }
      return context.enables(line) && could_be_typed(context, draft) && !lost_thing(context, draft, nullptr);
    };
    const bool is_yes_or_no = question.kind == Question::Kind::confirm;
    if (is_yes_or_no) {
      choice.draft = {.command = {.action = at == 0 ? "yes" : "no"}, .doubts = {}, .gaps = {}};
    } else if (choice.draft.line != nullptr || action == nullptr ||
               std::ranges::none_of(action->lines, could_give_it)) {
      choice.draft = {
          .command = {.action = "choose", .text = choice.label, .number = static_cast<std::int64_t>(at) + 1},
          .doubts = {},
          .gaps = {}};
    }
  }
}

bool still_exists(const Context& context, const Draft& draft) {
  const auto exists = [&](const std::string& id) { return context.view.find(id).has_value(); };
  const Command& command = draft.command;
  if (draft.line == nullptr)
    return std::ranges::all_of(command.noun, exists) && std::ranges::all_of(command.second, exists) &&
           (command.actor.empty() || exists(command.actor));
  return std::ranges::all_of(match::thing_slots(draft), [&](const Slot* slot) {
    return std::ranges::all_of(match::ids_in(command, *slot), exists);
  });
}

bool picks_what_exists(const Context& context, const OpenQuestion& question) {
  const auto& doubts = question.subject.doubts;
  if (question.kind != Question::Kind::which || doubts.empty() || doubts.front().is_about_a_way())
    return true;
  return std::ranges::all_of(question.choices,
                             [&](const Choice& choice) { return context.view.find(choice.id).has_value(); });
}

bool is_answerable(const OpenQuestion& question) {
  const Draft& subject = question.subject;
  if (question.takes_any_text()) return question.choices.empty();
  if (question.kind == Question::Kind::missing) return !subject.gaps.empty();
  if (subject.line == nullptr)
    return question.choices.size() >= (question.kind == Question::Kind::confirm ? 2U : 1U);
  return !question.choices.empty() && (question.kind != Question::Kind::which || !subject.doubts.empty());
}

}  // namespace hearken::session
