#include "check/corpora.hpp"

#include <fmt/format.h>

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "regress/runner.hpp"

namespace hearken::tools {
namespace {

using MentionKind = Review::Mention::Kind;

void add_things(const nlohmann::json& scene, const std::filesystem::path& corpus, Roster& roster) {
  if (scene.is_object()) roster.add_scene(json::Node{scene, "", ""});
  if (scene.is_string())
    roster.add_scene(json::Document::from_file(corpus.parent_path() / scene.get<std::string>()).root());
}

void gather_mentions(const nlohmann::json& expect, std::vector<Review::Mention>& mentions) {
  if (expect.is_array()) {
    for (const nlohmann::json& alternative : expect) gather_mentions(alternative, mentions);
  }
  if (!expect.is_object()) return;
  const auto add = [&](const char* key, MentionKind kind) {
    for (const nlohmann::json& name : expect.value(key, nlohmann::json{})) {
      if (name.is_string() && !name.get<std::string>().empty()) mentions.push_back({kind, name});
    }
  };
  add("action", MentionKind::action);
  add("direction", MentionKind::direction);
  for (const char* key : {"noun", "second", "actor", "to", "talking_to"}) add(key, MentionKind::thing);
  gather_mentions(expect.value("options", nlohmann::json{}), mentions);
}

/// What a case that has run expects, but could never get. `roster` gains the things of its steps.
Findings impossible_in(const regress::Case& each, Roster& roster) {
  std::vector<Review::Mention> mentions;
  for (const auto& [request, expect] : each.steps) {
    add_things(request.value("scene", nlohmann::json{}), {}, roster);
    for (const nlohmann::json& entity : request.value("put", nlohmann::json{}))
      roster.add_thing(entity.at("id"));
    // The case may bring actions of its own.
    if (request.contains("layer") || request.contains("ask")) return {};
    gather_mentions(expect, mentions);
  }
  Findings findings;
  for (const Review::Mention& mention : mentions) {
    if (auto finding = roster.fault_in(mention)) findings.push_back(*std::move(finding));
  }
  return findings;
}

}  // namespace

void check_corpus(const std::filesystem::path& file, const Lexicon& lexicon, const Roster& roster,
                  Findings& findings) {
  const regress::RegressOptions options{};
  regress::Runner runner{lexicon, options};
  regress::BatchReader reader{{file}};
  Roster known = roster;
  std::set<std::string> problems;
  while (const auto batch = reader.next()) {
    for (const regress::Verdict& verdict : runner.run(*batch)) {
      const std::string place = verdict.line == 0 ? "" : fmt::format("line {}", verdict.line);
      if (!verdict.problem.empty()) {
        // One bad scene spoils every case that has it.
        if (problems.insert(verdict.problem).second)
          findings.push_back({"invalid", "", verdict.file, place, verdict.problem});
        known.doubt_things();
        continue;
      }
      const regress::Case each = regress::read_case(batch->lines.at(verdict.line - batch->first_line));
      add_things(each.backdrop.value("scene", nlohmann::json{}), file, known);
      if (verdict.outcome == regress::Outcome::right || each.is_known_failure) continue;
      for (Audit::Finding& finding : impossible_in(each, known)) {
        finding.source = verdict.file;
        finding.place = place;
        findings.push_back(std::move(finding));
      }
    }
  }
}

}  // namespace hearken::tools
