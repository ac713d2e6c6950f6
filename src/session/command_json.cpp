#include "session/command_json.hpp"

#include <nlohmann/json.hpp>

#include "json/writing.hpp"

namespace hearken::session {

void write_command(nlohmann::ordered_json& object, const Command& command) {
  json::put(object, "action", command.action);
  json::put(object, "verb", command.verb);
  json::put(object, "actor", command.actor);
  json::put(object, "noun", command.noun);
  json::put(object, "second", command.second);
  json::put(object, "direction", command.direction);
  json::put(object, "place", command.place);
  json::put(object, "exit", command.exit);
  json::put(object, "text", command.text);
  if (command.number) object["number"] = *command.number;
  json::put(object, "counts", command.counts);
  json::put(object, "topics", command.topics);
  json::put(object, "slots", command.own_slots);
  json::put(object, "fallback", command.fallback);
  json::put(object, "understood", command.understood);
}

Command read_command(const json::Node& node) {
  node.allow_keys({"label", "action", "verb", "actor", "noun", "second", "direction", "place", "exit", "text",
                   "counts", "number", "topics", "slots", "fallback", "understood"});
  Command command;
  node.read("action", command.action);
  node.read("verb", command.verb);
  node.read("actor", command.actor);
  node.read("noun", command.noun);
  node.read("second", command.second);
  node.read("direction", command.direction);
  node.read("place", command.place);
  node.read("exit", command.exit);
  node.read("text", command.text);
  node.read("topics", command.topics);
  node.read("fallback", command.fallback);
  node.read("understood", command.understood);
  using Limits = std::numeric_limits<std::int64_t>;
  if (const auto number = node.find("number")) command.number = number->integer(Limits::min(), Limits::max());
  for (const auto& [id, count] : node.members("counts")) command.counts[id] = count.integer(0, Limits::max());
  for (const auto& [name, values] : node.members("slots")) command.own_slots[name] = values.strings();
  return command;
}

}  // namespace hearken::session
