#include "talk/graph.hpp"

#include <fmt/format.h>

namespace hearken::tools {
namespace {

std::string dot_string(std::string_view text) {
  std::string written = "\"";
  for (const char each : text) {
    if (each == '"' || each == '\\') written += '\\';
    written += each == '&' ? "&amp;" : std::string{each};
  }
  return written + '"';
}

}  // namespace

std::string graph_of_states(const Review& script, const std::string& character) {
  std::string nodes;
  std::string edges;
  for (const Review::State& state : script.states) {
    if (state.character != character || (state.name.empty() && state.ways.empty())) continue;
    const char* const look = state.name.empty()      ? R"( [label="any state", shape=plaintext])"
                             : state.name == "start" ? " [style=bold]"
                             : state.final           ? " [peripheries=2]"
                                                     : "";
    nodes += fmt::format("  {}{};\n", dot_string(state.name), look);
    for (const auto& [to, cause] : state.ways) {
      edges += fmt::format("  {} -> {} [label={}];\n", dot_string(state.name), dot_string(to),
                           cause.empty() ? R"("lapses", style=dashed)" : dot_string(cause));
    }
  }
  return fmt::format("digraph {} {{\n  rankdir=LR;\n{}{}}}", dot_string(character), nodes, edges);
}

}  // namespace hearken::tools
