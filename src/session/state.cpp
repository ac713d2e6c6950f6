#include "session/state.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lexicon/notation.hpp"
#include "session/command_json.hpp"
#include "text/unicode.hpp"

namespace hearken::session {
namespace {

using Json = nlohmann::ordered_json;
using lexicon::Line;

constexpr int format_version = 1;

std::vector<std::string> slot_names(const Line& line) {
  std::vector<std::string> names;
  for (const lexicon::Element& element : line.elements) {
    if (element.is_slot()) names.push_back(element.slot.name);
  }
  std::ranges::sort(names);
  return names;
}

Json draft_json(const Draft& draft) {
  Json object{{"command", Json::object()}};
  write_command(object["command"], draft.command);
  if (draft.line == nullptr) return object;
  object["line"] = lexicon::outline(draft.line->elements);
  object["slots"] = slot_names(*draft.line);
  for (const match::Doubt& doubt : draft.doubts)
    object["doubts"].push_back({{"slot", doubt.slot}, {"index", doubt.index}, {"ids", doubt.ids}});
  if (!draft.gaps.empty()) object["gaps"] = draft.gaps;
  if (draft.open_ended) object["open_ended"] = true;
  if (draft.guessed) object["guessed"] = true;
  return object;
}

Json question_json(const OpenQuestion& question) {
  Json object{{"kind", question_names.at(static_cast<std::size_t>(question.kind))},
              {"subject", draft_json(question.subject)},
              {"message", question.message.text},
              {"message_id", question.message.id},
              {"message_arguments", question.message.arguments},
              {"utterance", question.utterance}};
  for (const Choice& choice : question.choices) {
    object["choices"].push_back(
        {{"label", choice.label}, {"id", choice.id}, {"draft", draft_json(choice.draft)}});
  }
  return object;
}

/// State may have been in a player's hands, so its text is treated like a typed line.
std::string typed_text(const json::Node& parent, std::string_view key) {
  std::string text;
  parent.read(key, text);
  return text::without_controls(text);
}

void blank_controls(std::vector<std::string>& texts) {
  for (std::string& each : texts) each = text::without_controls(each);
}

void blank_controls(Command& command) {
  for (std::string* each : {&command.verb, &command.direction, &command.text, &command.understood})
    *each = text::without_controls(*each);
  for (auto& [name, values] : command.own_slots) blank_controls(values);
}

bool is_about_a_way(const match::Doubt& doubt) { return doubt.slot == "place" || doubt.slot == "exit"; }

class StateReader {
 public:
  StateReader(const detail::LexiconData& lexicon, const scene::View& view) : lexicon_{lexicon}, view_{view} {}

  /// Unset if the lexicon has lost its action.
  std::optional<Draft> draft(const json::Node& node) const {
    node.allow_keys({"command", "line", "slots", "doubts", "gaps", "open_ended", "guessed"});
    Draft draft;
    draft.command = read_command(node.at("command"));
    blank_controls(draft.command);
    if (!node.find("line")) return draft;
    draft.line = line_for(draft.command.action, node);
    if (draft.line == nullptr) return std::nullopt;
    node.read("open_ended", draft.open_ended);
    node.read("guessed", draft.guessed);
    for (const json::Node& gap : node.items("gaps")) {
      if (draft.line->slot(gap.string()) == nullptr) gap.fail("the grammar line has no such slot");
      draft.gaps.push_back(gap.string());
    }
    for (const json::Node& doubt : node.items("doubts")) draft.doubts.push_back(read_doubt(doubt, draft));
    return draft;
  }

  std::optional<OpenQuestion> question(const json::Node& node) const {
    node.allow_keys(
        {"kind", "subject", "choices", "message", "message_id", "message_arguments", "utterance"});
    OpenQuestion question;
    question.kind = static_cast<Question::Kind>(node.at("kind").one_of(question_names));
    question.message.text = typed_text(node, "message");
    question.utterance = typed_text(node, "utterance");
    node.read("message_id", question.message.id);
    for (const auto& [name, value] : node.members("message_arguments"))
      question.message.arguments[name] = text::without_controls(value.string());

    const std::optional<Draft> subject = draft(node.at("subject"));
    bool stands = subject && still_exists(*subject);
    for (const json::Node& choice : node.items("choices")) {
      choice.allow_keys({"label", "id", "draft"});
      const std::optional<Draft> chosen = draft(choice.at("draft"));
      stands = stands && chosen && still_exists(*chosen);
      if (stands)
        question.choices.push_back({typed_text(choice, "label"), *chosen, choice.at("id").string()});
    }
    if (!stands) return std::nullopt;
    question.subject = *subject;
    if (!is_answerable(question)) node.fail("this question does not match its subject and choices");
    return picks_what_exists(question) ? std::optional{question} : std::nullopt;
  }

