#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "hearken/audit.hpp"

// What `check` and `lexicon check` have in common.
namespace hearken::tools {

using Findings = std::vector<Audit::Finding>;

/// Gathers the findings about scenes, and says where in which file each entity is.
class SceneFindings {
 public:
  /// `ids` are those of the file's entities, as written.
  void add(const Audit& audit, const std::string& file, const Scene& scene,
           const std::vector<std::string>& ids);
  Findings after_those_of_the_lexicon(const Audit& audit) const;

 private:
  std::vector<Entity> entities_;
  std::map<std::string, std::pair<std::string, std::string>> first_met_;
  std::set<std::string> reported_;
  Findings findings_;
};

/// Each of `allowed` is a code, or CODE:SUBJECT.
void drop_allowed(Findings& findings, const std::vector<std::string>& allowed);
bool has_fault(const Findings& findings);
/// Throws LoadError for the first finding that stopped a part from being read.
void require_loadable(const Findings& findings);

/// "file: place: cause [code:subject]", safe for a terminal.
std::string line_for(const Audit::Finding& finding);
/// Each on a line, and then how many there are.
void print_findings(const Findings& findings, bool as_json);

}  // namespace hearken::tools
