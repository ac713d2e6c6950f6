#include "play/actions.hpp"

namespace mud {
namespace {

/// Past this, a room lists a number instead of names.
constexpr std::size_t most_players_listed = 12;

std::string presence(const Realm& realm, const Player& viewer, const Thing& thing) {
  const Thing* foe = realm.foe_of(thing);
  std::string own = thing.says("present");
  if (!own.empty() && foe == nullptr && !thing.is("resting")) return own;
  return realm.text("here", {{"noun", thing.a()},
                             {"resting", flag(thing.is("resting"))},
                             {"chanting", flag(thing.player != nullptr && !thing.player->chant.empty())},
                             {"fighting", flag(foe != nullptr)},
                             {"foe", foe != nullptr && foe != viewer.body ? foe->the() : ""}});
}

std::string things_here(const Realm& realm, const Player& player) {
  std::vector<std::string> standing;
  ThingList loose;
  ThingList others;
  for (const Thing* thing : realm.things.contents(player.room())) {
    if (thing->player != nullptr) {
      if (thing != player.body) others.push_back(thing);
    } else if (thing->is_portable() || thing->kind_id == corpse_kind) {
      loose.push_back(thing);
    } else if (!thing->is("scenery")) {
      standing.push_back(presence(realm, player, *thing));
    }
  }
  std::string lines;
  for (const std::string& line : stacked(standing)) add_line(lines, line);
  if (!loose.empty()) add_line(lines, realm.text("contents.room", {{"list", tally(realm, loose)}}));
  if (others.size() > most_players_listed) {
    add_line(lines, realm.text("here.crowd", {{"count", std::to_string(others.size())}}));
  } else {
    for (const Thing* other : others) add_line(lines, presence(realm, player, *other));
  }
  return lines;
}

void look(Realm& realm, Player& player, const Command& command) {
  if (command.direction.empty()) return show_room(realm, player);
  const hearken::Exit* exit = exit_toward(realm, player, command.direction);
  if (exit == nullptr) return realm.tell(player, Type::info, "look.nowhere");
  if (is_shut(realm, *exit))
    return realm.tell(player, Type::info, "look.blocked", {{"noun", realm.things.at(exit->door).the()}});
  ThingList seen = realm.things.contents(exit->to, "creature");
  seen.resize(std::min(seen.size(), most_players_listed));
  realm.tell(player, Type::info, "look.toward",
             {{"room", realm.content.rooms.at(exit->to).title}, {"list", tally(realm, seen)}});
}

void list_exits(Realm& realm, Player& player, const Command& /*command*/) {
  std::string lines;
  for (const hearken::Exit& exit : realm.content.rooms.at(player.room()).exits) {
    const bool is_known = player.sheet->visited.contains(exit.to);
    add_line(lines, realm.text("exits.way",
                               {{"direction", exit.direction},
                                {"room", is_known ? realm.content.rooms.at(exit.to).title : ""},
                                {"door", is_shut(realm, exit) ? realm.things.at(exit.door).the() : ""}}));
  }
  send(player, {Type::info, lines.empty() ? realm.text("here.ways") : lines});
}

/// Empty for a thing that holds nothing by nature.
std::string contents_of(const Realm& realm, const Thing& thing) {
  if (thing.is("closed") && !thing.is("transparent"))
    return realm.text(thing.is("locked") ? "is.locked" : "is.closed", {{"noun", thing.the()}});
  if (!thing.is("container") && !thing.is("supporter")) return {};
  return realm.text(thing.is("container") ? "contents.in" : "contents.on",
                    {{"noun", thing.the()}, {"list", tally(realm, realm.things.contents(thing.id))}});
}

std::string worth_of(const Realm& realm, const Kind& kind) {
  std::string lines;
  if (kind.weapon) {
    add_line(lines, realm.text("examine.weapon", {{"skill", realm.rules.skills.at(kind.weapon->skill).name},
                                                  {"damage", std::to_string(kind.weapon->damage)}}));
  }
  if (kind.armour > 0) {
    add_line(lines,
             realm.text("examine.armour", {{"armour", std::to_string(kind.armour)},
                                           {"list", list_of({kind.covers.begin(), kind.covers.end()})}}));
  }
  if (kind.defence > 0)
    add_line(lines, realm.text("examine.defence", {{"defence", std::to_string(kind.defence)}}));
  if (kind.shield > 0)
    add_line(lines, realm.text("examine.shield", {{"damage", std::to_string(kind.shield)}}));
  return lines;
}

/// A good eye tells the difference in levels to a step. A poor one tells only which way it lies.
void compare_levels(Realm& realm, Player& player, const Thing& other) {
  Fighter observer = fighter_of(realm, *player.body);
  const int difference = realm.level(other) - observer.level;
  const bool is_sure = passes(realm.dice, observer, "observation");
  const std::size_t step = step_of(is_sure ? difference : std::clamp(difference, -1, 1));
  realm.tell(player, Type::info, (is_sure ? "consider." : "consider.unsure.") + std::to_string(step),
             {{"target", other.the()}, {"level", std::to_string(realm.level(other))}});
  practise(realm, player, observer.used);
}

void examine_creature(Realm& realm, Player& player, const Thing& creature) {
  ThingList gear = realm.things.contents(creature.id);
  std::erase_if(gear, [](const Thing* each) { return !each->is_equipped(); });
  const std::string own_class =
      creature.player != nullptr ? class_of(realm.rules, *creature.player->sheet).name : "";
  const Arguments arguments{{"words", creature.says("examine")}, {"class", own_class},
                            {"hurt", flag(creature.wounds > 0)}, {"resting", flag(creature.is("resting"))},
                            {"list", tally(realm, gear)},        {"target", creature.the()}};
  realm.tell(player, Type::info, "examine.creature", arguments);
  if (&creature == player.body) return;
  if (creature.player != nullptr) realm.narrate(*player.body, Type::info, "examine.player", {}, &creature);
  compare_levels(realm, player, creature);
}

void examine_one(Realm& realm, Player& player, const Thing& thing) {
  if (thing.is("creature")) return examine_creature(realm, player, thing);
  std::string lines = thing.says("examine");
  add_line(lines, worth_of(realm, *thing.kind));
  if (thing.is("ware")) {
    add_line(lines, realm.text("examine.price", {{"price", std::to_string(thing.kind->price)}}));
  } else {
    add_line(lines, contents_of(realm, thing));
  }
  if (!realm.things.contents(thing.id, "concealed").empty()) add_line(lines, realm.text("search.worthwhile"));
  send(player, {Type::info, lines.empty() ? realm.text("examine.plain", {{"noun", thing.the()}}) : lines});
}

void examine(Realm& realm, Player& player, const Command& command) {
  if (noun_of(realm, command) == nullptr) return show_room(realm, player);
  for_each_noun(realm, command, [&](const Thing& each) { examine_one(realm, player, each); });
}

void consider(Realm& realm, Player& player, const Command& command) {
  const Thing* other = noun_of(realm, command);
  if (other == nullptr || !other->is("creature") || other == player.body)
    return examine(realm, player, command);
  compare_levels(realm, player, *other);
}

void look_in(Realm& realm, Player& player, const Command& command) {
  const Thing* thing = noun_of(realm, command);
  const std::string inside = thing != nullptr ? contents_of(realm, *thing) : "";
  inside.empty() ? examine(realm, player, command) : send(player, {Type::info, inside});
}

void search(Realm& realm, Player& player, const Command& command) {
  const Thing* thing = noun_of(realm, command);
  if (thing == nullptr || thing->is("creature") || !contents_of(realm, *thing).empty()) {
    if (thing == nullptr || !thing->is("hiding_place") || thing->is("closed"))
      return look_in(realm, player, command);
  }
  const ThingList hoard = realm.things.contents(thing->id, "concealed");
  if (hoard.empty()) return realm.tell(player, Type::info, "search.nothing", {{"noun", thing->the()}});
  realm.narrate(*player.body, Type::info, "search.found",
                {{"noun", thing->the()}, {"list", tally(realm, hoard)}});
  for (const Thing* each : hoard) take(realm, player, *each, each->count);
}

void read(Realm& realm, Player& player, const Command& command) {
  const Thing* book = noun_of(realm, command);
  if (book == nullptr || (book->says("read").empty() && book->kind->teaches.empty()))
    return examine(realm, player, command);
  if (book->is("ware"))
    return realm.refuse(player, "take.ware", {{"owner", realm.things.at(book->holder).the()}});
  send(player, {Type::info, book->says(book->says("read").empty() ? "examine" : "read")});
  if (book->kind->teaches.empty() || !player.sheet.edit().studied.insert(book->kind_id).second) return;
  for (const auto& [language, gain] : book->kind->teaches)
    player.talk.edit().set_skill(language, player.talk->skill(language) + gain);
  send(player, {Type::quest, book->says("learnt")});
}

void inventory(Realm& realm, Player& player, const Command& /*command*/) {
  realm.tell(player, Type::info, "inventory", {{"list", tally(realm, realm.things.contents(player.id()))}});
}

/// For a sense, where the room or thing has no words of its own.
void notice_nothing(Realm& realm, Player& player, const Command& command) {
  realm.tell(player, Type::info, "nothing." + command.action);
}

}  // namespace

std::string tally(const Realm& realm, const ThingList& things) {
  std::vector<std::string> names;
  for (const Thing* thing : things) {
    std::string& name = names.emplace_back(thing->a());
    for (const char* place : {"worn", "main_hand", "off_hand"}) {
      if (thing->is(place)) name = realm.phrase(std::string{"note."} + place, {{"noun", name}});
    }
  }
  return list_of(stacked(names));
}

void show_room(Realm& realm, Player& player) {
  const Room& room = realm.content.rooms.at(player.room());
  std::vector<std::string> ways;
  ways.reserve(room.exits.size());
  for (const hearken::Exit& exit : room.exits)
    ways.push_back(
        realm.phrase("here.way", {{"direction", exit.direction}, {"shut", flag(is_shut(realm, exit))}}));
  std::string lines = room.says.at("description");
  add_line(lines, realm.text("here.ways", {{"list", list_of(ways)}}));
  add_line(lines, things_here(realm, player));
  send(player, {Type::room, room.title});
  send(player, {Type::info, lines});
}

Actions looking_actions() {
  return {{"look", look},
          {"exits", list_exits},
          {"examine", examine},
          {"consider", consider},
          {"look_in", look_in},
          {"search", search},
          {"look_under", search},
          {"look_behind", search},
          {"read", read},
          {"consult", read},
          {"inventory", inventory},
          {"listen", notice_nothing},
          {"smell", notice_nothing},
          {"wait", notice_nothing}};
}

}  // namespace mud
