#pragma once

#include "realm/realm.hpp"

namespace mud {

using hearken::Command;
using hearken::dialogue::Deed;
using Action = void (*)(Realm& realm, Player& player, const Command& command);
/// By the names of the lexicon's actions.
using Actions = ById<Action>;

Actions admin_actions();
Actions chanting_actions();
Actions door_actions();
Actions fighting_actions();
Actions gear_actions();
Actions handling_actions();
Actions looking_actions();
Actions moving_actions();
Actions party_actions();
Actions status_actions();
Actions talking_actions();
Actions trading_actions();

// commands.cpp
/// Every action that the game has rules for, abilities and socials among them.
Actions all_actions(const Content& content);
/// Parses a line, and carries out each of its commands.
void play_line(Realm& realm, const Actions& actions, Player& player, const std::string& line);
/// Does something to each of a command's nouns that is still there.
void for_each_noun(Realm& realm, const Command& command, const std::function<void(const Thing&)>& deed);
/// Null if the command has none.
const Thing* noun_of(const Realm& realm, const Command& command);
const Thing* second_of(const Realm& realm, const Command& command);
/// The word in the slot `choice`, or else the command's text in small letters.
std::string choice_of(const Command& command);
/// The reply to an action that has no rule for this thing, or no rule at all.
void decline(const Realm& realm, Player& player, const std::string& action, const Thing* thing);

// looking.cpp
void show_room(Realm& realm, Player& player);
/// "a pie and a rat tail (x3)", with a note on what is worn or wielded.
std::string tally(const Realm& realm, const ThingList& things);

// moving.cpp
const hearken::Exit* exit_toward(const Realm& realm, const Player& player, const std::string& direction);
bool is_shut(const Realm& realm, const hearken::Exit& exit);
/// Puts a player in a room and shows it to them, with no word to anyone else.
void enter_room(Realm& realm, Player& player, const std::string& room);
/// Moves a player, and tells both rooms by the message MANNER.leave.
void take_exit(Realm& realm, Player& player, const hearken::Exit& exit, const std::string& manner);

// doors.cpp
/// Opens a door or container, and first unlocks it if the player has the key.
void open_up(Realm& realm, Player& player, const Thing& thing);

// handling.cpp
/// Each is false or empty, after an error, if the answer is no.
bool holds(const Realm& realm, Player& player, const Thing& thing);
bool can_carry(const Realm& realm, Player& player, const Player& carrier, int more);
/// How many of a thing the command means: all of them, unless it says otherwise.
std::optional<int> amount_of(const Realm& realm, Player& player, const Command& command, const Thing& thing,
                             int all);
void take(Realm& realm, Player& player, const Thing& thing, int count);
/// Makes something for a player, even if their hands are full.
void award(Realm& realm, Player& player, const std::string& kind, int count = 1);

// growth.cpp
void gain_experience(Realm& realm, Player& player, int amount);
void learn_skills(Realm& realm, Player& player);
void practise(Realm& realm, Player& player, const Ids& skills);
/// The player has heard some of a language.
void overhear(Realm& realm, Player& player, const std::string& language);
std::string name_of_language(const Realm& realm, const std::string& id);

// battle.cpp
Fighter fighter_of(const Realm& realm, const Thing& creature);
void engage(Realm& realm, const Thing& attacker, const Thing& foe);
/// Takes someone out of every fight. Those who fought them turn to another enemy, or stop.
void disengage(Realm& realm, const Thing& fighter);
/// Strikes one blow and tells of it. The defender may be gone afterwards. True if it hit.
bool attack_once(Realm& realm, const Thing& attacker, const Swing& swing, const Thing& defender);
void fight_round(Realm& realm);

// death.cpp
void defeat(Realm& realm, const Thing& victor, const Thing& loser);

// fighting.cpp
void use_ability(Realm& realm, Player& player, const Command& command);
/// Starts a player's attack. False, after an error, if they may not.
bool start_fight(Realm& realm, Player& player, const Thing& foe);

// chanting.cpp
void chant_verse(Realm& realm, Player& player);

// party.cpp
/// For a player who is leaving the game, or has died.
void break_ties(Realm& realm, Player& player);

// talking.cpp
void speak(Realm& realm, Player& player, hearken::Speech speech);
void gesture(Realm& realm, Player& player, const Command& command);

// quests.cpp
/// The game as one player's talk sees it. With nulls, it serves to check the script.
hearken::dialogue::Host dialogue_host(Realm* realm, Player* player);
/// Each lets a character of the script answer. False if the line was not for one.
bool converse(Realm& realm, Player& player, const Command& command);
bool converse(Realm& realm, Player& player, const hearken::Speech& speech);
void record(Realm& realm, Player& player, const Deed& deed);
void start_quest(Realm& realm, Player& player, const std::string& quest);
void fail_quest(Realm& realm, Player& player, const std::string& quest);
void change_standing(Player& player, const ById<int>& changes);

// upkeep.cpp
/// Fills the spawns whose time has come, and the one that is `summoned` at once.
void restock(Realm& realm, std::string_view summoned = {});
/// One tick of all that happens by itself.
void upkeep(Realm& realm);

// names.cpp
std::string in_small_letters(std::string text);
std::string as_name(std::string_view typed);
/// The first word, and the rest without the blanks around it.
std::pair<std::string, std::string> split_first_word(std::string_view line);
/// The message that says what is wrong with a name. Empty if a newcomer may have it.
std::string fault_in_name(const Content& content, const std::string& name);
/// Whether a word is REGISTER, or near enough that a password may follow it.
bool resembles_register(const std::string& word);

}  // namespace mud
