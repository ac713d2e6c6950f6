#include "shared/explain.hpp"

#include <fmt/format.h>

#include <set>

#include <algorithm>
#include "shared/clean_text.hpp"

namespace hearken::tools {
namespace {

void explain_candidate(std::ostream& out, const Trace::Candidate& candidate) {
  out << fmt::format("  [{}]{}  cost {}\n", fmt::join(candidate.tokens, " "),
                     candidate.is_loose ? " loosely" : "", candidate.cost);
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

void explain_sentence(std::ostream& out, const std::vector<Trace::Clause>& clauses) {
  if (clauses.size() < 2) return;
  out << "sentence\n";
  for (const Trace::Clause& clause : clauses) {
    out << fmt::format("  {}{}{}: {}\n", clause.link.empty() ? "" : '(' + clause.link + ") ",
                       clause.negated ? "negated " : "", clause.mood, clean_text(clause.text));
  }
}

/// A line for each run of words with the same role.
void explain_account(std::ostream& out, const std::vector<Trace::Word>& words) {
  if (std::ranges::all_of(words, [](const Trace::Word& word) { return word.role == "used"; })) return;
  out << "account";
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool starts_run = at == 0 || words[at].role != words[at - 1].role;
    if (starts_run) out << "\n  " << words[at].role << ':';
    out << (starts_run || words[at].begin > words[at - 1].end ? " " : "") << clean_text(words[at].text);
  }
  out << '\n';
}

}  // namespace

void explain(std::ostream& out, const Trace& trace) {
  explain_sentence(out, trace.clauses);
  for (const Trace::Step& step : trace.steps) {
    out << (step.stage ? to_string(*step.stage) : "as typed")
        << (step.candidates.empty() ? ": nothing to do\n" : "\n");
    for (const Trace::Candidate& candidate : step.candidates) explain_candidate(out, candidate);
  }
  explain_account(out, trace.words);
  for (const Trace::Rule& rule : trace.rules) {
    out << "  " << (rule.place.empty() ? "" : clean_text(fmt::format("{}: {}: ", rule.source, rule.place)))
        << clean_text(rule.outcome) << '\n';
  }
}

}  // namespace hearken::tools
