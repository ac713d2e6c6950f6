#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "hearken/printable.hpp"
#include "protocol/result_json.hpp"
#include "session/command_json.hpp"

using namespace hearken::c;

namespace {

const hearken::Result& result_of(const hearken_result* result) { return or_blank(result).value; }

// A borrowed handle is the address of a part of its result.
const hearken::Command& part(const hearken_command* command) {
  return or_blank(reinterpret_cast<const hearken::Command*>(command));
}
const hearken::Speech& part(const hearken_speech* speech) {
  return or_blank(reinterpret_cast<const hearken::Speech*>(speech));
}
const hearken::Repair& part(const hearken_repair* repair) {
  return or_blank(reinterpret_cast<const hearken::Repair*>(repair));
}

/// A scan, since a look-up would have to allocate its key.
template <typename Value>
const Value& named(const std::map<std::string, Value>& values, const char* name) {
  for (const auto& [key, value] : values) {
    if (key == or_empty(name)) return value;
  }
  return or_blank<Value>(nullptr);
}

const hearken::Message& message_of(const hearken_result* result) {
  const auto& message = result_of(result).message;
  return or_blank(message ? &*message : nullptr);
}

const hearken::Option* option_at(const hearken_result* result, std::size_t index) {
  return element(or_blank(result_of(result).question()).options, index);
}

}  // namespace

char* hearken_printable(const char* typed) {
  return guarded(__func__, [&] { return handed_over(hearken::printable(given(typed, "typed"))); });
}

void hearken_result_free(hearken_result* result) { delete result; }

char* hearken_result_to_json(const hearken_result* result) {
  return guarded(__func__, [&] { return handed_over(hearken::to_json(given(result, "result"))); });
}

hearken_kind hearken_result_kind(const hearken_result* result) {
  return static_cast<hearken_kind>(result_of(result).meaning.index());
}

const char* hearken_result_message(const hearken_result* result) { return message_of(result).text.c_str(); }

const char* hearken_result_message_id(const hearken_result* result) { return message_of(result).id.c_str(); }

const char* hearken_result_message_argument(const hearken_result* result, const char* name) {
  return named(message_of(result).arguments, name).c_str();
}

const hearken_repair* hearken_result_repair(const hearken_result* result, size_t index) {
  return reinterpret_cast<const hearken_repair*>(element(result_of(result).repairs, index));
}

bool hearken_result_more(const hearken_result* result) { return result_of(result).more; }

const char* hearken_result_talking_to(const hearken_result* result) {
  return result_of(result).talking_to.c_str();
}

const hearken_command* hearken_result_command(const hearken_result* result) {
  return borrowed(result_of(result).command());
}

const hearken_speech* hearken_result_speech(const hearken_result* result) {
  return reinterpret_cast<const hearken_speech*>(result_of(result).speech());
}

const char* hearken_result_question(const hearken_result* result) {
  const hearken::Question* question = result_of(result).question();
  if (question == nullptr) return "";
  return hearken::session::question_names[static_cast<std::size_t>(question->kind)].data();
}

const char* hearken_result_option_label(const hearken_result* result, size_t index) {
  const hearken::Option* option = option_at(result, index);
  return option != nullptr ? option->label.c_str() : nullptr;
}

const hearken_command* hearken_result_option_command(const hearken_result* result, size_t index) {
  const hearken::Option* option = option_at(result, index);
  return option != nullptr ? borrowed(&option->command) : nullptr;
}

const char* hearken_result_error(const hearken_result* result) {
  return or_blank(result_of(result).error()).code.c_str();
}

const char* hearken_result_error_noun(const hearken_result* result, size_t index) {
  return text_at(or_blank(result_of(result).error()).noun, index);
}

const char* hearken_command_action(const hearken_command* command) { return part(command).action.c_str(); }

const char* hearken_command_verb(const hearken_command* command) { return part(command).verb.c_str(); }

const char* hearken_command_actor(const hearken_command* command) { return part(command).actor.c_str(); }

const char* hearken_command_noun(const hearken_command* command, size_t index) {
  return text_at(part(command).noun, index);
}

const char* hearken_command_second(const hearken_command* command, size_t index) {
  return text_at(part(command).second, index);
}

const char* hearken_command_direction(const hearken_command* command) {
  return part(command).direction.c_str();
}

const char* hearken_command_place(const hearken_command* command) { return part(command).place.c_str(); }

const char* hearken_command_exit(const hearken_command* command) { return part(command).exit.c_str(); }

int64_t hearken_command_count(const hearken_command* command, const char* id) {
  return named(part(command).counts, id);
}

const char* hearken_command_text(const hearken_command* command) { return part(command).text.c_str(); }

bool hearken_command_has_number(const hearken_command* command) { return part(command).number.has_value(); }

int64_t hearken_command_number(const hearken_command* command) { return part(command).number.value_or(0); }

const char* hearken_command_topic(const hearken_command* command, size_t index) {
  return text_at(part(command).topics, index);
}

const char* hearken_command_slot(const hearken_command* command, const char* name, size_t index) {
  return text_at(named(part(command).own_slots, name), index);
}

const char* hearken_command_fallback(const hearken_command* command) {
  return part(command).fallback.c_str();
}

const char* hearken_command_understood(const hearken_command* command) {
  return part(command).understood.c_str();
}

const char* hearken_speech_text(const hearken_speech* speech) { return part(speech).text.c_str(); }

const char* hearken_speech_to(const hearken_speech* speech) { return part(speech).to.c_str(); }

const char* hearken_speech_manner(const hearken_speech* speech) {
  return speech != nullptr ? hearken::protocol::manner_names[static_cast<std::size_t>(part(speech).manner)]
                           : "";
}

const char* hearken_speech_main_act(const hearken_speech* speech) {
  return part(speech).analysis.act.c_str();
}

const char* hearken_speech_act(const hearken_speech* speech, size_t index) {
  return text_at(part(speech).analysis.acts, index);
}

const char* hearken_speech_tone(const hearken_speech* speech) {
  return speech != nullptr ? to_string(part(speech).analysis.tone).data() : "";
}

double hearken_speech_strength(const hearken_speech* speech) { return part(speech).analysis.strength; }

bool hearken_speech_polite(const hearken_speech* speech) { return part(speech).analysis.polite; }

const char* hearken_speech_keyword(const hearken_speech* speech, size_t index) {
  return text_at(part(speech).analysis.keywords, index);
}

const char* hearken_speech_topic(const hearken_speech* speech, size_t index) {
  return text_at(part(speech).analysis.topics, index);
}

const char* hearken_speech_request(const hearken_speech* speech) {
  return part(speech).analysis.request.c_str();
}

const hearken_command* hearken_speech_order(const hearken_speech* speech) {
  const auto& order = part(speech).order;
  return order ? borrowed(&*order) : nullptr;
}

const char* hearken_repair_stage(const hearken_repair* repair) {
  return repair != nullptr ? to_string(part(repair).stage).data() : "";
}

const char* hearken_repair_from(const hearken_repair* repair) { return part(repair).from.c_str(); }

const char* hearken_repair_to(const hearken_repair* repair) { return part(repair).to.c_str(); }

size_t hearken_repair_begin(const hearken_repair* repair) { return part(repair).begin; }

size_t hearken_repair_end(const hearken_repair* repair) { return part(repair).end; }

void hearken_completions_free(hearken_completions* completions) { delete completions; }

size_t hearken_completions_begin(const hearken_completions* completions) {
  return or_blank(completions).value.begin;
}

const char* hearken_completions_word(const hearken_completions* completions, size_t index) {
  return text_at(or_blank(completions).value.words, index);
}
