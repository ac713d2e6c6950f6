#include "world/actions.hpp"

namespace world {
namespace {

std::string list_of(const View& view, const std::vector<std::string>& ids) {
  std::vector<std::string> names;
  for (const std::string& id : ids) {
    if (view.is(id, "scenery") || id == view.player().id) continue;
    const char* note = view.is(id, "worn") ? "note.worn" : view.is(id, "on") ? "note.lit" : nullptr;
    names.push_back(note != nullptr ? view.text(note, {{"noun", view.a(id)}}) : view.a(id));
  }
  return view.list(names);
}

std::string concealed_in(const View& view, const std::string& id) {
  for (const auto& [each, thing] : view.state()) {
    if (thing.holder == id && thing.traits.contains("concealed")) return each;
  }
  return {};
}

bool examine(Turn& turn, const Act& act) {
  const std::string& id = act.noun;
  const std::string own = turn.own_text(id, act.action);
  turn.print(own.empty() ? turn.own_text(id, "examine") : own);
  turn.me().tried.insert("examine " + id);
  for (const std::string& other : turn.atlas.things.at(id).mentions) turn.me().seen.try_emplace(other);
  if (turn.is(id, "door")) turn.tell(id, turn.is(id, "closed") ? "is.closed" : "is.open");
  if (!concealed_in(turn, id).empty()) turn.tell(id, "search.worthwhile");
  if (id != turn.player().id) describe_contents(turn, id);
  return true;
}

bool search(Turn& turn, const Act& act) {
  const std::string& id = act.noun;
  if (const std::string found = concealed_in(turn, id); !found.empty()) {
    turn.move(found, turn.player().id);
    return turn.tell(id, "search.found", {{"found", turn.a(found)}});
  }
  if (turn.is(id, "hiding_place") && act.action != "look_in") return turn.tell(id, "search.nothing");
  if (!act.is({"search", "look_in"}) || !turn.own_text(id, act.action).empty()) return false;
  if (turn.is(id, "hiding_place")) return turn.tell(id, "search.nothing");
  if (!turn.is(id, "container") && !turn.is(id, "supporter")) return examine(turn, {"examine", id});
  if (turn.is(id, "closed")) return turn.tell(id, "is.closed");
  return describe_contents(turn, id) || turn.tell(id, "is.empty");
}

bool look_toward(Turn& turn, const std::string& direction) {
  const Way* way = turn.way(direction);
  if (way == nullptr)
    return turn.print(turn.own_text(turn.here(), "go" + direction)) || turn.say("look.nowhere");
  if (const std::string obstacle = turn.obstacle(*way); !obstacle.empty())
    return turn.tell(obstacle, "look.blocked");
  if (!turn.lit(way->exit.to)) return turn.say("look.dark");
  return turn.say("look.toward", {{"room", turn.atlas.rooms.at(way->exit.to).name}});
}

bool list_exits(Turn& turn) {
  std::vector<std::string> ways;
  for (const Way& way : turn.room().ways) {
    const bool known = turn.player().visited.contains(way.exit.to);
    const std::string obstacle = turn.obstacle(way);
    ways.push_back(turn.text("exits.way", {{"direction", way.exit.direction},
                                           {"room", known ? turn.atlas.rooms.at(way.exit.to).name : ""},
                                           {"obstacle", obstacle.empty() ? "" : turn.the(obstacle)}}));
  }
  return turn.say("exits", {{"list", turn.list(ways)}});
}

}  // namespace

bool describe_contents(Turn& turn, const std::string& id) {
  if (turn.is(id, "closed") && !turn.is(id, "transparent")) return false;
  const std::string list = list_of(turn, turn.contents(id));
  const char* key = turn.is(id, "person")      ? "contents.held"
                    : turn.is(id, "container") ? "contents.in"
                                               : "contents.on";
  return !list.empty() && turn.tell(id, key, {{"list", list}});
}

void describe_room(Turn& turn) {
  if (!turn.lit(turn.here())) {
    turn.print(turn.text("dark.title"), Passage::Voice::heading);
    if (!turn.print(turn.own_text(turn.here(), "dark"))) turn.say("dark");
    return;
  }
  turn.print(turn.room().title, Passage::Voice::heading);
  turn.print(turn.own_text(turn.here(), "description"));
  std::vector<std::string> loose;
  for (const std::string& id : turn.contents(turn.here())) {
    if (id == turn.player().id) continue;
    if (!turn.print(turn.own_text(id, "present"))) loose.push_back(id);
    describe_contents(turn, id);
  }
  if (const std::string list = list_of(turn, loose); !list.empty())
    turn.say("contents.room", {{"list", list}});
}

bool look_about(Turn& turn, const Act& act) {
  if (act.is({"look"})) {
    if (!act.direction.empty()) return look_toward(turn, act.direction);
    describe_room(turn);
    return true;
  }
  if (act.is({"exits"})) return list_exits(turn);
  if (act.is({"inventory"}))
    return turn.say("inventory", {{"list", list_of(turn, turn.contents(turn.player().id))}});
  if (act.noun.empty()) return false;
  if (act.is({"examine", "read", "consult"})) return examine(turn, act);
  const bool rummages = act.is({"open", "empty", "lift", "push", "pull", "shake", "turn", "touch"});
  if (rummages && turn.is(act.noun, "hiding_place")) return search(turn, act);
  return act.is({"search", "look_in", "look_under", "look_behind"}) && search(turn, act);
}

}  // namespace world
