#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "drafts.hpp"
#include "proposals.hpp"
#include "prose/phrases.hpp"
#include "prose/senses.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"
#include "shared/replacement.hpp"

namespace hearken::tools {
namespace {

using Proposals = std::map<std::string, std::vector<Proposal>>;

/// The nouns of things that a player could carry from one scene to another.
std::set<std::string> portable_nouns(const prose::WordNet& wordnet, const std::vector<SceneFile>& files) {
  const auto stays = [](const std::string& trait) {
    return trait == "fixed" || trait == "scenery" || trait == "door";
  };
  std::set<std::string> nouns;
  for (const SceneFile& file : files) {
    for (const SceneFile::Thing& thing : file.things) {
      if (std::ranges::none_of(thing.entity.is, stays))
        nouns.insert(singular_of(wordnet, prose::read_label(thing.entity.label).noun));
    }
  }
  return nouns;
}

void print_additions(const SceneFile& file, const std::vector<Draft>& drafts, const Proposals& proposals,
                     bool is_dry_run) {
  std::size_t count = drafts.size();
  for (const auto& [id, own] : proposals) count += own.size();
  say(count == 0 ? file.name + ": nothing new"
                 : fmt::format("{}: {} {}", file.name, count, is_dry_run ? "to add" : "added"));
  for (const SceneFile::Thing& thing : file.things) {
    const auto own = proposals.find(thing.entity.id);
    const bool is_new = std::ranges::count(drafts, thing.entity.id, &Draft::id) > 0;
    if (own != proposals.end() || is_new) say("  " + thing.entity.id);
    if (is_new) say(fmt::format("    {:<6} {:<20} {}", "label", thing.entity.label, "the scene's text"));
    if (own == proposals.end()) continue;
    for (const auto& [list, words, why] : own->second)
      say(fmt::format("    {:<6} {:<20} {}", list, words, why));
  }
}

}  // namespace

int run_lexicon_build(const LexiconOptions& options) {
  const Namer namer{load_lexicon(options.lexicon_files)};
  const prose::WordNet wordnet{options.wordnet};
  std::vector<SceneFile> files;
  bool all_used =
      for_each_scene(namer.lexicon(), options, [&](SceneFile file) { files.push_back(std::move(file)); });
  const std::set<std::string> portable = portable_nouns(wordnet, files);

  for (SceneFile& file : files) {
    all_used &= for_each_file({file.name}, [&](const std::filesystem::path&) {
      // Once a scene has entities, one that is missing may be one that its author took out.
      std::vector<Draft> drafts;
      if (options.drafts || file.things.empty()) drafts = draft_things(wordnet, namer, file);
      if (!drafts.empty()) file = with_drafts(namer.lexicon(), file, drafts);
      const Proposals proposals = propose(wordnet, namer, file, portable);
      if (!drafts.empty() || !proposals.empty()) {
        const std::string json = with_proposals(file, proposals);
        // A scene that would pass a limit is refused here, with the file as it was.
        Scene::from_json(namer.lexicon(), json, file.name);
        if (!options.dry_run) replace_file(file.name, json, file.modified);
      }
      print_additions(file, drafts, proposals, options.dry_run);
    });
  }
  return all_used ? 0 : unusable_file_status;
}

}  // namespace hearken::tools
