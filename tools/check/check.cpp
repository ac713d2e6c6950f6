#include "check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "check/corpora.hpp"
#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "shared/facts_file.hpp"
#include "shared/files.hpp"
#include "shared/formats.hpp"

namespace hearken::tools {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// Checks a game's files, each kind after those that it may refer to.
class Checker {
 public:
  explicit Checker(const CheckOptions& options) {
    sort_files(options);
    load_layers();
    Roster roster{audit_.lexicon()};
    if (has_lost_layer_ || has_lost_file_) roster.doubt_lexicon();
    if (has_lost_file_) roster.doubt_things();
    check_scenes(roster);
    check_facts_files(roster);
    if (!files_[Format::script].empty()) take(review_script(files_[Format::script]), roster);
    for (const auto& book : files_[Format::book]) take(review_book(book), roster);
    for (const auto& corpus : files_[Format::corpus])
      check_corpus(corpus, audit_.lexicon(), roster, findings);
  }

  /// "1 layer, 3 scenes"; empty if it found no file of a kind that it knows.
  std::string census() const {
    std::vector<std::string> counts;
    for (const auto& [format, files] : files_) {
      if (files.empty()) continue;
      const std::string plural = format == Format::corpus ? "corpora" : fmt::format("{}s", name_of(format));
      counts.push_back(fmt::format("{} {}", files.size(), files.size() == 1 ? name_of(format) : plural));
    }
    return fmt::to_string(fmt::join(counts, ", "));
  }

  Findings findings;

 private:
  void note(const LoadError& error) {
    findings.push_back({"invalid", "", error.source(), error.place(), error.cause()});
  }

  void sort_files(const CheckOptions& options) {
    Paths& layers = files_[Format::layer];
    layers.assign(options.lexicon_files.begin(), options.lexicon_files.end());
    for (const std::filesystem::path& file : files_at(options.paths, {".json", ".jsonl"})) {
      const auto is_this_file = [&](const std::string& layer) { return equivalent(file, layer); };
      if (exists(file) && std::ranges::any_of(options.lexicon_files, is_this_file)) continue;
      try {
        const Format format = format_of(file);
        if (format == Format::other) {
          const bool is_named = std::ranges::count(options.paths, file.string()) > 0;
          findings.push_back({"unknown_file", file.filename().string(), file.string(), "",
                              "not checked: it has the keys of no layer, scene, script, hint book or corpus",
                              !is_named});
        } else if (format != Format::schema) {
          files_[format].push_back(file);
        }
      } catch (const LoadError& error) {
        note(error);
        has_lost_file_ = true;
      }
    }
  }

  /// In order, except that one which needs a later one waits for it.
  void load_layers() {
    Paths waiting = files_[Format::layer];
    std::vector<LoadError> errors;
    for (auto next = waiting.begin(); next != waiting.end();) {
      try {
        audit_ = audit_.with_file(*next);
        waiting.erase(next);
        next = waiting.begin();
        errors.clear();
      } catch (const LoadError& error) {
        errors.push_back(error);
        ++next;
      }
    }
    for (const LoadError& error : errors) note(error);
    has_lost_layer_ = !errors.empty();
  }

  void check_scenes(Roster& roster) {
    SceneFindings scenes;
    for (const std::filesystem::path& file : files_[Format::scene]) {
      try {
        const Scene scene = Scene::from_file(audit_.lexicon(), file);
        const json::Document document = json::Document::from_file(file);
        std::vector<std::string> ids;
        for (const json::Node& entity : document.root().items("entities"))
          ids.push_back(entity.at("id").string());
        scenes.add(audit_, file.string(), scene, ids);
        roster.add_scene(document.root());
      } catch (const LoadError& error) {
        note(error);
        roster.doubt_things();
      }
    }
    if (!files_[Format::layer].empty() || !files_[Format::scene].empty())
      std::ranges::move(scenes.after_those_of_the_lexicon(audit_), std::back_inserter(findings));
  }

  void check_facts_files(Roster& roster) {
    for (const std::filesystem::path& file : files_[Format::facts]) {
      try {
        const nlohmann::json facts = read_facts(file);
        const json::Node root{facts, "", ""};
        for (const auto& thing : root.members("things")) roster.add_thing(thing.first);
        for (const auto& room : root.members("rooms")) roster.add_place(room.first);
      } catch (const LoadError& error) {
        note(error);
        roster.doubt_things();
      }
    }
  }

  void take(Review review, const Roster& roster) {
    std::ranges::move(review.findings, std::back_inserter(findings));
    for (const Review::Mention& mention : review.mentions) {
      if (auto finding = roster.fault_in(mention)) findings.push_back(*std::move(finding));
    }
  }

  std::map<Format, Paths> files_;
  Audit audit_;
  bool has_lost_file_ = false;
  bool has_lost_layer_ = false;
};

}  // namespace

int run_check(const CheckOptions& options) {
  for (const auto* paths : {&options.paths, &options.lexicon_files}) {
    for (const std::string& path : *paths) require_rereadable(path);
  }
  Checker checker{options};
  const std::string census = checker.census();
  if (census.empty() && !has_fault(checker.findings))
    throw LoadError{options.paths.front(), "", "has no layer, scene, script, hint book or corpus"};
  drop_allowed(checker.findings, options.allowed);
  if (!options.json && !census.empty()) std::cout << "Checked " << census << ".\n";
  print_findings(checker.findings, options.json);
  return has_fault(checker.findings) ? 1 : 0;
}

}  // namespace hearken::tools
