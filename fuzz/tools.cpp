// Targets for the files that the hearken command reads.
#include <array>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "check/check.hpp"
#include "checks.hpp"
#include "hints/hints.hpp"
#include "lexicon/commands.hpp"
#include "mine/mine.hpp"
#include "regress/regress.hpp"
#include "talk/talk.hpp"
#include "targets.hpp"

namespace hearken::fuzz {
namespace {

/// Takes the place of a standard stream for as long as it lasts.
class Diversion {
 public:
  Diversion(std::ios& stream, std::stringstream& instead)
      : stream_{stream}, own_{stream.rdbuf(instead.rdbuf())} {}
  Diversion(const Diversion&) = delete;
  Diversion& operator=(const Diversion&) = delete;
  ~Diversion() { stream_.rdbuf(own_); }

 private:
  std::ios& stream_;
  std::streambuf* own_;
};

/// Runs a command, and checks what it prints in place of showing it. No value if it is refused outright.
template <typename Run>
std::optional<int> status_of(Run run, std::string_view typed = {}) {
  std::stringstream keyboard{std::string{typed}};
  std::stringstream printed;
  const std::array<Diversion, 3> streams{{{std::cin, keyboard}, {std::cout, printed}, {std::cerr, printed}}};
  const std::optional<int> status = unless_refused(run);
  require_printable_lines(printed.str());
  return status;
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

/// A case may name a file, which must not be outside the scratch folder.
bool may_have_a_path(std::string_view text) {
  return text.find('/') != std::string_view::npos || text.find("\\u002") != std::string_view::npos;
}

}  // namespace

void fuzz_regress(const Input& input) {
  std::string_view text = input.whole;
  if (may_have_a_path(text)) return;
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

void fuzz_check(const Input& input) {
  if (may_have_a_path(input.whole)) return;
  const std::filesystem::path& folder = scratch_folder();
  int number = 0;
  for (const std::string_view line : split(input.whole, '\n')) {
    const bool is_case = line.find(R"("input")") != std::string_view::npos;
    saved(folder / (std::to_string(++number) + (is_case ? ".jsonl" : ".json")), line);
  }
  status_of([&] { return tools::run_check({.paths = {folder}, .lexicon_files = {}, .allowed = {}}); });
}

void fuzz_rehearsal(const Input& input) {
  const std::filesystem::path& folder = scratch_folder();
  std::string_view typed = input.whole.substr(std::min(input.first.size() + 1, input.whole.size()));
  const std::string file = saved(folder / "story.json", input.first);
  const std::string setting = saved_heading(folder / "setting.json", typed, "{\"");
  if (input.first.find(R"("puzzles")") != std::string_view::npos) {
    status_of([&] { return tools::run_hints({file, setting}); }, typed);
    return;
  }
  tools::TalkOptions options;
  options.paths = {file};
  options.scene_file = setting;
  status_of([&] { return run_talk(options); }, typed);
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
