#include "protocol/result_json.hpp"

#include "hearken/server.hpp"
#include "json/writing.hpp"
#include "protocol/story_json.hpp"
#include "protocol/writing.hpp"
#include "session/command_json.hpp"

namespace hearken {
namespace protocol {
namespace {

void write(Json& object, const Analysis& analysis) {
  put(object, "act", analysis.act);
  put(object, "acts", analysis.acts);
  object["tone"] = to_string(analysis.tone);
  object["strength"] = analysis.strength;
  object["polite"] = analysis.polite;
  put(object, "keywords", analysis.keywords);
  put(object, "topics", analysis.topics);
}

void write(Json& object, const Spelling& spelling) {
  object["advice"] = advice_names.at(static_cast<std::size_t>(spelling.advice));
  for (const auto& [text, confidence] : spelling.suggestions)
    object["suggestions"].push_back({{"text", text}, {"confidence", confidence}});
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
  object["kind"] = "speech";
  put(object, "text", speech.text);
  put(object, "to", speech.to);
  object["manner"] = manner_names.at(static_cast<std::size_t>(speech.manner));
  write(object, speech.analysis);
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

/// The id is JSON text already. Reading an ordered object takes time by the square of its size.
std::string reply_line(const std::string& id, const Json& object) {
  std::string line = json::to_line(object);
  if (!id.empty()) line.insert(1, R"("id":)" + id + ',');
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
  if (reply.spelling) write(object["spelling"], *reply.spelling);
  if (reply.analysis) {
    write(object["analysis"], *reply.analysis);
    put(object["analysis"], "request", reply.analysis->request);
  }
  write_tidings(object, reply.tidings);
  std::string line = reply_line(reply.id, object);
  append_member(line, "state", reply.state);
  append_member(line, "progress", reply.progress);
  return line;
}

std::string bad_request_json(const std::string& id, const std::string& message) {
  return reply_line(id, {{"kind", "bad_request"}, {"message", message}});
}

}  // namespace protocol

std::string to_json(const Result& result) { return protocol::reply_json({.result = result}); }

}  // namespace hearken
