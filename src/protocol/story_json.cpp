#include "protocol/story_json.hpp"

#include <fmt/format.h>

#include "json/writing.hpp"
#include "protocol/writing.hpp"
#include "session/command_json.hpp"

namespace hearken::protocol {
namespace {

Json json_of(const dialogue::QuestNews& news) {
  Json object{{"kind", news_names.at(static_cast<std::size_t>(news.kind))}, {"quest", news.quest}};
  put(object, "text", news.text);
  return object;
}

Json json_of(const dialogue::Choice& choice) {
  Json object{{"number", choice.number}, {"label", choice.label}};
  put(object, "topic", choice.topic);
  return object;
}

Json json_of(const dialogue::Stack& stack) { return {{"id", stack.id}, {"count", stack.count}}; }

Json json_of(const dialogue::GoalProgress& goal) {
  return {{"text", goal.text}, {"have", goal.have}, {"need", goal.need}};
}

Json json_of(const Effect& effect) {
  Json object{{"name", effect.name}};
  put(object, "argument", effect.argument);
  put(object, "character", effect.character);
  return object;
}

Json json_of(const hints::Hint& hint) {
  Json object{{"rung", rung_names.at(static_cast<std::size_t>(hint.rung))}, {"text", hint.text}};
  put(object, "command", hint.command);
  return object;
}

Json json_of(const hints::Subject& subject) { return {{"id", subject.id}, {"title", subject.title}}; }

Json json_of(const dialogue::QuestEntry& quest);

template <typename Value>
Json list_of(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values) list.push_back(json_of(value));
  return list;
}

Json json_of(const dialogue::QuestEntry& quest) {
  Json object{{"id", quest.id},
              {"title", quest.title},
              {"status", status_names.at(static_cast<std::size_t>(quest.status))},
              {"completions", quest.completions}};
  if (quest.stage > 0) object["stage"] = quest.stage;
  put(object, "text", quest.text);
  put(object, "goals", list_of(quest.goals));
  return object;
}

Json json_of(const dialogue::Reply& reply) {
  Json object{{"character", reply.character}, {"text", reply.text}};
  put(object, "narration", reply.narration);
  put(object, "words", reply.words);
  put(object, "speech", reply.speech);
  put(object, "language", reply.language);
  put(object, "news", list_of(reply.news));
  put(object, "choices", list_of(reply.choices));
  if (reply.order) session::write_command(object["order"], *reply.order);
  put(object, "taken", list_of(reply.taken));
  if (reply.ends) object["ends"] = true;
  return object;
}

Json json_of(const hints::Offer& offer) {
  Json object{{"text", offer.text}};
  if (offer.hint) object["hint"] = json_of(*offer.hint);
  put(object, "given", list_of(offer.given));
  put(object, "instead", list_of(offer.instead));
  return object;
}

Json json_of(const Journal& journal) {
  Json object = Json::object();
  put(object, "quests", list_of(journal.quests));
  put(object, "log", journal.log);
  put(object, "attitudes", journal.attitudes);
  put(object, "states", journal.states);
  put(object, "standing", journal.standing);
  put(object, "skills", journal.skills);
  put(object, "remembered", journal.remembered);
  put(object, "hints", list_of(journal.hints));
  return object;
}

}  // namespace

void write_tidings(Json& object, const Tidings& tidings) {
  if (!tidings.news.empty()) object["news"] = list_of(tidings.news);
  if (tidings.reply) object["reply"] = json_of(*tidings.reply);
  if (!tidings.effects.empty()) object["effects"] = list_of(tidings.effects);
  if (tidings.offer) object["offer"] = json_of(*tidings.offer);
  if (tidings.puzzles) object["puzzles"] = list_of(*tidings.puzzles);
  if (tidings.journal) object["journal"] = json_of(*tidings.journal);
  if (tidings.heard) object["heard"] = *tidings.heard;
}

std::string tidings_json(const Tidings& tidings) {
  Json object = Json::object();
  write_tidings(object, tidings);
  return json::to_line(object);
}

Journal journal_of(const dialogue::Player& player, const LoadedScript& script, const dialogue::Host& host) {
  Journal journal;
  journal.quests = player.quests(host);
  journal.log = player.quest_log(host);
  for (const std::string& id : script.names.characters) {
    journal.attitudes[id] = player.attitude(id);
    journal.states[id] = player.state(id);
  }
  for (const std::string& id : script.names.factions) journal.standing[id] = player.standing(id);
  for (const dialogue::Language& language : script.script.languages())
    journal.skills[language.id] = player.skill(language.id);
  journal.remembered = player.remembered();
  return journal;
}

std::string hints_json(const std::vector<hints::Hint>& history) { return json::to_line(list_of(history)); }

std::vector<hints::Hint> read_hints(const json::Node& list) {
  // Each is compared with all before it.
  constexpr std::size_t most_hints = 10'000;
  const std::vector<std::string_view> rungs{rung_names.begin(), rung_names.end()};
  std::vector<hints::Hint> history;
  for (const json::Node& node : list.items()) {
    if (history.size() == most_hints) node.fail(fmt::format("past the limit of {} hints", most_hints));
    node.allow_keys({"rung", "text", "command"});
    history.push_back({static_cast<hints::Rung>(node.at("rung").one_of(rungs)), node.string("text")});
    node.read("command", history.back().command);
  }
  return history;
}

}  // namespace hearken::protocol
