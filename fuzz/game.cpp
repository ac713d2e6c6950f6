#include "host/game.hpp"

#include <boost/crc.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "checks.hpp"
#include "host/page.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

/// The game as it starts, with its dialogue as JSON rather than a string, so that a patch can reach into it.
nlohmann::json opening_save() {
  const std::filesystem::path& folder = scratch_folder();
  game::Game game{{.folder = folder}};
  game.start();
  game.play("save");
  nlohmann::json saved = nlohmann::json::parse(std::ifstream{folder / "last-post.save"}).at("game");
  saved["talk"] = nlohmann::json::parse(saved.at("talk").get<std::string>());
  return saved;
}

/// With a true checksum, as a player who edits a save would give it. What is no patch is the file itself.
std::string patched_save(std::string_view patch) {
  static const nlohmann::json opening = opening_save();
  const auto changes = nlohmann::json::parse(patch, nullptr, false);
  if (!changes.is_object()) return std::string{patch};
  nlohmann::json saved = opening;
  saved.merge_patch(changes);
  saved["talk"] = saved["talk"].dump();
  const std::string text = saved.dump();
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return R"({"checksum": )" + std::to_string(crc.checksum()) + R"(, "game": )" + text + '}';
}

}  // namespace

void fuzz_game(const Input& input) {
  const std::string saved = patched_save(input.first);
  const std::filesystem::path& folder = scratch_folder();
  std::ofstream{folder / "last-post.save", std::ios::binary} << saved;
  game::Game game{{.menus = input.first.ends_with(' '), .folder = folder}};
  game.start();
  game.play("restore");
  for (const std::string_view line : input.rest)
    require_printable_lines(game::lay_out(game.play(line), {}, {}).text);
}

}  // namespace hearken::fuzz
