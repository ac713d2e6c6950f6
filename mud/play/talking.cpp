#include "play/actions.hpp"

namespace mud {
namespace {

using hearken::Speech;

bool is_scripted(const Realm& realm, const Thing* thing) {
  return thing != nullptr && realm.content.script.has_character(thing->kind_id);
}

/// The character who takes up words that are said to nobody. Among players, they keep out of small talk.
std::string likely_hearer(const Realm& realm, const Player& player, const Speech& speech) {
  const std::string& partner = player.talk->talking_to();
  const std::string& act = speech.analysis.act;
  const bool is_answer = !partner.empty() && (act == "yes" || act == "no" || act == "farewell");
  if (speech.analysis.topics.empty() && !is_answer && realm.players_in(player.room()).size() > 1) return {};
  if (realm.things.find(partner) != nullptr) return partner;
  for (const Thing* each : realm.things.contents(player.room(), "person")) {
    if (is_scripted(realm, each)) return each->id;
  }
  return {};
}

void voice(Realm& realm, Player& player, const Speech& speech) {
  const std::string verb = speech.manner == Speech::Manner::say     ? "say"
                           : speech.manner == Speech::Manner::shout ? "shout"
                                                                    : "whisper";
  const std::string& language = player.sheet->language;
  const bool is_foreign = language != realm.content.start.language;
  const Thing* target = realm.things.find(speech.to);
  const Arguments arguments{{"actor", player.name},
                            {"target", target != nullptr ? target->the() : ""},
                            {"language", is_foreign ? name_of_language(realm, language) : ""}};
  // Most of a crowd hears the same, so each version is worded once.
  std::map<std::pair<std::string, std::string>, Message> versions;
  const auto version = [&](const char* role, const std::string& words) -> const Message& {
    const auto [entry, is_new] = versions.try_emplace({role, words});
    if (is_new) {
      Arguments heard = arguments;
      heard["words"] = words;
      entry->second = {Type::social, realm.text(verb + role, std::move(heard))};
    }
    return entry->second;
  };

  send(player, version("", speech.text));
  const bool carries = speech.manner == Speech::Manner::shout;
  for (Player* listener :
       carries ? realm.players_in_zone_of(player.room()) : realm.players_in(player.room())) {
    if (listener == &player) continue;
    const bool is_target = listener->body == target && !carries;
    const std::string words = is_foreign ? listener->talk->hear(language, speech.text) : speech.text;
    send(*listener, version(is_target ? ".target" : ".room", words));
    if (is_foreign && (is_target || speech.manner != Speech::Manner::whisper))
      overhear(realm, *listener, language);
  }
}

void tell_player(const Realm& realm, Player& player, Player& other, const std::string& words) {
  if (&other == &player) return realm.refuse(player, "tell.self");
  if (words.empty()) return realm.refuse(player, "tell.what", {{"target", other.name}});
  const Arguments arguments{{"actor", player.name}, {"target", other.name}, {"words", words}};
  realm.tell(player, Type::social, "tell", arguments);
  realm.tell(other, Type::social, "tell.target", arguments);
  other.last_teller = player.name;
}

/// A player must be named in full, so that private words never go to a near miss.
void tell(Realm& realm, Player& player, const Command& command) {
  auto [name, words] = split_first_word(command.text);
  if (name.ends_with(',') || name.ends_with(':')) name.pop_back();
  if (Player* other = realm.player_called(as_name(name))) return tell_player(realm, player, *other, words);
  hearken::Session aside{realm.content.lexicon, player.session.settings()};
  const hearken::Result result = aside.parse("whisper " + command.text, player.scene);
  if (const Speech* speech = result.speech();
      speech != nullptr && is_scripted(realm, realm.things.find(speech->to)))
    return speak(realm, player, *speech);
  realm.refuse(player, "tell.absent", {{"target", as_name(name)}});
}

void reply(Realm& realm, Player& player, const Command& command) {
  if (player.last_teller.empty()) return realm.refuse(player, "reply.nobody");
  Player* other = realm.player_called(player.last_teller);
  if (other == nullptr) return realm.refuse(player, "tell.absent", {{"target", player.last_teller}});
  tell_player(realm, player, *other, command.text);
}

void chat(Realm& realm, Player& player, const Command& command) {
  if (const std::string choice = choice_of(command); choice == "on" || choice == "off") {
    player.sheet.edit().hears_chat = choice == "on";
    return realm.tell(player, Type::system, "chat." + choice);
  }
  if (!player.sheet->hears_chat) return realm.refuse(player, "chat.off");
  const Message message{Type::social,
                        realm.text("chat.line", {{"actor", player.name}, {"words", command.text}})};
  for (const auto& [name, each] : realm.players) {
    if (each->sheet->hears_chat) send(*each, message);
  }
}

void emote(Realm& realm, Player& player, const Command& command) {
  realm.narrate(*player.body, Type::social, "emote", {{"text", command.text}});
}

void choose_language(Realm& realm, Player& player, const Command& command) {
  const std::string id = choice_of(command);
  if (id.empty()) {
    for (const auto& language : realm.content.script.languages()) {
      realm.tell(player, Type::info, "language.skill",
                 {{"language", language.name},
                  {"skill", std::to_string(player.talk->skill(language.id))},
                  {"speaking", flag(language.id == player.sheet->language)}});
    }
    return;
  }
  const Arguments arguments{{"language", name_of_language(realm, id)}};
  if (player.talk->skill(id) == 0) return realm.refuse(player, "language.unknown", arguments);
  player.sheet.edit().language = id;
  realm.tell(player, Type::info, "language.chosen", arguments);
}

/// TALK TO and ASK, when the script had nobody to answer.
void address_other(Realm& realm, Player& player, const Command& command) {
  const Thing* other = noun_of(realm, command);
  if (other == nullptr || other->player == nullptr) return decline(realm, player, "talk", other);
  realm.refuse(player, "talk.player", {{"target", other->the()}});
}

}  // namespace

void speak(Realm& realm, Player& player, Speech speech) {
  voice(realm, player, speech);
  if (speech.to.empty() && speech.manner == Speech::Manner::say)
    speech.to = likely_hearer(realm, player, speech);
  if (!speech.to.empty()) converse(realm, player, speech);
}

void gesture(Realm& realm, Player& player, const Command& command) {
  const Social& social = realm.content.socials.at(command.action);
  const Thing* target = command.noun.empty() ? second_of(realm, command) : noun_of(realm, command);
  if (target == player.body) target = nullptr;
  if (target == nullptr && social.at.empty()) return realm.refuse(player, "social.alone");
  realm.narrate(*player.body, Type::social, "social",
                {{"you", social.you}, {"they", social.they}, {"at", social.at}}, target);
}

Actions talking_actions() {
  return {{"tell", tell},
          {"reply", reply},
          {"chat", chat},
          {"emote", emote},
          {"language", choose_language},
          {"talk", address_other},
          {"ask_about", address_other},
          {"ask_for", address_other}};
}

}  // namespace mud