 private:
  /// A later lexicon may word the line differently; any with the same slots will do.
  const Line* line_for(const std::string& name, const json::Node& node) const {
    const lexicon::Action* action = lexicon_.action(name);
    if (action == nullptr) return nullptr;
    const Line* found = nullptr;
    for (const Line& line : action->lines) {
      if (slot_names(line) != node.at("slots").strings()) continue;
      if (lexicon::outline(line.elements) == node.at("line").string()) return &line;
      if (found == nullptr) found = &line;
    }
    return found;
  }

  static match::Doubt read_doubt(const json::Node& node, const Draft& draft) {
    node.allow_keys({"slot", "index", "ids"});
    match::Doubt doubt{node.at("slot").string(), static_cast<std::size_t>(node.at("index").integer(0)),
                       node.at("ids").strings()};
    if (doubt.slot == "exit") blank_controls(doubt.ids);
    if (!is_about_a_way(doubt) && (draft.slot(doubt.slot) == nullptr ||
                                   doubt.index >= match::ids_in(draft.command, doubt.slot).size())) {
      node.fail("the command has no such noun");
    }
    return doubt;
  }

  bool still_exists(const Draft& draft) const {
    std::vector<std::string> slots{"actor", "noun", "second"};
    for (const auto& [name, values] : draft.command.own_slots) {
      const lexicon::Slot* slot = draft.line != nullptr ? draft.line->slot(name) : nullptr;
      if (slot != nullptr && slot->type == lexicon::Slot::Type::thing) slots.push_back(name);
    }
    return std::ranges::all_of(slots, [&](const std::string& slot) {
      return std::ranges::all_of(match::ids_in(draft.command, slot),
                                 [&](const std::string& id) { return view_.find(id).has_value(); });
    });
  }

  /// BOTH and ALL put the choices' own ids into the command.
  bool picks_what_exists(const OpenQuestion& question) const {
    const auto& doubts = question.subject.doubts;
    if (question.kind != Question::Kind::which || doubts.empty() || is_about_a_way(doubts.front()))
      return true;
    return std::ranges::all_of(question.choices,
                               [&](const Choice& choice) { return view_.find(choice.id).has_value(); });
  }

  static bool is_answerable(const OpenQuestion& question) {
    const Draft& subject = question.subject;
    if (question.kind == Question::Kind::missing) return !subject.gaps.empty();
    if (subject.line == nullptr)
      return question.choices.size() >= (question.kind == Question::Kind::confirm ? 2U : 1U);
    return !question.choices.empty() && (question.kind != Question::Kind::which || !subject.doubts.empty());
  }

  const detail::LexiconData& lexicon_;
  const scene::View& view_;
};

}  // namespace

std::string write_state(const Memory& memory) {
  Json state{{"version", format_version}};
  const auto put = [&](const char* key, const auto& value) {
    if (!value.empty()) state[key] = value;
  };
  put("it", memory.pronouns.it);
  put("them", memory.pronouns.them);
  put("him", memory.pronouns.him);
  put("her", memory.pronouns.her);
  put("talking_to", memory.partner);
  put("last_words", memory.last_words);
  if (memory.last_draft) state["last_command"] = draft_json(*memory.last_draft);
  if (memory.question) state["question"] = question_json(*memory.question);
  if (memory.chain)
    state["chain"] = {
        {"line", memory.chain->line}, {"next", memory.chain->next}, {"actor", memory.chain->actor}};
  if (memory.mistake)
    state["mistake"] = {{"before", memory.mistake->before}, {"after", memory.mistake->after}};
  return to_line(state);
}

Memory read_state(const json::Node& state, const detail::LexiconData& lexicon, const scene::View& view) {
  state.allow_version(format_version);
  state.allow_keys({"version", "it", "them", "him", "her", "talking_to", "last_words", "last_command",
                    "question", "chain", "mistake"});
  const StateReader reader{lexicon, view};
  Memory memory;
  state.read("it", memory.pronouns.it);
  state.read("them", memory.pronouns.them);
  state.read("him", memory.pronouns.him);
  state.read("her", memory.pronouns.her);
  state.read("talking_to", memory.partner);
  memory.last_words = typed_text(state, "last_words");
  if (const auto last = state.find("last_command")) {
    memory.last_draft = reader.draft(*last);
    if (memory.last_draft && memory.last_draft->line == nullptr) last->fail(R"("line" is missing)");
  }
  if (const auto chain = state.find("chain")) {
    chain->allow_keys({"line", "next", "actor"});
    memory.chain = Chain{typed_text(*chain, "line"), static_cast<std::size_t>(chain->at("next").integer(0)),
                         chain->at("actor").string()};
  }
  if (const auto mistake = state.find("mistake")) {
    mistake->allow_keys({"before", "after"});
    memory.mistake = Mistake{typed_text(*mistake, "before"), typed_text(*mistake, "after")};
  }
  if (const auto question = state.find("question")) {
    memory.question = reader.question(*question);
    // The rest of the line was waiting on that command.
    if (!memory.question) memory.chain.reset();
  }
  return memory;
}

}  // namespace hearken::session
