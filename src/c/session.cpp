#include <algorithm>

#include "c/boundary.hpp"
#include "json/document.hpp"
#include "lexicon/lexicon_data.hpp"
#include "protocol/request.hpp"
#include "session/follow.hpp"

using namespace hearken::c;

namespace {

/// Checks both handles, and that they belong together.
const hearken::Scene& scene_for(const hearken_session* session, const hearken_scene* scene) {
  const auto& data = hearken::detail::Access::data(given(session, "session"));
  if (!hearken::session::belongs_with(data, given(scene, "scene")))
    throw BadArgument{"the session and the scene are from different lexicons"};
  return scene->value;
}

bool zero_or_one(int value) {
  if (value != 0 && value != 1) throw BadArgument{"value must be 0 or 1"};
  return value == 1;
}

std::size_t positive(int value) {
  if (value < 1) throw BadArgument{"value must be at least 1"};
  return static_cast<std::size_t>(value);
}

void change(hearken::Settings& settings, hearken_setting setting, int value) {
  switch (setting) {
    case HEARKEN_TAKE_FIRST:
      settings.take_first = zero_or_one(value);
      break;
    case HEARKEN_COUNT_FROM:
      settings.count_from = zero_or_one(value) ? 1 : 0;
      break;
    case HEARKEN_LINE_BYTES:
      settings.limits.line_bytes = positive(value);
      break;
    case HEARKEN_COMMAND_WORDS:
      settings.limits.command_words = positive(value);
      break;
    case HEARKEN_SPEECH_WORDS:
      settings.limits.speech_words = positive(value);
      break;
    case HEARKEN_NAME_PREFIXES:
      settings.name_prefixes = zero_or_one(value);
      break;
    case HEARKEN_SPEEDWALKS:
      settings.speedwalks = zero_or_one(value);
      break;
    case HEARKEN_CONVERSATION:
      settings.conversation = zero_or_one(value);
      break;
    case HEARKEN_HEARER_FIRST:
      settings.hearer_first = zero_or_one(value);
      break;
    case HEARKEN_WHOLE_SAY:
      settings.whole_say = zero_or_one(value);
      break;
    case HEARKEN_EXACT_PEOPLE:
      settings.exact_people = zero_or_one(value);
      break;
    default:
      throw BadArgument{"setting is not a hearken_setting"};
  }
}

}  // namespace

hearken_session* hearken_session_new(const hearken_lexicon* lexicon) {
  return guarded(__func__, [&] { return new hearken_session{hearken::Session{given(lexicon, "lexicon")}}; });
}

hearken_session* hearken_session_copy(const hearken_session* session) {
  return guarded(__func__, [&] { return new hearken_session{given(session, "session")}; });
}

void hearken_session_free(hearken_session* session) { delete session; }

hearken_result* hearken_session_parse(hearken_session* session, const char* input,
                                      const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    return new hearken_result{session->value.parse(given(input, "input"), view)};
  });
}

hearken_result* hearken_session_next(hearken_session* session, const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    return new hearken_result{session->value.next(view)};
  });
}

hearken_completions* hearken_session_complete(const hearken_session* session, const char* partial,
                                              const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    return new hearken_completions{session->value.complete(given(partial, "partial"), view)};
  });
}

bool hearken_session_mention(hearken_session* session, const char* const* ids, size_t count,
                             const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    session->value.mention(given(ids, count, "ids"), view);
  });
}

hearken_result* hearken_session_ask(hearken_session* session, const char* prompt, const char* const* labels,
                                    size_t count) {
  return guarded(__func__, [&] {
    std::vector<hearken::Option> options;
    for (std::string& label : given(labels, count, "labels")) options.push_back({std::move(label)});
    return new hearken_result{given(session, "session").ask(given(prompt, "prompt"), std::move(options))};
  });
}

hearken_result* hearken_session_confirm(hearken_session* session, const char* prompt) {
  return guarded(__func__, [&] {
    return new hearken_result{given(session, "session").confirm(given(prompt, "prompt"))};
  });
}

hearken_result* hearken_session_ask_text(hearken_session* session, const char* prompt) {
  return guarded(__func__, [&] {
    return new hearken_result{given(session, "session").ask_text(given(prompt, "prompt"))};
  });
}

hearken_result* hearken_session_ask_json(hearken_session* session, const char* json) {
  return guarded(__func__, [&] {
    hearken::Session& asker = given(session, "session");
    const hearken::json::Document document{given(json, "json"), "ask"};
    return new hearken_result{hearken::protocol::read_question(document.root()).put_to(asker)};
  });
}

bool hearken_session_start_conversation(hearken_session* session, const char* partner) {
  return guarded(__func__, [&] { given(session, "session").start_conversation(given(partner, "partner")); });
}

bool hearken_session_end_conversation(hearken_session* session) {
  return guarded(__func__, [&] { given(session, "session").end_conversation(); });
}

const char* hearken_session_talking_to(const hearken_session* session) {
  return guarded(__func__, [&] { return given(session, "session").talking_to().c_str(); });
}

bool hearken_session_reset(hearken_session* session) {
  return guarded(__func__, [&] { given(session, "session").reset(); });
}

char* hearken_session_save(const hearken_session* session) {
  return guarded(__func__, [&] { return handed_over(given(session, "session").save()); });
}

bool hearken_session_restore(hearken_session* session, const char* state, const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    session->value.restore(given(state, "state"), view);
  });
}

bool hearken_session_set(hearken_session* session, hearken_setting setting, int value) {
  return guarded(__func__, [&] { change(given(session, "session").settings(), setting, value); });
}

bool hearken_session_set_preset(hearken_session* session, const char* preset) {
  return guarded(__func__, [&] {
    const std::string_view name = given(preset, "preset");
    if (name != "mud" && name != "default") throw BadArgument{R"(preset must be "mud" or "default")"};
    hearken::protocol::take_habits(given(session, "session").settings(),
                                   name == "mud" ? hearken::Settings::mud() : hearken::Settings{});
  });
}

bool hearken_session_set_alias(hearken_session* session, const char* word, const char* meaning) {
  return guarded(__func__, [&] {
    hearken::protocol::set_alias(given(session, "session").settings(), given(word, "word"),
                                 given(meaning, "meaning"));
  });
}

bool hearken_session_add_layer(hearken_session* session, const char* json, const hearken_scene* scene) {
  return guarded(__func__, [&] {
    const hearken::Scene& view = scene_for(session, scene);
    session->value.add_layer(given(json, "json"), view);
  });
}

bool hearken_session_set_stage(hearken_session* session, const char* stage, bool on) {
  return guarded(__func__, [&] {
    std::vector<hearken::Stage>& without = given(session, "session").settings().without;
    const std::optional<hearken::Stage> known = hearken::stage_named(given(stage, "stage"));
    if (!known) throw BadArgument{"no stage is named \"" + std::string{stage} + '"'};
    std::erase(without, *known);
    if (!on) without.push_back(*known);
  });
}

bool hearken_session_set_prefer(hearken_session* session, hearken_prefer prefer, void* data) {
  return guarded(__func__, [&] {
    auto& callback = given(session, "session").settings().prefer;
    if (prefer == nullptr) {
      callback = nullptr;
      return;
    }
    callback = [=](std::string_view action, std::string_view slot, const hearken::Entity& entity) {
      return prefer(data, std::string{action}.c_str(), std::string{slot}.c_str(), entity.id.c_str());
    };
  });
}
