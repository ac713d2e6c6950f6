#include "host/save_file.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "host/whole_file.hpp"

namespace world {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThingState, holder, traits, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Player, id, seen, visited, tried, came_from, facts, turns, ending)
}  // namespace world

namespace hearken::hints {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hint, rung, text, command)
}  // namespace hearken::hints

namespace game {
namespace {

using nlohmann::json;

constexpr int format_version = 1;
/// Many times what a long game needs.
constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 20U;

/// Catches damage that leaves the file well-formed.
std::uint32_t checksum(const json& game) {
  const std::string text = game.dump();
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

/// Parsing takes any depth, but writing and copying recurse.
bool is_within(const json& value, std::size_t levels) {
  const auto fits_below = [&](const json& each) { return is_within(each, levels - 1); };
  return !value.is_structured() || (levels > 0 && std::ranges::all_of(value, fits_below));
}

/// Play never nears the limit, which leaves room to go on adding.
bool has_sane_numbers(const Position& position) {
  const auto is_sane = [](int number) { return number >= 0 && number <= 10'000'000; };
  return is_sane(position.player.turns) &&
         std::ranges::all_of(position.player.facts, [&](const auto& fact) { return is_sane(fact.second); }) &&
         std::ranges::all_of(position.things, [&](const auto& thing) { return is_sane(thing.second.count); });
}

/// Whether it has this game's things, each somewhere that exists and none inside itself.
bool fits(const Position& position) {
  const world::Atlas& atlas = content().atlas;
  if (position.things.size() != atlas.things.size() || position.player.id != world::Player{}.id) return false;
  for (const auto& each : atlas.things) {
    std::string at = each.first;
    for (std::size_t depth = 0; depth < atlas.things.size() && position.things.contains(at); ++depth) {
      at = position.things.at(at).holder;
    }
    if (!at.empty() && !atlas.rooms.contains(at)) return false;
  }
  return atlas.rooms.contains(position.view().here());
}

}  // namespace

bool write_save(const std::filesystem::path& file, const Saved& saved) {
  const json game{{"things", saved.position.things},
                  {"player", saved.position.player},
                  {"talk", saved.position.talk.save()},
                  {"hints", saved.hints}};
  const json all{{"version", format_version}, {"checksum", checksum(game)}, {"game", game}};
  return write_whole(file, all.dump() + '\n');
}

Saved read_save(const std::filesystem::path& file) {
  const auto refusal = [&](const char* why) { return hearken::LoadError{file.string(), {}, why}; };
  std::error_code error;
  const auto size = std::filesystem::file_size(file, error);
  if (error) throw refusal("restore.missing");
  if (size > most_bytes) throw refusal("restore.damaged");
  try {
    const json all = json::parse(std::ifstream{file, std::ios::binary});
    if (!is_within(all, hearken::JsonLimits{}.depth)) throw refusal("restore.damaged");
    if (all.value("version", 1) != format_version) throw refusal("restore.other_version");
    const json& game = all.at("game");
    if (all.at("checksum") != checksum(game)) throw refusal("restore.damaged");
    Saved saved;
    saved.position.things = game.at("things").get<world::State>();
    // Whatever the game has gained since the save is where it starts.
    saved.position.things.merge(world::starting_state(content().atlas));
    game.at("player").get_to(saved.position.player);
    game.at("hints").get_to(saved.hints);
    if (!has_sane_numbers(saved.position)) throw refusal("restore.damaged");
    if (!fits(saved.position)) throw refusal("restore.other_version");
    saved.position.talk.restore(game.at("talk").get<std::string>());
    return saved;
  } catch (const json::exception&) {
    throw refusal("restore.damaged");
  }
}

}  // namespace game
