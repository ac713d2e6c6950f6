// `check` and `show`, which put what an Audit finds into words.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "commands.hpp"
#include "hearken/audit.hpp"
#include "namer.hpp"
#include "scene_file.hpp"

namespace hearken::tools {
namespace {

using Findings = std::vector<Audit::Finding>;

Audit audit_of(const std::vector<std::string>& layers) {
  Audit audit;
  for (const std::string& file : layers) audit = audit.with_file(file);
  return audit;
}

/// Gathers the findings about scenes, and says where in which file each entity is.
class SceneFindings {
 public:
  void add(const Audit& audit, const SceneFile& file) {
    std::vector<std::string> ids;
    std::map<std::string, std::string> places;
    for (const SceneFile::Thing& thing : file.things) {
      const std::string& id = thing.entity.id;
      places[id] = fmt::format("entities[{}]", ids.size());
      ids.push_back(id);
      first_met_.try_emplace(id, file.name, places[id]);
      entities_.push_back(thing.entity);
    }
    for (Audit::Finding& finding : audit.check_names(file.scene, ids)) {
      finding.source = file.name;
      finding.place = places.at(finding.subject);
      // A thing that is in many scenes is reported in the first.
      if (reported_.insert(finding.subject + '\n' + finding.cause).second)
        findings_.push_back(std::move(finding));
    }
  }

  Findings after_those_of_the_lexicon(const Audit& audit) const {
    Findings all = audit.check_lexicon(entities_);
    for (Audit::Finding& finding : all) {
      if (const auto met = first_met_.find(finding.subject);
          finding.source.empty() && met != first_met_.end())
        std::tie(finding.source, finding.place) = met->second;
    }
    all.insert(all.end(), findings_.begin(), findings_.end());
    return all;
  }

 private:
  std::vector<Entity> entities_;
  std::map<std::string, std::pair<std::string, std::string>> first_met_;
  std::set<std::string> reported_;
  Findings findings_;
};

void print_findings(const Findings& findings, bool as_json) {
  auto list = nlohmann::ordered_json::array();
  for (const auto& [code, subject, source, place, cause, minor] : findings) {
    list.push_back({{"code", code},
                    {"subject", subject},
                    {"file", source},
                    {"place", place},
                    {"cause", cause},
                    {"minor", minor}});
    if (!as_json)
      print_line(
          fmt::format("{}: {}: {}{} [{}:{}]", source, place, minor ? "note: " : "", cause, code, subject));
  }
  const auto notes = std::ranges::count(findings, true, &Audit::Finding::minor);
  const nlohmann::ordered_json report{{"version", 1}, {"findings", list}};
  print_line(as_json ? report.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace)
                     : fmt::format("Faults: {}, notes: {}", std::ssize(findings) - notes, notes));
}

}  // namespace

int run_lexicon_check(const LexiconOptions& options) {
  const Audit audit = audit_of(options.lexicon_files);
  SceneFindings scenes;
  const bool all_used =
      for_each_scene(audit.lexicon(), options, [&](const SceneFile& file) { scenes.add(audit, file); });
  Findings findings = scenes.after_those_of_the_lexicon(audit);
  std::erase_if(findings, [&](const Audit::Finding& finding) {
    return std::ranges::any_of(options.allowed, [&](const std::string& allowed) {
      return allowed == finding.code || allowed == finding.code + ':' + finding.subject;
    });
  });
  if (options.lexicon_files.empty())
    fmt::print(stderr, "No layer of the game's was checked, since there is no --lexicon.\n");
  print_findings(findings, options.json);
  if (!all_used) return unusable_file_status;
  return std::ranges::all_of(findings, &Audit::Finding::minor) ? 0 : 1;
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
    print_line(source);
    for (const Audit::Fact& fact : facts) {
      if (fact.source == source)
        print_line(fmt::format("  {:<13} {}", (fact.removed ? "removes " : "") + fact.kind, fact.text));
    }
  }
  if (facts.empty()) print_line(fmt::format(R"(Nothing is known of "{}".)", name));
  if (!all_used) return unusable_file_status;
  return facts.empty() ? 1 : 0;
}

}  // namespace hearken::tools
