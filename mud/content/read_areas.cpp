#include "content/reading.hpp"
#include "hearken/load_error.hpp"
#include "hearken/scene.hpp"

namespace mud {
namespace {

/// In the order in which a room lists them.
constexpr std::array<std::string_view, 12> directions{"north", "northeast", "east", "southeast",
                                                      "south", "southwest", "west", "northwest",
                                                      "up",    "down",      "in",   "out"};

/// Reads in three passes: what is declared, what each thing is, and whether the things fit together.
class AreaReader {
 public:
  AreaReader(Content& content, Declared declared)
      : content_{content}, declared_{std::move(declared)}, trial_{content.lexicon} {}

  void declare(const Node& root) {
    root.allow_version(1);
    root.allow_keys({"version", "note", "start", "rooms", "things", "spawns", "quests", "socials", "help"});
    for (const auto& [id, node] : root.members("rooms")) claim(declared_.rooms, id, node);
    for (const auto& [id, node] : root.members("things"))
      claim(node.find("in") || node.find("between") ? declared_.fixtures : declared_.made, id, node);
    declared_.made.erase(player_kind);
    declared_.made.erase(corpse_kind);
  }

  void read(const Node& root) {
    for (const auto& [id, node] : root.members("rooms")) read_room(id, node);
    for (const auto& [id, node] : root.members("things"))
      add_kind(read_kind(content_, declared_, id, node), node);
    for (const auto& [id, node] : root.members("spawns")) read_spawn(id, node);
    for (const auto& [id, node] : root.members("quests")) read_quest(id, node);
    for (const auto& [id, node] : root.members("socials")) read_social(id, node);
    for (const auto& [names, node] : root.members("help")) read_help(names, node);
    if (const auto start = root.find("start")) read_start(*start);
  }

  void join(const Node& root) {
    for (const auto& [id, room] : root.members("rooms")) {
      for (const auto& [direction, node] : room.members("exits")) read_exit(id, direction, node);
    }
    for (const auto& [id, node] : root.members("things")) check_kind(content_.kinds.at(id), node);
    for (const auto& [id, node] : root.members("spawns")) {
      const Spawn& spawn = content_.spawns.at(id);
      const Kind& kind = content_.kinds.at(spawn.kind);
      if (kind.creature && !declared_.rooms.contains(spawn.in)) node.at("in").fail("a creature needs a room");
      if (spawn.count > 1 && !kind.traits.contains("stack"))
        node.at("count").fail(R"(only a stack has a count; see "most")");
      if (spawn.most > 1 && kind.traits.contains("stack"))
        node.at("most").fail(R"(stacks merge; see "count")");
    }
  }

 private:
  void claim(Ids& ids, const std::string& id, const Node& node) {
    check_id(node, id);
    if (id == "me") node.fail("the parser keeps this id for itself");
    const auto [first, is_new] = sources_.try_emplace(id, node.source());
    if (!is_new) node.fail("a room or thing of " + first->second + " has this id already");
    ids.insert(id);
  }

  /// The parser has limits of its own, which are better met now than in play.
  void try_entity(hearken::Entity entity, const Node& node) {
    entity.id = "trial";
    try {
      trial_.add(std::move(entity));
    } catch (const hearken::LoadError& error) {
      node.fail(error.cause());
    }
  }

  void add_kind(Kind kind, const Node& node) {
    try_entity(kind.entity, node);
    const std::string id = kind.id;
    content_.kinds.emplace(id, std::move(kind));
  }

  void read_room(const std::string& id, const Node& node) {
    node.allow_keys({"note", "title", "zone", "says", "scenery", "exits"});
    Room room{id, node.at("title").string(), node.at("zone").string(), read_says(content_, node.at("says"))};
    try_entity({.label = room.title}, node.at("title"));
    room.prose = node.at("says").at("description").string();
    for (const auto& [names, says] : node.members("scenery")) {
      std::vector<std::string> all = alternatives(names);
      Kind kind{.id = id + '.' + all.front(),
                .entity = {.label = all.front(), .name = {all.begin() + 1, all.end()}, .article = "the"},
                .traits = {"scenery", "fixed"},
                .says = read_says(content_, says),
                .places = {id}};
      if (content_.kinds.contains(kind.id)) says.fail("other scenery here starts with the same name");
      for (const auto& [key, text] : kind.says) room.prose.append(" ").append(text);
      add_kind(std::move(kind), says);
    }
    content_.rooms.emplace(id, std::move(room));
  }

  void add_exit(const std::string& from, hearken::Exit exit, const Node& node) {
    const auto rank = [](const hearken::Exit& each) { return std::ranges::find(directions, each.direction); };
    if (rank(exit) == directions.end())
      node.fail(hearken::json::unknown("direction", exit.direction, directions));
    std::vector<hearken::Exit>& exits = content_.rooms.at(from).exits;
    const auto place = std::ranges::lower_bound(exits, rank(exit), {}, rank);
    if (place != exits.end() && place->direction == exit.direction)
      node.fail(from + " has an exit " + exit.direction + " already");
    exits.insert(place, std::move(exit));
  }

