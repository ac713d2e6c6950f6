#include <algorithm>

#include "rules/actions.hpp"

namespace mud {
namespace {

std::string name_of_language(const Realm& realm, const std::string& id) {
  const auto languages = realm.content.script.languages();
  return std::ranges::find(languages, id, &hearken::dialogue::Language::id)->name;
}

void emote(Realm& realm, Player& player, const Command& command) {
  realm.narrate(player, Type::social, "emote", {{"text", command.text}});
}

void list_languages(const Realm& realm, Player& player) {
  for (const auto& language : realm.content.script.languages()) {
    realm.tell(player, Type::info, "language.skill",
               {{"language", language.name},
                {"skill", std::to_string(player.talk.skill(language.id))},
                {"speaking", language.id == player.language ? "yes" : ""}});
  }
}

void choose_language(Realm& realm, Player& player, const Command& command) {
  const auto slot = command.own_slots.find("tongue");
  if (slot == command.own_slots.end()) return list_languages(realm, player);
  const std::string& id = slot->second.front();
  const Arguments arguments{{"language", name_of_language(realm, id)}};
  if (player.talk.skill(id) == 0) return realm.refuse(player, "language.unknown", arguments);
  player.language = id;
  realm.tell(player, Type::info, "language.chosen", arguments);
}

/// TALK TO and ASK, when the script had nobody to answer.
void address_other(Realm& realm, Player& player, const Command& command) {
  if (command.noun.empty() || realm.player(command.noun.front()) == nullptr)
    return handle(realm, player, command);
  realm.refuse(player, "talk.player", {{"target", realm.the(command.noun.front())}});
}

}  // namespace

void speak(Realm& realm, Player& player, const hearken::Speech& speech) {
  using Manner = hearken::Speech::Manner;
  const std::string verb = speech.manner == Manner::say     ? "say"
                           : speech.manner == Manner::shout ? "shout"
                                                            : "whisper";
  const bool is_foreign = player.language != realm.content.life.language;
  const Arguments arguments{{"actor", player.name},
                            {"target", speech.to.empty() ? "" : realm.the(speech.to)},
                            {"language", is_foreign ? name_of_language(realm, player.language) : ""}};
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
  const bool carries = speech.manner == Manner::shout;
  for (Player* listener : carries ? realm.players_in_area_of(player.room) : realm.players_in(player.room)) {
    if (listener == &player) continue;
    const std::string words = is_foreign ? listener->talk.hear(player.language, speech.text) : speech.text;
    send(*listener, version(listener->id() == speech.to && !carries ? ".target" : ".room", words));
  }
}

void gesture(Realm& realm, Player& player, const Command& command, const Social& social) {
  const std::vector<std::string>& objects = command.noun.empty() ? command.second : command.noun;
  const std::string target = objects.empty() || objects.front() == player.id() ? "" : objects.front();
  if (target.empty() && social.at.empty()) return realm.refuse(player, "social.alone");
  realm.narrate(player, Type::social, "social",
                {{"you", social.you}, {"they", social.they}, {"at", social.at}}, target);
}

Actions talking_actions() {
  return {{"emote", emote},           {"language", choose_language},
          {"talk", address_other},    {"ask_about", address_other},
          {"ask_for", address_other}, {"tell_about", address_other}};
}

}  // namespace mud
