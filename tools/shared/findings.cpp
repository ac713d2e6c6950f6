#include "shared/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "hearken/load_error.hpp"
#include "shared/clean_text.hpp"

namespace hearken::tools {

void SceneFindings::add(const Audit& audit, const std::string& file, const Scene& scene,
                        const std::vector<std::string>& ids) {
  std::map<std::string, std::string> places;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    places[ids[at]] = fmt::format("entities[{}]", at);
    first_met_.try_emplace(ids[at], file, places[ids[at]]);
    entities_.push_back(*scene.find(ids[at]));
  }
  for (Audit::Finding& finding : audit.check_names(scene, ids)) {
    finding.source = file;
    finding.place = places.at(finding.subject);
    // A thing that is in many scenes is reported in the first.
    if (reported_.insert(finding.subject + '\n' + finding.cause).second)
      findings_.push_back(std::move(finding));
  }
}

Findings SceneFindings::after_those_of_the_lexicon(const Audit& audit) const {
  Findings all = audit.check_lexicon(entities_);
  for (Audit::Finding& finding : all) {
    if (const auto met = first_met_.find(finding.subject); finding.source.empty() && met != first_met_.end())
      std::tie(finding.source, finding.place) = met->second;
  }
  all.insert(all.end(), findings_.begin(), findings_.end());
  return all;
}

void drop_allowed(Findings& findings, const std::vector<std::string>& allowed) {
  std::erase_if(findings, [&](const Audit::Finding& finding) {
    return std::ranges::any_of(allowed, [&](const std::string& each) {
      return each == finding.code || each == finding.code + ':' + finding.subject;
    });
  });
}

bool has_fault(const Findings& findings) { return !std::ranges::all_of(findings, &Audit::Finding::minor); }

void require_loadable(const Findings& findings) {
  const auto invalid = std::ranges::find(findings, "invalid", &Audit::Finding::code);
  if (invalid != findings.end()) throw LoadError{invalid->source, invalid->place, invalid->cause};
}

std::string line_for(const Audit::Finding& finding) {
  const auto& [code, subject, source, place, cause, minor] = finding;
  const std::string line = LoadError{source, place, (minor ? "note: " : "") + cause}.what();
  return clean_text(subject.empty() ? line : fmt::format("{} [{}:{}]", line, code, subject));
}

void print_findings(const Findings& findings, bool as_json) {
  if (!as_json) {
    for (const Audit::Finding& finding : findings) std::cout << line_for(finding) << '\n';
    const auto notes = std::ranges::count(findings, true, &Audit::Finding::minor);
    std::cout << fmt::format("Faults: {}, notes: {}\n", std::ssize(findings) - notes, notes);
    return;
  }
  auto list = nlohmann::ordered_json::array();
  for (const auto& [code, subject, source, place, cause, minor] : findings) {
    list.push_back({{"code", code},
                    {"subject", subject},
                    {"file", source},
                    {"place", place},
                    {"cause", cause},
                    {"minor", minor}});
  }
  const nlohmann::ordered_json report{{"version", 1}, {"findings", list}};
  std::cout << report.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

}  // namespace hearken::tools
