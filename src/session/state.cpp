#include "session/state.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/writing.hpp"
#include "lexicon/notation.hpp"
#include "match/matcher.hpp"
#include "sentence/reader.hpp"
#include "session/command_json.hpp"
#include "session/plan.hpp"
#include "session/step_json.hpp"
#include "session/vetting.hpp"
#include "text/unicode.hpp"

namespace hearken::session {
namespace {

using Json = nlohmann::ordered_json;
using lexicon::Line;

constexpr int format_version = 2;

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
    object["doubts"].push_back({{"slot", doubt.slot->name}, {"index", doubt.index}, {"ids", doubt.ids}});
  for (const Slot* gap : draft.gaps) object["gaps"].push_back(gap->name);
  if (draft.open_ended) object["open_ended"] = true;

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

class StateReader {
 public:
  explicit StateReader(const Context& context) : context_{context} {}

  /// Unset if the lexicon has lost its action, or it is no command that could be typed.
  std::optional<Draft> draft(const json::Node& node) const {
    node.allow_keys({"command", "line", "slots", "doubts", "gaps", "open_ended", "guessed"});
    Draft draft;
    draft.command = read_command(node.at("command"));
    blank_controls(draft.command);
    if (!node.find("line")) return draft;
    draft.command.topics.clear();
    draft.line = line_for(draft.command.action, node);
    if (draft.line == nullptr) return std::nullopt;
    node.read("open_ended", draft.open_ended);

    for (const json::Node& gap : node.items("gaps")) {
      const Slot* slot = draft.slot(gap.string());
      if (slot == nullptr || slot->field == Slot::Field::actor || text::contains(draft.gaps, slot))
        gap.fail("the grammar line has no such slot");
      draft.gaps.push_back(slot);
    }
    for (const json::Node& doubt : node.items("doubts")) draft.doubts.push_back(read_doubt(doubt, draft));
    return could_be_typed(context_, draft) ? std::optional{draft} : std::nullopt;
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
    bool stands = subject && still_exists(context_, *subject);
    for (const json::Node& choice : node.items("choices")) {
      choice.allow_keys({"label", "id", "draft"});
      const std::optional<Draft> chosen = draft(choice.at("draft"));
      stands = stands && chosen && still_exists(context_, *chosen);
      if (stands)
        question.choices.push_back({typed_text(choice, "label"), *chosen, choice.at("id").string()});
    }
    if (!stands) return std::nullopt;
    question.subject = *subject;
    if (!is_answerable(question)) node.fail("this question does not match its subject and choices");
    if (question.subject.line == nullptr) {
      keep_to_what_could_be_typed(context_, question);
      return question;
    }
    return picks_what_exists(context_, question) && is_what_it_shows(context_, question)
               ? std::optional{question}
               : std::nullopt;
  }

 private:
  /// A later lexicon may word the line differently; any with the same slots will do.
  const Line* line_for(const std::string& name, const json::Node& node) const {
    const lexicon::Action* action = context_.lexicon().action(name);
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
    // Version 1 named a doubt about a way by what its ids were.
    const std::string& name = node.at("slot").string();
    const Slot* slot =
        name == "place" || name == "exit" ? draft.line->slot(Slot::Field::direction) : draft.slot(name);
    match::Doubt doubt{slot, static_cast<std::size_t>(node.at("index").integer(0)), node.at("ids").strings()};
    if (slot == nullptr || doubt.ids.empty() ||
        (!doubt.is_about_a_way() &&
         (slot->type != Slot::Type::thing || doubt.index >= match::ids_in(draft.command, *slot).size()))) {
      node.fail("the command has no such noun");
    }
    return doubt;
  }

  const Context& context_;
};

std::optional<Chain> read_chain(const json::Node& node, const Context& context) {
  node.allow_keys({"line", "actor", "steps", "next"});
  Chain chain{typed_text(node, "line"), {}, node.at("actor").string()};

  for (const json::Node& step : node.items("steps")) chain.steps.push_back(read_step(step, chain.line));
  // Version 1 kept the byte at which the rest of the line started.
  if (const auto next = node.find("next")) {
    Tokens rest = text::tokens_from(chain.line, static_cast<std::size_t>(next->integer(0)));
    const Context in_line{context.lexicon(), context.view, context.settings, context.pronouns, chain.line};
    // A line past the default limit is left whole, for the turn to refuse.
    if (chain.line.size() > context.settings.limits.line_bytes) {
      chain.steps.push_back({std::move(rest)});
    } else if (!rest.empty()) {
      std::ranges::move(plan(in_line, sentence::read(in_line, rest), false), std::back_inserter(chain.steps));
    }
  }
  return chain.steps.empty() ? std::nullopt : std::optional{std::move(chain)};
}

}  // namespace

std::string write_state(const Memory& memory) {
  Json state{{"version", format_version}};
  json::put(state, "it", memory.pronouns.it);
  json::put(state, "them", memory.pronouns.them);
  json::put(state, "him", memory.pronouns.him);
  json::put(state, "her", memory.pronouns.her);
  json::put(state, "talking_to", memory.partner);
  json::put(state, "last_words", memory.last_words);
  if (memory.last_draft) state["last_command"] = draft_json(*memory.last_draft);
  if (memory.question) state["question"] = question_json(*memory.question);
  if (memory.chain) {
    state["chain"] = {{"line", memory.chain->line}, {"actor", memory.chain->actor}};
    for (const Step& step : memory.chain->steps) state["chain"]["steps"].push_back(step_json(step));
  }
  json::put(state, "shown", memory.shown);
  if (!memory.run.ids.empty()) state["run"] = {{"action", memory.run.action}, {"ids", memory.run.ids}};
  if (memory.has_failed) state["failed_words"] = memory.failed_words;
  if (memory.mistake)
    state["mistake"] = {{"before", memory.mistake->before}, {"after", memory.mistake->after}};
  return json::to_line(state);
}

Memory read_state(const json::Node& state, const detail::LexiconData& lexicon, const scene::View& view) {
  const Settings defaults;
  const match::Pronouns none;
  const Context context{lexicon, view, defaults, none, {}};
  state.allow_version(format_version);
  state.allow_keys({"version", "it", "them", "him", "her", "talking_to", "last_words", "last_command",
                    "question", "chain", "mistake", "shown", "run", "failed_words"});
  const StateReader reader{context};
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
  if (const auto chain = state.find("chain")) memory.chain = read_chain(*chain, context);
  for (const auto& [id, label] : state.members("shown")) memory.shown[id] = label.string();
  if (const auto run = state.find("run")) {
    run->allow_keys({"action", "ids"});
    memory.run = {run->at("action").string(), run->at("ids").strings()};
  }
  memory.has_failed = state.find("failed_words").has_value();
  memory.failed_words = typed_text(state, "failed_words");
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
