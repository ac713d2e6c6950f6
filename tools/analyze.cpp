#include "analyze.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "hearken/analyzer.hpp"

namespace hearken::tools {
namespace {

std::string_view name_of(Tone tone) {
  if (tone == Tone::friendly) return "friendly";
  return tone == Tone::hostile ? "hostile" : "neutral";
}

std::string to_json(const Analysis& analysis) {
  nlohmann::ordered_json line{
      {"act", analysis.act},           {"acts", analysis.acts},     {"tone", name_of(analysis.tone)},
      {"strength", analysis.strength}, {"polite", analysis.polite}, {"keywords", analysis.keywords}};
  if (!analysis.request.empty()) line["request"] = analysis.request;
  // Escaped, a player's text cannot steer the terminal.
  return line.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

int run_analyze(const AnalyzeOptions& options) {
  Lexicon lexicon = Lexicon::english();
  for (const std::string& file : options.lexicon_files) lexicon = lexicon.with_file(file);

  for (std::string line; std::getline(std::cin, line);) {
    std::cout << to_json(analyze(lexicon, line)) << '\n' << std::flush;
  }
  return 0;
}

}  // namespace hearken::tools
