// Targets for what the MUD loads. Whatever loads is played, and nothing may throw once the game is open.
#include "play/mud.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "checks.hpp"
#include "content/reading.hpp"
#include "embedded/fuzz_mud_core.hpp"
#include "json/document.hpp"
#include "store/database.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

using nlohmann::json;

class Visitor final : public mud::Link {
 public:
  /// An author may put what they like in a text, so output is checked only if the files are plain.
  Visitor(mud::Mud& game, std::string_view files)
      : game_{game}, checks_output_{is_printable(files) && files.find('\\') == std::string_view::npos} {
    game_.connect(*this);
  }

  /// A blank line lets time pass.
  void type(std::string_view line) {
    if (!line.empty()) game_.hear(*this, line);
    if (const auto errand = std::exchange(errand_, {})) {
      errand->work();
      errand->then();
    }
    game_.tick();
  }

  void send(const mud::Message& message) override { set_prompt(message.text); }
  void set_prompt(const std::string& text) override {
    if (checks_output_) require_printable_lines(text);
  }
  void set_style(mud::Style /*style*/) override {}
  void run(mud::Errand errand) override { errand_ = std::move(errand); }
  void close() override {}

 private:
  mud::Mud& game_;
  bool checks_output_;
  std::optional<mud::Errand> errand_;
};

/// A password is its own hash here, as a real one would take nearly all of the time.
mud::GameOptions options_with(mud::Store* store) {
  return {.store = store,
          .passwords = {[](const std::string& password) { return password; }, std::equal_to<std::string>{}}};
}

void play(mud::Mud& game, std::initializer_list<std::string_view> login, const Input& input) {
  Visitor ada{game, input.first};
  try {
    for (const std::string_view line : login) ada.type(line);
    for (const std::string_view line : input.rest) ada.type(line);
    game.disconnect(ada);
  } catch (const promises::Broken&) {
    throw;
  } catch (const std::exception& error) {
    require(false, "an open game stays open", error.what());
  }
}

/// The built-in core, with these files in Curdmouth's place. "rules.json" is a merge patch to the core's.
mud::Content load_files(json area) {
  const std::filesystem::path folder = scratch_folder() / "curdmouth";
  create_directory(folder);
  for (const char* name : {"rules.json", "words.json", "dialogue.json"}) {
    if (!area.contains(name)) continue;
    json file =
        name == std::string_view{"rules.json"} ? json::parse(embedded::fuzz_mud_core()[0].text) : json{};
    file.merge_patch(area[name]);
    saved(folder / name, file.dump());
    area.erase(name);
  }
  saved(folder / "area.json", area.dump());
  return mud::load_game({folder});
}

/// The same for an area alone, which needs no new lexicon, script or rules.
mud::Content load_area(std::string_view area) {
  static const mud::Content core = load_files(json::parse(
      R"({"start": {"room": "a"}, "rooms": {"a": {"title": "A", "zone": "a", "says": {"description": "A."}}}})"));
  static const hearken::json::Document things{embedded::fuzz_mud_core()[1].text, "things.json"};
  mud::Content content{core.lexicon, core.script, core.rules};
  mud::read_areas(content, {}, {things.root(), hearken::json::Document{area, "area.json"}.root()});
  if (content.start.room.empty()) throw LoadError{"area.json", "", "nowhere to start"};
  return content;
}

/// Rows that the schema refuses are left out.
void write_rows(const std::string& file, const json& tables) {
  mud::Sqlite sql{file, mud::Sqlite::Mode::create};
  sql.script(
      "PRAGMA synchronous = OFF; BEGIN; DELETE FROM world; INSERT INTO accounts VALUES ('Ada', 'open "
      "sesame')");
  for (const char* table : {"world", "characters", "things", "spawners"}) {
    for (const json& row : tables.value(table, json{})) {
      std::vector<std::string> values;
      values.reserve(row.size());
      for (std::size_t at = 0; at < row.size(); ++at)
        values.push_back("json_extract(?1, '$[" + std::to_string(at) + "]')");
      try {
        sql.run("REPLACE INTO " + std::string{table} + " VALUES (" + joined(values, ',') + ')', row.dump());
      } catch (const std::runtime_error&) {
        continue;
      }
    }
  }
  sql.script("COMMIT");
}

}  // namespace

void fuzz_areas(const Input& input) {
  const auto content = unless_refused([&] {
    const bool has_files =
        input.first.find(R"(.json")") != std::string_view::npos && json::accept(input.first);
    return has_files ? load_files(json::parse(input.first)) : load_area(input.first);
  });
  if (!content) return;
  mud::SeededDice dice{1};
  mud::Mud game{*content, dice, options_with(nullptr)};
  play(game, {"Ada"}, input);
}

void fuzz_database(const Input& input) {
  static const mud::Content content = mud::load_game();
  const json tables = json::parse(input.first, nullptr, false);
  if (!tables.is_object()) return;
  const std::string file = scratch_folder() / "mud.db";
  mud::Database database{file};
  write_rows(file, tables);
  mud::find_orphans(file, content);
  mud::SeededDice dice{1};
  std::optional<mud::Mud> game;
  if (unless_refused([&] { return &game.emplace(content, dice, options_with(&database)); }))
    play(*game, {"Ada", "open sesame"}, input);
}

}  // namespace hearken::fuzz