  void read_exit(const std::string& from, const std::string& direction, const Node& node) {
    node.allow_keys({"to", "door", "words", "back"});
    const Node to = node.at("to");
    hearken::Exit exit{.direction = direction, .words = words(node, "words")};
    exit.to = known(to, "room", to.string(), declared_.rooms);
    if (const auto door = node.find("door")) {
      exit.door = known(*door, "door", door->string(), declared_.fixtures);
      if (!std::ranges::is_permutation(content_.kinds.at(exit.door).places, std::array{from, exit.to}))
        door->fail("it is not \"between\" " + from + " and " + exit.to);
    }
    add_exit(from, exit, node);
    if (const auto back = node.find("back"))
      add_exit(exit.to, {.direction = back->string(), .door = exit.door, .to = from}, *back);
  }

  void read_spawn(const std::string& id, const Node& node) {
    constexpr int most_spawned = 100;
    node.allow_keys({"note", "kind", "in", "most", "count", "delay", "quest", "stage"});
    check_id(node, id);
    const Node kind = node.at("kind");
    const Node in = node.at("in");
    Spawn spawn{.kind = known(kind, "kind", kind.string(), declared_.made), .in = in.string()};
    if (!declared_.fixtures.contains(spawn.in)) known(in, "room", spawn.in, declared_.rooms);
    read_number(node, "most", spawn.most, 1, most_spawned);
    read_number(node, "count", spawn.count, 1);
    read_number(node, "delay", spawn.delay);
    read_number(node, "stage", spawn.stage, 1);
    if (const auto quest = node.find("quest"))
      spawn.quest = known(*quest, "quest", quest->string(), declared_.quests);
    if (!content_.spawns.emplace(id, spawn).second) node.fail("another file has a spawn of this id");
  }

  void read_quest(const std::string& id, const Node& node) {
    node.allow_keys({"note", "level", "experience", "most_level"});
    Quest& quest = content_.quests[known(node, "quest", id, declared_.quests)];
    read_number(node, "level", quest.level, 1);
    read_number(node, "experience", quest.experience);
    read_number(node, "most_level", quest.most_level, 1);
  }

  void read_social(const std::string& action, const Node& node) {
    node.allow_keys({"you", "they", "at"});
    if (!content_.lexicon.has_action(action)) node.fail("the lexicon has no action of this name");
    Social& social = content_.socials[action] = {node.at("you").string(), node.at("they").string()};
    node.read("at", social.at);
  }

  void read_help(const std::string& names, const Node& node) {
    if (node.is_string()) return content_.help.push_back({alternatives(names), node.string()});
    node.allow_keys({"admin"});
    content_.help.push_back({alternatives(names), node.at("admin").string(), true});
  }

  void read_start(const Node& node) {
    node.allow_keys({"room", "language", "quest"});
    const auto read_id = [&](const char* key, const Ids& ids, std::string& id) {
      if (const auto found = node.find(key)) id = known(*found, key, found->string(), ids);
    };
    read_id("room", declared_.rooms, content_.start.room);
    read_id("language", declared_.languages, content_.start.language);
    read_id("quest", declared_.quests, content_.start.quest);
  }

  void check_belongings(const Creature& creature, const Node& node) const {
    const auto item = [&](const char* key, const std::string& id) -> const Kind& {
      const Kind& kind = content_.kinds.at(id);
      if (kind.traits.contains("fixed")) node.at(key).fail(id + " cannot be carried");
      return kind;
    };
    for (const auto& [id, count] : creature.carries) {
      if (!item("carries", id).traits.contains("stack") && count > content_.rules.most_carried)
        node.at("carries").fail("nobody can carry so many of " + id);
    }
    for (const std::string& id : creature.uses) {
      if (const Kind& kind = item("uses", id); !kind.weapon && !kind.traits.contains("wearable"))
        node.at("uses").fail(id + " can be neither wielded nor worn");
    }
    for (const std::string& id : creature.sells) {
      if (item("sells", id).price == 0) node.at("sells").fail(id + " has no price");
    }
  }

  void check_kind(const Kind& kind, const Node& node) const {
    if (kind.creature) check_belongings(*kind.creature, node.at("creature"));
    if (kind.creature && kind.is_fixture() && !declared_.rooms.contains(kind.places.front()))
      node.fail("a creature needs a room");
    constexpr int deepest = 20;
    const Kind* holder = &kind;
    for (int depth = 0; holder->is_fixture() && declared_.fixtures.contains(holder->places.front());
         ++depth) {
      if (depth == deepest) node.at("in").fail("its holders lead to no room");
      holder = &content_.kinds.at(holder->places.front());
    }
  }

  Content& content_;
  Declared declared_;
  hearken::Scene trial_;
  ById<std::string> sources_;  // The file that declares each room and thing.
};

}  // namespace

void read_areas(Content& content, Declared declared, const std::vector<Node>& roots) {
  AreaReader reader{content, std::move(declared)};
  for (const Node& root : roots) reader.declare(root);
  for (const Node& root : roots) reader.read(root);
  for (const Node& root : roots) reader.join(root);
}

}  // namespace mud
