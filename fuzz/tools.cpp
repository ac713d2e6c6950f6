// Targets for the files that the hearken command reads.
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "checks.hpp"
#include "lexicon/commands.hpp"
#include "mine/mine.hpp"
#include "regress/regress.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

/// Runs a command, and checks what it prints in place of showing it. No value if it is refused outright.
template <typename Run>
std::optional<int> status_of(Run run) {
  std::ostringstream printed;
  std::streambuf* const out = std::cout.rdbuf(printed.rdbuf());
  std::streambuf* const errors = std::cerr.rdbuf(printed.rdbuf());
  const std::optional<int> status = unless_refused(run);
  std::cout.rdbuf(out);
  std::cerr.rdbuf(errors);
  require_printable_lines(printed.str());
  return status;
}

std::string saved(const std::filesystem::path& file, std::string_view text) {
  std::ofstream{file, std::ios::binary} << text;
  return file;
}

/// Takes the first line off the text, and saves it, if it has this in it. Otherwise empty.
std::string saved_heading(const std::filesystem::path& file, std::string_view& text, std::string_view sign) {
  const std::string_view first = text.substr(0, text.find('\n'));
  if (first.find(sign) == std::string_view::npos) return {};
  text.remove_prefix(first.size());
  return saved(file, first);
}

void require_json(const std::string& file) {
  require(!std::filesystem::exists(file) || nlohmann::json::accept(std::ifstream{file}), "a report is JSON");
}

}  // namespace

void fuzz_regress(const Input& input) {
  std::string_view text = input.whole;
  // A case may name a scene file, which must not be outside the scratch folder.
  if (text.find('/') != std::string_view::npos || text.find("\\u002") != std::string_view::npos) return;
  const std::filesystem::path& folder = scratch_folder();
  saved(folder / "scene.json", R"({"entities": [{"id": "oar", "label": "oar"}]})");
  tools::regress::RegressOptions options;
  options.baseline_file = saved_heading(folder / "before.json", text, R"("cases")");
  options.paths = {saved(folder / "cases.jsonl", text)};
  options.update = text.ends_with('\n');
  options.report_file = folder / "report.json";
  options.junit_file = folder / "report.xml";
  options.html_file = folder / "report.html";
  const auto status = status_of([&] { return run_regress(options); });
  require_json(options.report_file);
  if (!options.update || status != 0) return;
  options.update = false;
  require(status_of([&] { return run_regress(options); }) == 0, "an updated corpus passes");
}

void fuzz_mine(const Input& input) {
  std::string_view text = input.whole;
  const std::filesystem::path& folder = scratch_folder();
  tools::mine::MineOptions options;
  if (const std::string errors = saved_heading(folder / "errors.json", text, "{\""); !errors.empty())
    options.error_files = {errors};
  options.paths = {saved(folder / "play.txt", text)};
  options.takes_doubtful = text.ends_with('\n');
  options.cases_file = folder / "cases.jsonl";
  options.layer_file = folder / "layer.json";
  options.report_file = folder / "summary.json";
  if (status_of([&] { return run_mine(options); }) != 0) return;
  require_json(options.report_file);
  require(unless_refused([&] { return Lexicon::english().with_file(options.layer_file); }).has_value(),
          "a proposed layer loads");
}

void fuzz_authoring(const Input& input) {
  if (input.rest.empty()) return;
  const std::filesystem::path& folder = scratch_folder();
  tools::LexiconOptions options;
  options.scene_files = {saved(folder / "scene.json", input.first)};
  const auto load_scene = [&] { return Scene::from_file(Lexicon::english(), options.scene_files.front()); };
  if (!unless_refused(load_scene)) return;
  if (input.rest.front().starts_with('{')) {
    options.lexicon_files = {saved(folder / "layer.json", input.rest.front())};
    options.words = {std::string{input.rest.back()}};
    if (status_of([&] { return run_lexicon_check(options); }))
      status_of([&] { return run_lexicon_show(options); });
    return;
  }
  options.prose_files = {saved(folder / "prose.txt", input.whole.substr(input.first.size()))};
  options.ignore_files = {saved(folder / "ignored.txt", input.rest.back())};
  status_of([&] { return run_lexicon_coverage(options); });
  status_of([&] { return run_lexicon_build(options); });
  require(unless_refused(load_scene).has_value(), "a scene that was built on still loads");
}

}  // namespace hearken::fuzz
