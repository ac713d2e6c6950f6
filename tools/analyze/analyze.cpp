#include "analyze/analyze.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "hearken/analyzer.hpp"
#include "hearken/scene.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"

namespace hearken::tools {
namespace {

/// The analysis reads no further.
constexpr std::size_t analyzed_bytes = 4096;

std::string to_json(const Analysis& analysis) {
  nlohmann::ordered_json line{
      {"act", analysis.act},           {"acts", analysis.acts},     {"tone", to_string(analysis.tone)},
      {"strength", analysis.strength}, {"polite", analysis.polite}, {"keywords", analysis.keywords}};
  if (!analysis.topics.empty()) line["topics"] = analysis.topics;
  if (!analysis.request.empty()) line["request"] = analysis.request;
  // Escaped, a player's text cannot steer the terminal.
  return line.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

int run_analyze(const AnalyzeOptions& options) {
  const Lexicon lexicon = load_lexicon(options.lexicon_files);
  const Scene scene =
      options.scene_file.empty() ? Scene{lexicon} : Scene::from_file(lexicon, options.scene_file);
  while (const auto line = read_line(std::cin, analyzed_bytes)) {
    std::cout << to_json(analyze(lexicon, *line, scene.topics())) << '\n';
    flush_output();
  }
  return 0;
}

}  // namespace hearken::tools
