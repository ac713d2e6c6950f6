#include "regress/verdict.hpp"

#include <fmt/format.h>

namespace hearken::tools::regress {

std::string Verdict::remark() const {
  std::vector<std::string> parts;
  if (change == Change::added) parts.emplace_back("new");
  if (change != Change::none && before)
    parts.push_back(fmt::format("{}: was {}{}", name_of(change), name_of(*before),
                                change == Change::broke && outcome <= *before ? " at a later step" : ""));
  if (status == Status::known) parts.emplace_back(is_marked ? "known failure" : "fails in the baseline too");
  if (status == Status::unexpected_pass) parts.emplace_back("marked as a known failure, but passes");
  if (status == Status::updated)
    parts.emplace_back(is_marked ? "no longer marked as a known failure" : "updated");
  return fmt::format("{}", fmt::join(parts, "; "));
}

void Tally::add(const Verdict& verdict, const std::vector<Stage>& stages_without) {
  ++statuses[verdict.status];
  if (verdict.status == Status::unreadable) return;
  ++all[verdict.outcome];
  ++by_stage[verdict.stage][verdict.outcome];
  ++changes[verdict.change];
  for (const std::string& tag : verdict.tags) ++by_tag[tag][verdict.outcome];
  for (std::size_t at = 0; at < stages_without.size(); ++at)
    ++without[stages_without[at]][verdict.without[at]];
}

std::ptrdiff_t Tally::earned_by(Stage stage) const {
  return static_cast<std::ptrdiff_t>(all[Outcome::right] - without.at(stage)[Outcome::right]);
}

std::string Tally::summary() const {
  std::string text = fmt::format("{} passed, {} failed", statuses[Status::passed],
                                 statuses[Status::failed] + statuses[Status::unreadable] - files_not_updated);
  for (const auto& [status, words] : {std::pair{Status::known, "known to fail"},
                                      {Status::unexpected_pass, "passed unexpectedly"},
                                      {Status::updated, "updated"}}) {
    if (statuses[status] > 0) text += fmt::format(", {} {}", statuses[status], words);
  }
  if (files_not_updated > 0)
    text += fmt::format(", {} file{} not updated", files_not_updated, files_not_updated == 1 ? "" : "s");
  return text;
}

std::string Tally::comparison() const {
  if (!not_run) return "";
  return fmt::format("against the baseline: {} fixed, {} broke, {} new, {} not run", changes[Change::fixed],
                     changes[Change::broke], changes[Change::added], *not_run);
}

}  // namespace hearken::tools::regress
