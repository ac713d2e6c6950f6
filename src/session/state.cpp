#include "session/state.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lexicon/notation.hpp"
#include "match/matcher.hpp"
#include "sentence/reader.hpp"
#include "session/command_json.hpp"
#include "session/plan.hpp"
#include "session/soundness.hpp"
#include "session/step_json.hpp"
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
  explicit StateReader(const Context& context) : context_{context}, view_{context.view} {}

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
    if (question.subject.line == nullptr) {
      keep_to_what_could_be_typed(question);
      return question;
    }
    return picks_what_exists(question) && is_what_it_shows(context_, question) ? std::optional{question}
                                                                               : std::nullopt;
  }

 private:
  /// A host's option may stand for any command, which nothing here can vouch for. One that no grammar line
  /// could give comes back as "choose", with its label.
  void keep_to_what_could_be_typed(OpenQuestion& question) const {
    for (std::size_t at = 0; at < question.choices.size(); ++at) {
      Choice& choice = question.choices[at];
      const lexicon::Action* action = context_.lexicon().action(choice.draft.command.action);
      const auto could_give_it = [&](const Line& line) {
        Draft draft{&line, choice.draft.command, {}, {}};
        // The player could have stopped short, as in GIVE PEAR.
        for (const lexicon::Element& element : line.elements) {
          const bool takes_ids = element.is_slot() && (element.slot.type == Slot::Type::thing ||
                                                       element.slot.field == Slot::Field::own);
          if (takes_ids && match::ids_in(draft.command, element.slot).empty())
            draft.gaps.push_back(&element.slot);
        }
        return context_.enables(line) && could_be_typed(context_, draft) &&
               !lost_thing(context_, draft, nullptr);
      };
      const bool is_yes_or_no = question.kind == Question::Kind::confirm;
      if (is_yes_or_no) {
        choice.draft = {.command = {.action = at == 0 ? "yes" : "no"}, .doubts = {}, .gaps = {}};
      } else if (choice.draft.line != nullptr || action == nullptr ||
                 std::ranges::none_of(action->lines, could_give_it)) {
        choice.draft = {.command = {.action = "choose",
                                    .text = choice.label,
                                    .number = static_cast<std::int64_t>(at) + 1},
                        .doubts = {},
                        .gaps = {}};
      }
    }
  }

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

  bool still_exists(const Draft& draft) const {
    const auto exists = [&](const std::string& id) { return view_.find(id).has_value(); };
    const Command& command = draft.command;
    if (draft.line == nullptr)
      return std::ranges::all_of(command.noun, exists) && std::ranges::all_of(command.second, exists) &&
             (command.actor.empty() || exists(command.actor));
    return std::ranges::all_of(match::thing_slots(draft), [&](const Slot* slot) {
      return std::ranges::all_of(match::ids_in(command, *slot), exists);
    });
  }

  /// BOTH and ALL put the choices' own ids into the command.
  bool picks_what_exists(const OpenQuestion& question) const {
    const auto& doubts = question.subject.doubts;
    if (question.kind != Question::Kind::which || doubts.empty() || doubts.front().is_about_a_way())
      return true;
    return std::ranges::all_of(question.choices,
                               [&](const Choice& choice) { return view_.find(choice.id).has_value(); });
  }

  static bool is_answerable(const OpenQuestion& question) {
    const Draft& subject = question.subject;
    if (question.takes_any_text()) return question.choices.empty();
    if (question.kind == Question::Kind::missing) return !subject.gaps.empty();
    if (subject.line == nullptr)
      return question.choices.size() >= (question.kind == Question::Kind::confirm ? 2U : 1U);
    return !question.choices.empty() && (question.kind != Question::Kind::which || !subject.doubts.empty());
  }

  const Context& context_;
  const scene::View& view_;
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
  if (memory.chain) {
    state["chain"] = {{"line", memory.chain->line}, {"actor", memory.chain->actor}};
    for (const Step& step : memory.chain->steps) state["chain"]["steps"].push_back(step_json(step));
  }
  put("shown", memory.shown);
  if (!memory.run.ids.empty()) state["run"] = {{"action", memory.run.action}, {"ids", memory.run.ids}};
  if (memory.has_failed) state["failed_words"] = memory.failed_words;
  if (memory.mistake)
    state["mistake"] = {{"before", memory.mistake->before}, {"after", memory.mistake->after}};
  return to_line(state);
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
