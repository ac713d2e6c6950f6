#include "session/questions.hpp"

#include <algorithm>

#include "match/wording.hpp"
#include "pipeline/gaps.hpp"

namespace hearken::session {
namespace {

/// With more than this, a list of everything plausible helps less than the bare question.
constexpr std::size_t most_fillings_listed = 6;

std::string numbered(const detail::LexiconData& lexicon, const std::vector<Choice>& choices) {
  std::vector<std::string> items;
  items.reserve(choices.size());
  for (const Choice& choice : choices) {
    items.push_back(
        lexicon.message("option", {{"number", std::to_string(items.size() + 1)}, {"label", choice.label}})
            .text);
  }
  return match::list_of(items, lexicon.message("or").text);
}

/// An author's wording for one action's slot, such as "missing.put_in.second", comes before the general one.
Message worded(const Context& context, const OpenQuestion& question, const std::string& family,
               const Slot& slot, const std::string& general, Message::Arguments arguments) {
  const std::string own = family + '.' + question.subject.command.action + '.' + slot.name;
  arguments["options"] = numbered(context.lexicon(), question.choices);
  return context.lexicon().message(context.lexicon().definitions.messages.contains(own) ? own : general,
                                   std::move(arguments));
}

std::string label_of(const Context& context, const Draft& draft, const match::Doubt& doubt,
                     const std::string& id) {
  if (doubt.is_about_a_way())
    return match::way_label(context, match::with_choice(context, draft, {id}).command);
  const auto thing = context.view.find(id);
  return thing ? match::distinct_label(context, *thing, match::use_in(context, draft, *doubt.slot)) : "";
}

}  // namespace

OpenQuestion ask_which(const Context& context, const Draft& draft) {
  OpenQuestion question;
  question.subject = draft;
  const match::Doubt& doubt = draft.doubts.front();
  bool all_people = true;
  for (const std::string& id : doubt.ids) {
    if (question.choices.size() == match::most_options) break;
    std::string label = label_of(context, draft, doubt, id);
    if (label.empty()) continue;
    question.choices.push_back({std::move(label), match::with_choice(context, draft, {id}), id});
    const auto thing = context.view.find(id);
    all_people = all_people && thing && thing->is("person");
  }
  std::string general = all_people ? "which.person" : "which";
  if (doubt.is_about_a_way()) general = "which.place";
  if (!draft.command.actor.empty()) general = "which.order";
  if (doubt.slot->field == Slot::Field::actor) general = "which.actor";
  question.message = worded(context, question, "which", *doubt.slot, general,
                            {{"command", match::command_so_far(context, draft, *doubt.slot)}});
  return question;
}

OpenQuestion ask_for_missing(const Context& context, const Draft& draft, std::string_view unknown) {
  OpenQuestion question;
  question.kind = Question::Kind::missing;
  question.subject = draft;
  const Slot& gap = *draft.gaps.front();
  std::vector<Draft> fillings = pipeline::plausible_fillings(context, draft);
  // Options are whole commands, so there are none while a further gap remains.
  if (fillings.size() <= most_fillings_listed && draft.gaps.size() == 1) {
    for (Draft& filling : fillings) {
      const auto ids = match::ids_in(filling.command, gap);
      std::string label = pipeline::filling_label(context, filling, gap);
      question.choices.push_back({std::move(label), std::move(filling), ids.empty() ? "" : ids.front()});
    }
  }

  std::string general = gap.prefers_person() ? "missing.person" : "missing";
  std::string command = match::command_so_far(context, draft, gap);
  if (gap.type == Slot::Type::direction || gap.type == Slot::Type::exit) general = "missing.direction";
  if (gap.type == Slot::Type::place) general = "missing.place";
  if (gap.field == Slot::Field::amount) general = "missing.amount";
  if (gap.type == Slot::Type::thing && !gap.prefers_person() &&
      pipeline::continuations(context, draft).size() > 1) {
    general = "missing.anywhere";
    command.erase(command.rfind(' '));
  }
  question.message =
      worded(context, question, "missing", gap, general,
             {{"command", command},
              {"word", std::string{unknown}},
              {"verb", gap.field == Slot::Field::amount ? command.substr(0, command.find(' ')) : ""}});
  return question;
}

OpenQuestion ask_to_confirm(const Context& context, std::vector<Draft> drafts) {
  OpenQuestion question;
  question.kind = Question::Kind::confirm;
  question.subject = drafts.front();
  for (Draft& draft : drafts) {
    std::string label = match::understood(context, draft);
    if (std::ranges::find(question.choices, label, &Choice::label) != question.choices.end()) continue;
    question.choices.push_back({std::move(label), std::move(draft), {}});
  }
  question.message = context.lexicon().message(question.choices.size() == 1 ? "confirm" : "confirm.several",
                                               {{"understood", question.choices.front().label},
                                                {"options", numbered(context.lexicon(), question.choices)}});
  return question;
}

OpenQuestion ask_talk_or_do(const Context& context, const Draft& draft, const std::string& partner) {
  OpenQuestion question;
  question.kind = Question::Kind::talk_or_do;
  question.subject = draft;
  Draft order = draft;
  order.command.actor = partner;
  const Message::Arguments arguments{{"understood", match::understood(context, draft)},
                                     {"actor", match::plain_label(context, *context.view.find(partner))}};
  question.choices = {
      {context.lexicon().message("talk_or_do.do", arguments).text, draft, context.view.self().id()},
      {context.lexicon().message("talk_or_do.talk", arguments).text, std::move(order), partner}};
  question.message =
      context.lexicon().message("talk_or_do", {{"options", numbered(context.lexicon(), question.choices)}});
  return question;
}

OpenQuestion ask_for_host(const detail::LexiconData& lexicon, std::string_view prompt,
                          std::vector<Option> options) {
  OpenQuestion question;
  if (options.empty()) {
    question.kind = Question::Kind::confirm;
    for (const WordClass answer : {WordClass::yes, WordClass::no}) {
      options.push_back(
          {std::string{lexicon.word_for(answer)}, {.action = answer == WordClass::yes ? "yes" : "no"}});
    }
  }
  for (Option& option : options) {
    Choice& choice = question.choices.emplace_back();
    choice.label = option.label;
    choice.draft.command = std::move(option.command);
    if (choice.draft.command.action.empty()) {
      choice.draft.command = {
          .action = "choose", .text = std::move(option.label), .number = std::ssize(question.choices)};
    }
  }
  question.message = question.kind == Question::Kind::confirm
                         ? lexicon.message("ask.yes_or_no", {{"prompt", std::string{prompt}}})
                         : lexicon.message("ask", {{"prompt", std::string{prompt}},
                                                   {"options", numbered(lexicon, question.choices)}});
  return question;
}

}  // namespace hearken::session
