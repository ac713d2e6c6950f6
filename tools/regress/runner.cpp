#include "regress/runner.hpp"

#include <algorithm>
#include <sstream>

#include "hearken/load_error.hpp"
#include "regress/backdrop.hpp"
#include "regress/update.hpp"
#include "shared/explain.hpp"
#include "shared/facts_file.hpp"
#include "shared/json_text.hpp"
#include "system/system.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

/// An offer's hint is also a field by itself, for cases to expect.
Json send(Server& server, std::string_view request, Trace* trace) {
  Json result = ask_server(server, request, trace);
  if (result.contains("offer") && result["offer"].contains("hint"))
    result["hint"] = Json(result["offer"]["hint"]);
  return result;
}

/// Whether a reset session would still bear its marks.
bool outlasts_reset(const Case::Step& step) {
  constexpr std::array<std::string_view, 15> fleeting{"input",   "next",  "complete", "ask",     "mention",
                                                      "talk_to", "state", "save",     "reset",   "set",
                                                      "deeds",   "greet", "hint",     "puzzles", "journal"};
  return std::ranges::any_of(step.request.items(), [&](const auto& member) {
    return std::ranges::count(fleeting, member.key()) == 0;
  });
}

void read_facts_files(Case& each, const std::filesystem::path& corpus) {
  for (Case::Step& step : each.steps) {
    const auto facts = step.request.find("facts");
    if (facts != step.request.end() && facts->is_string())
      *facts = read_facts(corpus.parent_path() / facts->get<std::string>());
  }
}

/// A step that names stages to switch off would otherwise switch this one on again.
std::string request_without(Json request, std::optional<Stage> stage) {
  static const Json::json_pointer list{"/settings/without"};
  if (stage && request.contains(list)) request[list].push_back(to_string(*stage));
  return request.dump();
}

/// The first step that falls short and how, or else the last.
std::pair<std::size_t, Outcome> judge_steps(const Case& each, const std::vector<Json>& results) {
  for (std::size_t at = 0;; ++at) {
    const Json& expect = each.steps[at].expect;
    const Outcome outcome = expect.is_null() ? Outcome::right : judge(expect, results[at]);
    if (outcome != Outcome::right || at + 1 == results.size()) return {at, outcome};
  }
}

std::optional<Stage> last_stage_in(const std::vector<Json>& results) {
  std::optional<Stage> last;
  for (const Json& result : results) {
    for (const Json& repair : result.value("repairs", Json::array()))
      last = std::max(last, stage_named(repair.at("stage").get<std::string>()));
  }
  return last;
}

}  // namespace

bool filter_takes(const std::string& filter, const std::string& id, const std::vector<std::string>& tags) {
  const auto fits = [&](const std::string& name) {
    return name == filter || system::fits_pattern(name, filter);
  };
  return fits(id) || std::ranges::any_of(tags, fits);
}

std::vector<Verdict> Runner::run(const Batch& batch) {
  std::vector<Verdict> verdicts;
  if (batch.backdrop) use_backdrop(with_paths_from(batch.file, *batch.backdrop));
  for (std::size_t at = 0; at < batch.lines.size(); ++at) {
    const std::string& line = batch.lines[at];
    const bool is_whole = line.size() <= JsonLimits{}.bytes;
    if (is_whole && start_of_json(line) == line.size()) continue;
    Verdict verdict{.file = batch.file.string(), .line = batch.first_line + at};
    try {
      Case each = read_case(line);
      add_to_backdrop(each.backdrop, batch.file);
      if (!is_chosen(each)) continue;
      read_facts_files(each, batch.file);
      examine(each, line, verdict);
    } catch (const LoadError& error) {
      add_to_backdrop(backdrop_given_by(line), batch.file);
      verdict.problem = error.what();
    }
    verdicts.push_back(std::move(verdict));
  }
  if (!batch.problem.empty()) verdicts.push_back({.file = batch.file.string(), .problem = batch.problem});
  return verdicts;
}

void Runner::use_backdrop(Json backdrop) {
  if (backdrop == backdrop_) return;
  backdrop_ = std::move(backdrop);
  backdrop_request_.clear();
  servers_.clear();
}

void Runner::add_to_backdrop(const Json& parts, const std::filesystem::path& corpus) {
  if (parts.empty()) return;
  Json backdrop = backdrop_;
  backdrop.update(with_paths_from(corpus, parts));
  use_backdrop(std::move(backdrop));
}

bool Runner::is_chosen(const Case& each) const {
  return options_->filters.empty() || std::ranges::any_of(options_->filters, [&](const std::string& filter) {
           return filter_takes(filter, each.id, each.tags);
         });
}

void Runner::examine(const Case& each, const std::string& line, Verdict& verdict) {
  const auto start = std::chrono::steady_clock::now();
  const Results results = play(each, std::nullopt);
  verdict.time = std::chrono::steady_clock::now() - start;
  std::tie(verdict.step, verdict.outcome) = judge_steps(each, results);
  verdict.stage = last_stage_in(results);
  for (const Stage stage : options_->without)
    verdict.without.push_back(judge_steps(each, play(each, stage)).second);
  verdict.id = each.id;
  verdict.tags = each.tags;
  verdict.is_marked = each.is_known_failure;
  for (const auto& [request, expect] : each.steps)
    verdict.inputs.push_back(request.value("input", Json{}).is_string() ? request["input"].get<std::string>()
                                                                        : request.dump());

  const bool is_right = verdict.outcome == Outcome::right;
  if (!is_right) {
    verdict.expected = each.steps[verdict.step].expect.dump();
    verdict.actual = results[verdict.step].dump();
  }
  if (!is_right && !options_->html_file.empty()) {
    Trace trace;
    play(each, std::nullopt, &trace, verdict.step);
    std::ostringstream text;
    explain(text, trace);
    verdict.trace = text.str();
  }
  if (options_->update && is_right == each.is_known_failure) {
    verdict.old_line = line;
    verdict.new_line = is_right ? without_mark(line) : with_results(line, each, results);
  }
  if (each.is_known_failure) {
    verdict.status = is_right ? Status::unexpected_pass : Status::known;
  } else {
    verdict.status = is_right ? Status::passed : Status::failed;
  }
}

Runner::Results Runner::play(const Case& each, std::optional<Stage> without, Trace* trace,
                             std::size_t traced_step) {
  // Until the case ends well, it may have left the scene changed.
  auto kept = servers_.extract(without);
  Server server = kept ? std::move(kept.mapped()) : start_server(without);
  server.answer(backdrop_.contains("script") || backdrop_.contains("book")
                    ? R"({"reset": true, "restart": true})"
                    : R"({"reset": true})");
  Results results;
  results.reserve(each.steps.size());
  for (const Case::Step& step : each.steps) {
    results.push_back(send(server, request_without(step.request, without),
                           results.size() == traced_step ? trace : nullptr));
  }
  if (std::ranges::none_of(each.steps, outlasts_reset)) servers_.emplace(without, std::move(server));
  return results;
}

Server Runner::start_server(std::optional<Stage> without) {
  if (backdrop_request_.empty()) backdrop_request_ = request_for(backdrop_, lexicon_).dump();
  ServerOptions options;
  if (without) options.settings.without = {*without};
  Server server{lexicon_, std::move(options)};
  ask_server(server, backdrop_request_);
  return server;
}

}  // namespace hearken::tools::regress
