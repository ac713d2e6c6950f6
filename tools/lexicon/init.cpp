#include "commands.hpp"
#include "embedded/schemas.hpp"
#include "hearken/load_error.hpp"
#include "scene_file.hpp"
#include "shared/output.hpp"
#include "shared/replacement.hpp"

namespace hearken::tools {
namespace {

constexpr std::string_view first_layer = R"({
  "$schema": "schemas/lexicon.schema.json",
  "version": 1,
  "note": "This game's layer over the English lexicon. `hearken lexicon show WORD` says what is there already.",
  "actions": {},
  "synonyms": {},
  "messages": {}
}
)";

}  // namespace

int run_lexicon_init(const LexiconOptions& options) {
  const std::filesystem::path folder{options.folder};
  const std::filesystem::path schemas = (folder / "schemas").lexically_normal();
  std::error_code error;
  std::filesystem::create_directories(schemas, error);
  if (error) throw LoadError{schemas.string(), "", "cannot be made: " + error.message()};

  const auto start = [](const std::filesystem::path& file, std::string_view text) {
    const bool is_there = std::filesystem::exists(std::filesystem::symlink_status(file));
    if (!is_there) replace_file(file, text);
    say((is_there ? "kept  " : "wrote ") + file.string());
  };
  start((folder / "lexicon.json").lexically_normal(), first_layer);
  for (const auto& [name, text] : embedded::schemas()) start(schemas / name, text);
  return 0;
}

}  // namespace hearken::tools
