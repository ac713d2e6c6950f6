#include "regress.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>

#include "corpus.hpp"
#include "hearken/load_error.hpp"
#include "hearken/scene.hpp"
#include "hearken/server.hpp"
#include "input.hpp"
#include "outcome.hpp"

namespace hearken::tools {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Counts = std::array<int, outcome_names.size()>;

int total(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); }

/// Runs the cases of one corpus, which share a scene until one gives another.
class CorpusRunner {
 public:
  CorpusRunner(const Lexicon& lexicon, fs::path file) : lexicon_{lexicon}, file_{std::move(file)} {}

  /// Prints the first step that falls short. Throws LoadError.
  Outcome run(const Case& each, const std::string& where) {
    if (!each.scene.is_null()) {
      server_.reset();
      scene_ = nullptr;
      scene_ = each.scene.is_string() ? scene_from(file_.parent_path() / each.scene.get<std::string>())
                                      : each.scene;
    }
    if (scene_.is_null()) throw LoadError{"", "scene", "the scene that was last given could not be read"};
    if (!server_) {
      Server fresh{lexicon_};
      send(fresh, {{"scene", scene_}});
      server_ = std::move(fresh);
    }
    // Until the case ends well, it may have left the scene changed.
    Server server = *std::exchange(server_, std::nullopt);
    send(server, {{"reset", true}});
    bool is_scene_intact = true;
    Outcome outcome = Outcome::right;
    for (const auto& [request, expect] : each.steps) {
      for (const char* key : {"at", "scene", "put", "remove", "settings", "world", "session"})
        is_scene_intact = is_scene_intact && !request.contains(key);
      const Json result = send(server, request);
      outcome = expect.is_null() ? Outcome::right : judge(expect, result);
      if (outcome == Outcome::right) continue;
      std::cout << fmt::format("{}: {} {}: {}\n  expected {}\n  actual   {}\n", where,
                               outcome_names.at(static_cast<std::size_t>(outcome)), Json(each.id).dump(),
                               request.value("input", request).dump(), expect.dump(), result.dump());
      break;
    }
    if (is_scene_intact) server_ = std::move(server);
    return outcome;
  }

 private:
  static Json send(Server& server, const Json& request) {
    Json result = Json::parse(server.answer(request.dump()));
    if (result.at("kind") != "bad_request") return result;
    const std::string message = result.at("message");
    throw LoadError{"", "", message.substr(message.find(": ") + 2)};
  }

  Json scene_from(const fs::path& path) const {
    // The library's reader first, since its errors name the file and the place.
    Scene::from_file(lexicon_, path);
    return Json::parse(std::ifstream{path});
  }

  const Lexicon& lexicon_;
  fs::path file_;
  Json scene_ = Json::object();
  std::optional<Server> server_;
};

class Regression {
 public:
  explicit Regression(Lexicon lexicon) : lexicon_{std::move(lexicon)} {}

  void run_path(const fs::path& path) {
    if (!fs::is_directory(path)) return run_file(path);
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{path}) {
      if (entry.path().extension() == ".jsonl") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const fs::path& file : files) run_file(file);
  }

  int report() {
    if (total(all_) == 0) {
      std::cerr << "hearken: no case ran\n";
      return 2;
    }
    const auto print_row = [](std::string_view tag, const Counts& counts) {
      std::cout << fmt::format("{:<16}{:>7}{:>7}\n", tag, total(counts), fmt::join(counts, ""));
    };
    std::cout << fmt::format("{:<16}{:>7}{:>7}\n", "tag", "cases", fmt::join(outcome_names, ""));
    for (const auto& [tag, counts] : by_tag_) print_row(tag, counts);
    print_row("all", all_);
    const int failed = total(all_) - all_.front();
    std::cout << fmt::format("{} passed, {} failed\n", all_.front(), failed + unreadable_);
    if (unreadable_ > 0) return 2;
    return failed > 0 ? 1 : 0;
  }

 private:
  void complain(const std::string& where, std::string_view cause) {
    std::cout.flush();
    std::cerr << fmt::format("{}: {}\n", where, cause);
    ++unreadable_;
  }

  void run_file(const fs::path& file) {
    std::ifstream stream{file, std::ios::binary};
    CorpusRunner runner{lexicon_, file};
    int number = 0;
    while (const auto line = read_line(stream, JsonLimits{}.bytes)) {
      ++number;
      if (is_blank(*line) || *line == "\xEF\xBB\xBF") continue;
      const std::string where = fmt::format("{}:{}", file.string(), number);
      try {
        const Case each = read_case(*line);
        const auto outcome = static_cast<std::size_t>(runner.run(each, where));
        ++all_.at(outcome);
        for (const std::string& tag : each.tags) ++by_tag_[tag].at(outcome);
      } catch (const LoadError& error) {
        complain(where, error.what());
      }
    }
    if (!stream.eof()) complain(file.string(), "cannot be read: " + std::generic_category().message(errno));
  }

  Lexicon lexicon_;
  Counts all_{};
  std::map<std::string, Counts> by_tag_;
  int unreadable_ = 0;
};

}  // namespace

int run_regress(const RegressOptions& options) {
  Regression regression{load_lexicon(options.lexicon_files)};
  for (const std::string& path : options.paths) regression.run_path(path);
  return regression.report();
}

}  // namespace hearken::tools
