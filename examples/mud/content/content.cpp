#include "content/content.hpp"

#include <nlohmann/json.hpp>

#include "embedded/mud_content.hpp"
#include "hearken/load_error.hpp"

namespace mud {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Stats, health, damage, experience, gold, loot, standing,
                                                heals, teaches, skill)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Spawn, kind, in, most, count, delay, quest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Social, you, they, at)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Life, start, starting_gold, tutorial, faction, language, areas, kinds,
                                   spawns, socials)

namespace {

constexpr const char* life_file = "life.json";

Life read_life(std::string_view text) {
  try {
    return nlohmann::json::parse(text).get<Life>();
  } catch (const nlohmann::json::exception& error) {
    throw hearken::LoadError{life_file, "", error.what()};
  }
}

void check_life(const Content& content) {
  const auto expect = [](bool holds, const char* place, const std::string& id) {
    if (!holds) throw hearken::LoadError{life_file, place, "nothing suitable is called " + id};
  };
  const auto& [atlas, life, script] = content;
  expect(atlas.rooms.contains(life.start), "start", life.start);
  for (const auto& [id, room] : atlas.rooms) expect(life.areas.contains(id), "areas", id);
  for (const auto& [kind, stats] : life.kinds) {
    expect(atlas.things.contains(kind), "kinds", kind);
    expect(stats.loot.empty() || content.can_make(stats.loot), "kinds", stats.loot);
  }
  for (const Spawn& spawn : life.spawns) {
    expect(content.can_make(spawn.kind), "spawns", spawn.kind);
    expect(atlas.rooms.contains(spawn.in) || atlas.things.contains(spawn.in), "spawns", spawn.in);
  }
  for (const auto& [action, social] : life.socials)
    expect(atlas.lexicon.has_action(action), "socials", action);
}

}  // namespace

const Stats& Content::stats(std::string_view id) const {
  static const Stats none;
  const auto found = life.kinds.find(world::kind_of(id));
  return found != life.kinds.end() ? found->second : none;
}

bool Content::can_make(std::string_view kind) const {
  const auto found = atlas.things.find(kind);
  return found != atlas.things.end() && found->second.start.empty() && found->second.rooms.empty() &&
         kind != "player";
}

Content load_content(const hearken::dialogue::Host& host) {
  world::Atlas atlas;
  Life life;
  std::optional<hearken::dialogue::Script> script;
  for (const auto& [name, text] : hearken::embedded::mud_content()) {
    if (name == "people.json") {
      script = hearken::dialogue::Script::from_json(text, host, name);
    } else if (name == life_file) {
      life = read_life(text);
    } else {
      atlas.add(text, std::string{name});
    }
  }
  atlas.check();
  Content content{std::move(atlas), std::move(life), script.value()};
  check_life(content);
  return content;
}

}  // namespace mud
