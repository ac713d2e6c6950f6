#include <algorithm>

#include "world/actions.hpp"

namespace world {
namespace {

/// Opens a door on the way if it can be, or says what prevents the player from passing.
bool can_pass(Turn& turn, const Way& way) {
  const std::string obstacle = turn.obstacle(way);
  if (obstacle.empty()) return true;
  if (obstacle != way.exit.door) return !turn.tell(obstacle, "go.barred");
  handle(turn, {"open", obstacle});
  return turn.obstacle(way).empty();
}

void step(Turn& turn, const std::string& room) {
  turn.me().came_from = turn.here();
  turn.move(turn.player().id, room);
}

/// The only way, or else one that leads from indoors to the open air.
const Way* way_out(const View& view) {
  const Room& room = view.room();
  const auto found = std::ranges::find_if(room.ways, [&](const Way& way) {
    return room.ways.size() == 1 || (!room.outdoors && view.atlas.rooms.at(way.exit.to).outdoors);
  });
  return found == room.ways.end() ? nullptr : &*found;
}

bool go(Turn& turn, const std::string& direction) {
  const Way* way = turn.way(direction);
  if (way == nullptr && direction == "out") {
    way = way_out(turn);
    if (way == nullptr && turn.room().outdoors) return turn.say("go.outdoors");
  }
  if (way == nullptr) return turn.say("go.nowhere") && look_about(turn, {"exits"});
  if (can_pass(turn, *way)) arrive(turn, way->exit.to);
  return true;
}

/// Each room on the way takes a turn.
bool go_to(Turn& turn, const std::string& room) {
  if (room == turn.here()) return turn.say("go.already");
  if (!turn.bearings().contains(room)) return turn.say("go.no_route");
  std::vector<std::string> passed;
  for (const Way* way = turn.way(turn.bearings().at(room)); can_pass(turn, *way);
       way = turn.way(turn.bearings().at(room))) {
    if (way->exit.to == room) {
      if (!passed.empty()) turn.say("go.through", {{"list", turn.list(passed)}});
      arrive(turn, room);
      return true;
    }
    step(turn, way->exit.to);
    passed.push_back(turn.room().name);
    ++turn.me().turns;
  }
  if (!passed.empty()) describe_room(turn);
  return true;
}

/// Whether a thing is scenery that stands for the way, as the stair or the beach does.
bool stands_for(const View& view, const std::string& id, const Way& way) {
  return view.present(id) && std::ranges::count(way.exit.words, view.atlas.things.at(id).entity.label) > 0;
}

/// Goes as if the direction had been typed, so that the story's rules have their say.
bool take_way(Turn& turn, const Way& way) {
  turn.perform({.action = "go", .direction = way.exit.direction});
  return true;
}

bool find(Turn& turn, const std::string& id) {
  if (turn.held(id)) return turn.tell(id, "take.already");
  if (turn.present(id)) return turn.tell(id, "find.here");
  const auto seen = turn.player().seen.find(id);
  if (seen == turn.player().seen.end() || seen->second.empty()) return turn.tell(id, "find.unknown");
  return go_to(turn, seen->second);
}

/// With the gate key in hand, GO TO THE GATE names the key, which is nearer. The gate is what is meant.
const std::string& destination(const View& view, const Act& act) {
  if (!act.is({"approach"}) || !view.held(act.noun)) return act.noun;
  for (const auto& [id, thing] : view.atlas.things) {
    if (thing.key == act.noun) return id;
  }
  return act.noun;
}

}  // namespace

void arrive(Turn& turn, const std::string& room) {
  step(turn, room);
  if (!turn.player().visited.contains(room)) turn.print(turn.own_text(room, "arrival"));
  describe_room(turn);
}

bool walk(Turn& turn, const Act& act) {
  if (act.is({"go"})) {
    const Way* way = turn.way(act.direction);
    const bool far = !act.place.empty() && (way == nullptr || way->exit.to != act.place);
    return far ? go_to(turn, act.place) : go(turn, act.direction);
  }
  if (act.is({"find", "follow", "approach"}) && !act.noun.empty()) {
    for (const Way& way : turn.room().ways) {
      if (stands_for(turn, act.noun, way)) return take_way(turn, way);
    }
    return find(turn, destination(turn, act));
  }
  if (!act.is({"enter", "exit", "climb"})) return false;
  if (act.noun.empty()) return go(turn, act.action == "exit" ? "out" : "in");
  for (const Way& way : turn.room().ways) {
    if (stands_for(turn, act.noun, way) || way.exit.door == act.noun) return take_way(turn, way);
  }
  return false;
}

}  // namespace world
