#include "shared/explain.hpp"

#include <fmt/format.h>

#include <set>

#include "shared/clean_text.hpp"

namespace hearken::tools {
namespace {

void explain_candidate(std::ostream& out, const Trace::Candidate& candidate) {
  out << fmt::format("  [{}]  cost {}\n", fmt::join(candidate.tokens, " "), candidate.cost);
  for (const Trace::Thing& thing : candidate.things) {
    out << fmt::format("    \"{}\" could be {}: {}\n", thing.words, thing.id, thing.score);
  }
  std::set<std::string_view> unfitting;
  std::size_t unfitting_lines = 0;
  for (const Trace::Line& line : candidate.lines) {
    if (line.outcome.empty()) {
      unfitting.insert(line.action);
      ++unfitting_lines;
    } else {
      out << fmt::format("    {} ({}): {}, score {}\n", line.grammar, line.action, line.outcome, line.score);
    }
  }
  if (unfitting_lines > 0) {
    out << fmt::format("    no fit in {} line{} of {}\n", unfitting_lines, unfitting_lines == 1 ? "" : "s",
                       fmt::join(unfitting, ", "));
  }
  if (!candidate.refused.empty()) out << "    refused: " << candidate.refused << '\n';
}

}  // namespace

void explain(std::ostream& out, const Trace& trace) {
  for (const Trace::Step& step : trace.steps) {
    out << (step.stage ? to_string(*step.stage) : "as typed")
        << (step.candidates.empty() ? ": nothing to do\n" : "\n");
    for (const Trace::Candidate& candidate : step.candidates) explain_candidate(out, candidate);
  }
  for (const Trace::Rule& rule : trace.rules) {
    out << "  " << (rule.place.empty() ? "" : clean_text(fmt::format("{}: {}: ", rule.source, rule.place)))
        << clean_text(rule.outcome) << '\n';
  }
}

}  // namespace hearken::tools
