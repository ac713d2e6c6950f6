#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <exception>
#include <map>

#include "dialogue.hpp"
#include "measures.hpp"
#include "turns.hpp"
#include "worst_line.hpp"

namespace bench {
namespace {

/// Keeps the least time of each benchmark's repetitions: noise only ever adds.
class Timings : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Aggregate) continue;
      const double taken = run.GetAdjustedRealTime() / 1000;
      double& least = microseconds.try_emplace(run.run_name.function_name, taken).first->second;
      least = std::min(least, taken);
    }
  }

  std::map<std::string, double> microseconds;
};

struct Row {
  enum class Aim { faster, slower };

  const char* ours;
  const char* peer;
  Aim aim;
};

constexpr auto faster = Row::Aim::faster;
constexpr auto slower = Row::Aim::slower;
constexpr auto rows = std::to_array<Row>({
    {"clean", "inform", faster},
    {"clean", "floor", slower},
    {"clean/changed scene", "inform", faster},
    {"typo", "inform", faster},
    {"sentence", "inform", faster},
    {"spell/3000", "aspell/3000", faster},
    {"spell/3000", "hunspell/3000", faster},
    {"spell process", "aspell process", faster},
    {"spell/100000", "aspell/100000", faster},
    {"spell/100000", "hunspell/100000", faster},
    {"clean/100000 away", "clean/100 away", slower},
    {"typo/100000 away", "typo/100 away", slower},
    {"rename/100000 away", "rename/100 away", slower},
    {"clean/500 here", "clean", slower},
    {"typo/500 here", "typo", slower},
    {"turn/one change", "turn", slower},
    {"turn/scene again", "turn/new scene", faster},
    {"talk/2000 rules", "talk/200 rules", slower},
    {"talk/2000 choices", "talk/200 choices", slower},
    {"worst line", "inform", slower},
    {"two threads", "one thread", faster},
    {"process", "empty process", slower},
});

void print(const std::map<std::string, double>& microseconds) {
  for (const auto& [ours, peer, aim] : rows) {
    if (!microseconds.contains(ours)) continue;
    fmt::print("{:<19}{:9.2f} µs", ours, microseconds.at(ours));
    if (microseconds.contains(peer)) {
      const double share = microseconds.at(ours) / microseconds.at(peer);
      const double ratio = aim == faster ? 1 / share : share;
      fmt::print("   {:<16}{:9.2f} µs {:7.1f}× {}", peer, microseconds.at(peer), ratio,
                 aim == faster ? "as fast" : "as slow");
    }
    fmt::print("\n");
  }
}

void print_memory(const char* name, double amount, const char* unit) {
  fmt::print("{:<19}{:9.2f} {}\n", name, amount, unit);
}

int run(int argc, char** argv) {
  if (argc == 3 && argv[1] == std::string_view{"--search"}) {
    Lines seeds = lines_in(HEARKEN_WORST_LINES);
    seeds.insert(seeds.end(), mistyped_commands().begin(), mistyped_commands().end());
    for (const std::string& line : search_for_slow_lines(seeds, std::chrono::seconds{std::stoi(argv[2])}))
      fmt::print("{}\n", line);
    return 0;
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  register_timings();
  register_turns();
  register_dialogue();
  Timings timings;
  benchmark::RunSpecifiedBenchmarks(&timings);
  print(timings.microseconds);
  if (!benchmark::GetBenchmarkFilter().empty()) return 0;
  print_memory("speller/100000", large_speller_bytes() / 1e6, "MB");
  print_memory("idle session", idle_session_bytes() / 1e3, "KB");
  return 0;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    return bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
