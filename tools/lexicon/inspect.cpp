// `check` and `show`, which put what an Audit finds into words.
#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "hearken/audit.hpp"
#include "namer.hpp"
#include "scene_file.hpp"
#include "shared/findings.hpp"
#include "shared/output.hpp"

namespace hearken::tools {
namespace {

Audit audit_of(const std::vector<std::string>& layers) {
  Audit audit;
  for (const std::string& file : layers) audit = audit.with_file(file);
  return audit;
}

}  // namespace

int run_lexicon_check(const LexiconOptions& options) {
  const Audit audit = audit_of(options.lexicon_files);
  SceneFindings scenes;
  const bool all_used = for_each_scene(audit.lexicon(), options, [&](const SceneFile& file) {
    std::vector<std::string> ids;
    std::ranges::transform(file.things, std::back_inserter(ids),
                           [](const auto& each) { return each.entity.id; });
    scenes.add(audit, file.name, file.scene, ids);
  });
  Findings findings = scenes.after_those_of_the_lexicon(audit);
  drop_allowed(findings, options.allowed);
  if (options.lexicon_files.empty())
    fmt::print(stderr, "No layer of the game's was checked, since there is no --lexicon.\n");
  print_findings(findings, options.json);
  if (!all_used) return unusable_file_status;
  return has_fault(findings) ? 1 : 0;
}

int run_lexicon_show(const LexiconOptions& options) {
  const Audit audit = audit_of(options.lexicon_files);
  const std::string name = fmt::to_string(fmt::join(options.words, " "));
  std::vector<Audit::Fact> facts = audit.look_up(name);
  const Namer namer{audit.lexicon()};
  const bool all_used = for_each_scene(audit.lexicon(), options, [&](const SceneFile& file) {
    for (const SceneFile::Thing& thing : file.things) {
      const Entity& entity = thing.entity;
      if (namer.answers_to(name, entity))
        facts.push_back({"thing", fmt::format("{}: {}", entity.id, entity.label), file.name});
    }
  });

  std::vector<std::string> sources;
  for (const Audit::Fact& fact : facts) {
    if (std::ranges::count(sources, fact.source) == 0) sources.push_back(fact.source);
  }
  for (const std::string& source : sources) {
    say(source);
    for (const Audit::Fact& fact : facts) {
      if (fact.source == source)
        say(fmt::format("  {:<13} {}", (fact.removed ? "removes " : "") + fact.kind, fact.text));
    }
  }
  if (facts.empty()) say(fmt::format(R"(Nothing is known of "{}".)", name));
  if (!all_used) return unusable_file_status;
  return facts.empty() ? 1 : 0;
}

}  // namespace hearken::tools
