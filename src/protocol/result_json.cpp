#include "protocol/result_json.hpp"

#include <nlohmann/json.hpp>

#include "hearken/server.hpp"
#include "session/command_json.hpp"

namespace hearken {
namespace protocol {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
void put(Json& object, const char* key, const Value& value) {
  if (!value.empty()) object[key] = value;
}

void write(Json& object, const Nothing& /*none*/) { object["kind"] = "none"; }

void write(Json& object, const Command& command) {
  object["kind"] = "command";
  session::write_command(object, command);
}

void write(Json& object, const Question& question) {
  object["kind"] = "question";
  object["question"] = session::question_names.at(static_cast<std::size_t>(question.kind));
  for (const Option& option : question.options) {
    Json entry{{"label", option.label}};
    session::write_command(entry, option.command);
    object["options"].push_back(std::move(entry));
  }
}

void write(Json& object, const Speech& speech) {
  const Analysis& analysis = speech.analysis;
  object["kind"] = "speech";
  put(object, "text", speech.text);
  put(object, "to", speech.to);
  object["manner"] = manner_names.at(static_cast<std::size_t>(speech.manner));
  put(object, "act", analysis.act);
  put(object, "acts", analysis.acts);
  object["tone"] = to_string(analysis.tone);
  object["strength"] = analysis.strength;
  object["polite"] = analysis.polite;
  put(object, "keywords", analysis.keywords);
  put(object, "topics", analysis.topics);
  if (!speech.order) return;
  // The speech's own text and topics keep their names.
  Command order = *speech.order;
  put(object, "order_text", std::exchange(order.text, {}));
  put(object, "order_topics", std::exchange(order.topics, {}));
  session::write_command(object, order);
}

void write(Json& object, const Error& error) {
  object["kind"] = "error";
  object["error"] = error.code;
  put(object, "noun", error.noun);
}

/// The id and the state are JSON text already. Reading an ordered object takes time by the square of its
/// size.
std::string reply_line(const std::string& id, const Json& object, const std::string& state = {}) {
  std::string line = session::to_line(object);
  if (!id.empty()) line.insert(1, R"("id":)" + id + ',');
  if (!state.empty()) line.insert(line.size() - 1, R"(,"state":)" + state);
  return line;
}

}  // namespace

std::string reply_json(const Reply& reply) {
  const Result& result = reply.result;
  Json object;
  std::visit([&](const auto& meaning) { write(object, meaning); }, result.meaning);
  if (result.message) {
    put(object, "message", result.message->text);
    put(object, "message_id", result.message->id);
    put(object, "message_arguments", result.message->arguments);
  }
  for (const Repair& repair : result.repairs) {
    object["repairs"].push_back({{"stage", to_string(repair.stage)},
                                 {"from", repair.from},
                                 {"to", repair.to},
                                 {"span", Json::array({repair.begin, repair.end})}});
  }
  if (result.more) object["more"] = true;
  put(object, "talking_to", result.talking_to);
  if (reply.completions)
    object["completions"] = {{"begin", reply.completions->begin}, {"words", reply.completions->words}};
  return reply_line(reply.id, object, reply.state);
}

std::string bad_request_json(const std::string& id, const std::string& message) {
  return reply_line(id, {{"kind", "bad_request"}, {"message", message}});
}

}  // namespace protocol

std::string to_json(const Result& result) { return protocol::reply_json({{}, result, {}, {}}); }

}  // namespace hearken
