#include <fmt/format.h>

#include "commands.hpp"
#include "proposals.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"

namespace hearken::tools {

int run_lexicon_build(const LexiconOptions& options) {
  const Namer namer{load_lexicon(options.lexicon_files)};
  const prose::WordNet wordnet{options.wordnet};

  const bool all_used = for_each_scene(namer.lexicon(), options, [&](const SceneFile& file) {
    const auto proposals = propose(wordnet, namer, file);
    if (proposals.empty()) return print_line(file.name + ": nothing new");

    const std::string json = with_proposals(file, proposals);
    // A scene that would pass a limit is refused here, with the file as it was.
    Scene::from_json(namer.lexicon(), json, file.name);
    if (!options.dry_run) replace_file(file.name, json, file.modified);

    std::size_t count = 0;
    for (const auto& [id, own] : proposals) count += own.size();
    print_line(fmt::format("{}: {} {}", file.name, count, options.dry_run ? "to add" : "added"));
    for (const SceneFile::Thing& thing : file.things) {
      const auto own = proposals.find(thing.entity.id);
      if (own == proposals.end()) continue;
      print_line("  " + own->first);
      for (const auto& [list, words, why] : own->second)
        print_line(fmt::format("    {:<6} {:<20} {}", list, words, why));
    }
  });
  return all_used ? 0 : unusable_file_status;
}

}  // namespace hearken::tools
