#pragma once

#include <filesystem>

#include "check/roster.hpp"
#include "shared/findings.hpp"

namespace hearken::tools {

/// Finds the cases that `regress` could not run, and those that expect an action or a thing that does not
/// exist. Whether the rest pass is not its concern.
void check_corpus(const std::filesystem::path& file, const Lexicon& lexicon, const Roster& roster,
                  Findings& findings);

}  // namespace hearken::tools
