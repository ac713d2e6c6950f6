#include "regress/runner.hpp"

#include <algorithm>
#include <sstream>

#include "hearken/load_error.hpp"
#include "hearken/scene.hpp"
#include "regress/update.hpp"
#include "shared/explain.hpp"
#include "shared/json_text.hpp"
#include "system/system.hpp"

namespace hearken::tools::regress {
namespace {

using Json = nlohmann::json;

Json send(Server& server, std::string_view request, Trace* trace = nullptr) {
  Json result = Json::parse(server.answer(request, trace));
  if (result.at("kind") != "bad_request") return result;
  const std::string message = result.at("message");
  throw LoadError{"", "", message.substr(message.find(": ") + 2)};
}

/// Whether a reset session would still bear its marks.
bool outlasts_reset(const Case::Step& step) {
  constexpr std::array keys{"at", "scene", "put", "remove", "settings", "world", "session"};
  return std::ranges::any_of(keys, [&](const char* key) { return step.request.contains(key); });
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
  if (batch.scene) use_scene(*batch.scene, batch.file);
  for (std::size_t at = 0; at < batch.lines.size(); ++at) {
    const std::string& line = batch.lines[at];
    const bool is_whole = line.size() <= JsonLimits{}.bytes;
    if (is_whole && start_of_json(line) == line.size()) continue;
    Verdict verdict{.file = batch.file.string(), .line = batch.first_line + at};
    try {
      Case each = read_case(line);
      use_scene(std::move(each.scene), batch.file);
      if (!is_chosen(each)) continue;
      examine(each, line, verdict);
    } catch (const LoadError& error) {
      use_scene(scene_given_by(line), batch.file);
      verdict.problem = error.what();
    }
    verdicts.push_back(std::move(verdict));
  }
  if (!batch.problem.empty()) verdicts.push_back({.file = batch.file.string(), .problem = batch.problem});
  return verdicts;
}

void Runner::use_scene(Json scene, const std::filesystem::path& corpus) {
  if (scene.is_string()) scene = (corpus.parent_path() / scene.get<std::string>()).string();
  if (scene.is_null() || scene == scene_) return;
  scene_ = std::move(scene);
  scene_request_.clear();
  servers_.clear();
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
    verdict.inputs.push_back(request.contains("input") ? request["input"].get<std::string>()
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
  server.answer(R"({"reset": true})");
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
  if (scene_request_.empty()) {
    if (!scene_.is_string() && !scene_.is_object())
      throw LoadError{"", "scene", "the scene that was last given could not be read"};
    Json scene = scene_;
    if (scene_.is_string()) {
      const std::filesystem::path file = scene_.get<std::string>();
      // The library's reader first, since its errors name the file and the place.
      Scene::from_file(lexicon_, file);
      scene = Json::parse(std::ifstream{file}, nullptr, false, true);
    }
    scene_request_ = Json{{"scene", std::move(scene)}}.dump();
  }
  ServerOptions options;
  if (without) options.settings.without = {*without};
  Server server{lexicon_, std::move(options)};
  send(server, scene_request_);
  return server;
}

}  // namespace hearken::tools::regress
