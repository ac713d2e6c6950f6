#include "shared/facts_file.hpp"

#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "json/document.hpp"

namespace hearken::tools {
namespace {

void require_id(const std::optional<json::Node>& id, const json::Node& facts, const std::string& what) {
  if (!id || id->string().empty()) return;
  const auto table = facts.find(what + 's');
  if (table && table->find(id->string())) return;
  const auto members = facts.members(what + 's');
  std::vector<std::string_view> known;
  known.reserve(members.size());
  for (const auto& member : members) known.emplace_back(member.first);
  id->fail(json::unknown(what, id->string(), known));
}

}  // namespace

nlohmann::json ask_server(Server& server, std::string_view request, Trace* trace) {
  nlohmann::json result = nlohmann::json::parse(server.answer(request, trace));
  if (result.at("kind") != "bad_request") return result;
  const std::string message = result.at("message");
  throw LoadError{"", "", message.substr(message.starts_with("request: ") ? message.find(' ') + 1 : 0)};
}

void check_facts(const json::Node& facts) {
  try {
    Server server{Lexicon::english()};
    ask_server(server, nlohmann::json{{"facts", facts.value()}}.dump());
  } catch (const LoadError& error) {
    const std::string& cause = error.cause();
    facts.fail(cause.substr(
        cause.starts_with("facts") ? cause.find_first_not_of(".: ", cause.find_first_of(".:")) : 0));
  }
  require_id(facts.find("rooms") ? facts.at("here") : facts.find("here"), facts, "room");
  for (const auto& [id, room] : facts.members("rooms")) {
    if (room.is_null()) continue;
    require_id(room.find("light"), facts, "thing");
    for (const json::Node& way : room.items("ways")) {
      require_id(way.find("to"), facts, "room");
      require_id(way.find("obstacle"), facts, "thing");
    }
  }
  for (const auto& [id, thing] : facts.members("things")) {
    if (thing.is_null()) continue;
    for (const json::Node& room : thing.items("rooms")) require_id(room, facts, "room");
    require_id(thing.find("last_seen"), facts, "room");
    require_id(thing.find("hidden_by"), facts, "thing");
    const nlohmann::json& given = thing.value();
    const auto hider = thing.find("hidden_by");
    const bool is_in_play =
        given.value("carried", nlohmann::json{}) == true || (hider && !hider->string().empty());
    if (is_in_play && thing.items("rooms").empty())
      thing.fail(R"(a thing that is carried or hidden needs "rooms" too, or it is out of play)");
    require_id(thing.find("key"), facts, "thing");
  }
}

nlohmann::json read_facts(const std::filesystem::path& file) {
  const json::Document document = json::Document::from_file(file);
  document.root().allow_version(1);
  nlohmann::json facts = document.root().value();
  for (const char* key : {"$schema", "version", "note"}) facts.erase(key);
  check_facts(json::Node{facts, document.root().source(), ""});
  return facts;
}

}  // namespace hearken::tools
