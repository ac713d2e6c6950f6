// Scripts and players.
#include <algorithm>

#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "json/document.hpp"
#include "protocol/story_json.hpp"
#include "protocol/story_request.hpp"

using namespace hearken::c;

namespace {

using hearken::dialogue::Host;
using hearken::json::Document;
using hearken::protocol::Tidings;

hearken_script* new_script(const std::vector<Document>& documents, const char* declared) {
  std::vector<hearken::json::Node> files;
  files.reserve(documents.size());
  for (const Document& document : documents) files.push_back(document.root());
  const Document names{declared != nullptr ? declared : "{}", "declared"};
  return new hearken_script{std::make_shared<const hearken::protocol::LoadedScript>(
      hearken::protocol::load_script(files, names.root()))};
}

/// What `act` puts in the tidings, along with the effects that it has.
template <typename Act>
Tidings tidings_of(const hearken_player* player, const hearken_scene* scene, const hearken_facts* facts,
                   Act act) {
  given(player, "player");
  Tidings tidings;
  act(or_blank(facts).value.host(player->script->names, scene != nullptr ? &scene->value : nullptr,
                                 tidings.effects),
      tidings);
  return tidings;
}

hearken::protocol::Event given_event(const char* kind, const char* id) {
  using hearken::protocol::Event;
  const auto known = std::ranges::find(Event::kind_names, given(kind, "kind"));
  if (known == Event::kind_names.end())
    throw BadArgument{"no kind of deed is named \"" + std::string{kind} + '"'};
  return {static_cast<Event::Kind>(known - Event::kind_names.begin()), given(id, "id")};
}

}  // namespace

hearken_script* hearken_script_from_json(const char* json, const char* declared) {
  return guarded(__func__, [&] { return new_script({Document{given(json, "json"), "script"}}, declared); });
}

hearken_script* hearken_script_from_files(const char* const* paths, size_t count, const char* declared) {
  return guarded(__func__, [&] {
    std::vector<Document> documents;
    for (const std::string& path : given(paths, count, "paths"))
      documents.push_back(Document::from_file(given_path(path.c_str())));
    return new_script(documents, declared);
  });
}

void hearken_script_free(hearken_script* script) { delete script; }

hearken_topics* hearken_script_topics(const hearken_script* script) {
  return guarded(__func__, [&] { return new hearken_topics{given(script, "script")->script.topics()}; });
}

hearken_player* hearken_player_new(const hearken_script* script) {
  return guarded(__func__, [&] {
    const auto& loaded = given(script, "script");
    return new hearken_player{hearken::dialogue::Player{loaded->script}, loaded};
  });
}

hearken_player* hearken_player_copy(const hearken_player* player) {
  return guarded(__func__, [&] { return new hearken_player{given(player, "player"), player->script}; });
}

void hearken_player_free(hearken_player* player) { delete player; }

hearken_reply* hearken_player_respond(hearken_player* player, const hearken_result* result,
                                      const hearken_scene* scene, const hearken_facts* facts) {
  return guarded(__func__, [&] {
    return new hearken_reply{tidings_of(player, scene, facts, [&](const Host& host, Tidings& tidings) {
      tidings.reply = player->value.respond(given(result, "result"), host);
    })};
  });
}

hearken_reply* hearken_player_greet(hearken_player* player, const char* id, const hearken_scene* scene,
                                    const hearken_facts* facts) {
  return guarded(__func__, [&] {
    return new hearken_reply{tidings_of(player, scene, facts, [&](const Host& host, Tidings& tidings) {
      tidings.reply = player->value.greet(given(id, "id"), host);
    })};
  });
}

hearken_reply* hearken_player_record(hearken_player* player, const char* kind, const char* id,
                                     const hearken_scene* scene, const hearken_facts* facts) {
  return guarded(__func__, [&] {
    return new hearken_reply{tidings_of(player, scene, facts, [&](const Host& host, Tidings& tidings) {
      tidings.news = given_event(kind, id).record(player->value, host);
    })};
  });
}

bool hearken_player_end_conversation(hearken_player* player) {
  return guarded(__func__, [&] { given(player, "player").end_conversation(); });
}

const char* hearken_player_quest_status(const hearken_player* player, const char* quest) {
  return guarded(__func__, [&] {
    const auto status = given(player, "player").quest_status(given(quest, "quest"));
    return hearken::protocol::status_names.at(static_cast<size_t>(status));
  });
}

char* hearken_player_quest_log(const hearken_player* player, const hearken_scene* scene,
                               const hearken_facts* facts) {
  return guarded(__func__, [&] {
    std::string log;
    tidings_of(player, scene, facts,
               [&](const Host& host, Tidings& /*tidings*/) { log = player->value.quest_log(host); });
    return handed_over(log);
  });
}

char* hearken_player_journal(const hearken_player* player, const hearken_scene* scene,
                             const hearken_facts* facts) {
  return guarded(__func__, [&] {
    const auto look_up = [&](const Host& host, Tidings& tidings) {
      tidings.journal = hearken::protocol::journal_of(player->value, *player->script, host);
    };
    return handed_over(hearken::protocol::tidings_json(tidings_of(player, scene, facts, look_up)));
  });
}

int hearken_player_quest_stage(const hearken_player* player, const char* quest) {
  return guarded(__func__, [&] { return given(player, "player").quest_stage(given(quest, "quest")); });
}

bool hearken_player_remembers(const hearken_player* player, const char* fact) {
  return guarded(__func__, [&] { return given(player, "player").remembers(given(fact, "fact")); });
}

int hearken_player_attitude(const hearken_player* player, const char* character) {
  return guarded(__func__, [&] { return given(player, "player").attitude(given(character, "character")); });
}

int hearken_player_standing(const hearken_player* player, const char* faction) {
  return guarded(__func__, [&] { return given(player, "player").standing(given(faction, "faction")); });
}

int hearken_player_skill(const hearken_player* player, const char* language) {
  return guarded(__func__, [&] { return given(player, "player").skill(given(language, "language")); });
}

bool hearken_player_set_attitude(hearken_player* player, const char* character, int attitude) {
  return guarded(__func__,
                 [&] { given(player, "player").set_attitude(given(character, "character"), attitude); });
}

bool hearken_player_set_standing(hearken_player* player, const char* faction, int standing) {
  return guarded(__func__,
                 [&] { given(player, "player").set_standing(given(faction, "faction"), standing); });
}

bool hearken_player_set_skill(hearken_player* player, const char* language, int skill) {
  return guarded(__func__, [&] { given(player, "player").set_skill(given(language, "language"), skill); });
}

char* hearken_player_hear(const hearken_player* player, const char* language, const char* speech) {
  return guarded(__func__, [&] {
    return handed_over(given(player, "player").hear(given(language, "language"), given(speech, "speech")));
  });
}

char* hearken_garble(const char* language, const char* const* syllables, size_t count, const char* speech,
                     int skill) {
  return guarded(__func__, [&] {
    if (skill < 0 || skill > hearken::dialogue::fluent) throw BadArgument{"skill must be from 0 to 100"};
    const hearken::dialogue::Language tongue{.id = given(language, "language"),
                                             .syllables = given(syllables, count, "syllables")};
    return handed_over(hearken::dialogue::garble(tongue, given(speech, "speech"), skill));
  });
}

char* hearken_player_save(const hearken_player* player) {
  return guarded(__func__, [&] { return handed_over(given(player, "player").save()); });
}

bool hearken_player_restore(hearken_player* player, const char* saved) {
  return guarded(__func__, [&] { given(player, "player").restore(given(saved, "saved")); });
}
