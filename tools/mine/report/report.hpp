#pragma once

#include <string>

#include "mine/findings.hpp"
#include "mine/mine.hpp"

namespace hearken::tools::mine {

std::string text_report(const Findings& findings, const MineOptions& options);
std::string html_report(const Findings& findings, const MineOptions& options);
std::string json_report(const Findings& findings);
/// What was inferred, as `--errors` takes it.
std::string errors_file(const Findings::Inferred& inferred);

/// "5 of 9 commands rejected (55.6%)"
std::string rate_line(const Findings::Rate& rate);
/// "Hearken understands 3 of them, and asks about 1"
std::string verdict_line(const Findings& findings);
/// "12 different commands, 3 misspelt, 2 retried"
std::string evidence_line(const OwnError& error);

}  // namespace hearken::tools::mine
