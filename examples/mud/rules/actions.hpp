#pragma once

#include "rules/realm.hpp"

namespace mud {

using hearken::Command;
using Action = void (*)(Realm& realm, Player& player, const Command& command);
/// By the names of the lexicon's actions. Any other goes to handle().
using Actions = world::ById<Action>;

Actions admin_actions();
Actions fighting_actions();
Actions moving_actions();
Actions status_actions();
Actions talking_actions();

// moving.cpp
void show_room(Realm& realm, Player& player);
/// Puts a player in a room and shows it to them, with no word to anyone else.
void enter_room(Realm& realm, Player& player, const std::string& room);
void take_way(Realm& realm, Player& player, const world::Way& way, const std::string& manner);

// handling.cpp
/// Does what the world model does, for each noun, and tells whoever notices.
void handle(Realm& realm, Player& player, const Command& command);
void give(Realm& realm, Player& player, const Command& command);
void buy(Realm& realm, Player& player, const Command& command);
/// Makes something for a player. It lands at their feet if their hands are full.
void award(Realm& realm, Player& player, const std::string& kind, int count = 1);

// talking.cpp
void speak(Realm& realm, Player& player, const hearken::Speech& speech);
void gesture(Realm& realm, Player& player, const Command& command, const Social& social);

// quests.cpp
/// The game as one player's talk sees it. With nulls, it serves to check the script.
hearken::dialogue::Host dialogue_host(Realm* realm, Player* player);
/// Lets a character of the script answer. False if the line was not for one.
bool converse(Realm& realm, Player& player, const hearken::Result& result);
void end_conversation(Player& player);
void record(Realm& realm, Player& player, const hearken::dialogue::Deed& deed);
void start_tutorial(Realm& realm, Player& player);

// fighting.cpp
void fight_round(Realm& realm);
void gain_experience(Realm& realm, Player& player, int amount);

// upkeep.cpp
/// Fills every spawn that is wanted, or only those whose delay has passed.
enum class Restock { at_once, when_due };
void restock(Realm& realm, Restock when, std::string_view only_kind = {});
/// One tick of all that happens by itself, fights aside.
void upkeep(Realm& realm);

// names.cpp
std::string as_name(std::string_view typed);
Player* player_called(const Realm& realm, std::string_view name);
/// The message that says what is wrong with a name. Empty if a new player may have it.
std::string fault_in_name(const Realm& realm, const std::string& name);

}  // namespace mud
