#include "measures.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <chrono>
#include <future>
#include <map>
#include <stdexcept>
#include <unordered_set>

#include "hearken/hearken.hpp"
#include "peers.hpp"
#include "worst_line.hpp"

namespace bench {
namespace {

using benchmark::State;

const hearken::Scene& shared_scene(std::size_t in_scope, std::size_t away) {
  static std::map<std::pair<std::size_t, std::size_t>, hearken::Scene> scenes;
  if (!scenes.contains({in_scope, away})) scenes.emplace(std::pair{in_scope, away}, scene_of(in_scope, away));
  return scenes.at({in_scope, away});
}

/// A line that was refused would be timed for other work than it claims.
void check_meaning(const Lines& lines, const hearken::Scene& scene) {
  hearken::Session session{hearken::Lexicon::english()};
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const hearken::Result meant = session.parse(clean_commands()[at], scene);
    if (meant.command() == nullptr || !meant.repairs.empty() ||
        session.parse(lines[at], scene).meaning != meant.meaning)
      throw std::runtime_error{"not understood: " + lines[at]};
  }
}

void parse_lines(State& state, const Lines& lines, std::size_t in_scope, std::size_t away) {
  const hearken::Scene& scene = shared_scene(in_scope, away);
  check_meaning(lines, scene);
  hearken::Session session{hearken::Lexicon::english()};
  while (state.KeepRunningBatch(std::ssize(lines))) {
    for (const std::string& line : lines) benchmark::DoNotOptimize(session.parse(line, scene));
  }
}

/// A scene keeps its scope only until it changes.
void parse_after_changes(State& state) {
  hearken::Scene scene = shared_scene(usual_scope, 0);
  hearken::Session session{hearken::Lexicon::english()};
  bool is_held = false;
  while (state.KeepRunningBatch(std::ssize(clean_commands()))) {
    for (const std::string& line : clean_commands()) {
      is_held = !is_held;
      scene.place("thing30", is_held ? hearken::At::held : hearken::At::here);
      benchmark::DoNotOptimize(session.parse(line, scene));
    }
  }
}

/// The least that any parser must do: normalise, split, and look each word up.
void look_words_up(State& state) {
  const Lines words = dictionary(2000);
  const std::unordered_set<std::string_view> known{words.begin(), words.end()};
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  while (state.KeepRunningBatch(std::ssize(clean_commands()))) {
    for (const std::string& line : clean_commands()) {
      std::string folded;
      icu::StringByteSink<std::string> sink{&folded};
      folding->normalizeUTF8(0, line, sink, nullptr, status);
      for (std::size_t at = 0, end = 0; at < folded.size(); at = end + 1) {
        end = std::min(folded.find(' ', at), folded.size());
        benchmark::DoNotOptimize(known.contains(std::string_view{folded}.substr(at, end - at)));
      }
    }
  }
}

void rename_one(State& state, std::size_t away) {
  hearken::Scene scene = shared_scene(usual_scope, away);
  while (state.KeepRunningBatch(2)) {
    scene.add({.id = "thing0", .label = "dusty lamp"});
    scene.add({.id = "thing0", .label = "brass lantern"});
  }
}

void parse_worst_line(State& state) {
  const std::string line = slowest_of(lines_in(HEARKEN_WORST_LINES));
  while (state.KeepRunning()) parse_afresh(line);
}

double seconds_a_command(int threads) {
  constexpr int rounds = 500;
  const hearken::Scene& scene = shared_scene(usual_scope, 0);
  const auto play = [&] {
    hearken::Session session{hearken::Lexicon::english()};
    for (int round = 0; round < rounds; ++round) {
      for (const std::string& line : clean_commands()) benchmark::DoNotOptimize(session.parse(line, scene));
    }
  };
  const auto start = std::chrono::steady_clock::now();
  std::vector<std::future<void>> players(threads);
  for (auto& player : players) player = std::async(std::launch::async, play);
  for (auto& player : players) player.get();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / (rounds * threads * static_cast<double>(clean_commands().size()));
}

/// For what keeps its own time.
template <typename Seconds>
auto* register_timed(const std::string& name, int iterations, Seconds seconds) {
  const auto run = [seconds](State& state) {
    while (state.KeepRunning()) state.SetIterationTime(seconds());
  };
  return benchmark::RegisterBenchmark(name.c_str(), run)->UseManualTime()->Iterations(iterations);
}

template <std::size_t Words>
const Spellers& shared_spellers() {
  static const Spellers all = spellers(Words);
  return all;
}

template <std::size_t Words>
void register_spellers() {
  for (const auto& [name, member] : {std::pair{"spell/", &Spellers::hearken},
                                     {"aspell/", &Spellers::aspell},
                                     {"hunspell/", &Spellers::hunspell}}) {
    register_timed(name + std::to_string(Words), 1,
                   [filter = member] { return seconds_a_line(shared_spellers<Words>().*filter); });
  }
}

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace

void register_timings() {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("floor", look_words_up);
  RegisterBenchmark("clean", parse_lines, clean_commands(), usual_scope, 0);
  RegisterBenchmark("clean/changed scene", parse_after_changes);
  RegisterBenchmark("typo", parse_lines, mistyped_commands(), usual_scope, 0);
  RegisterBenchmark("sentence", parse_lines, sentences(), usual_scope, 0);
  RegisterBenchmark("clean/500 here", parse_lines, clean_commands(), 500, 0);
  RegisterBenchmark("typo/500 here", parse_lines, mistyped_commands(), 500, 0);
  for (const std::size_t away : {100, 100'000}) {
    const std::string size = std::to_string(away) + " away";
    RegisterBenchmark(("clean/" + size).c_str(), parse_lines, clean_commands(), usual_scope, away);
    RegisterBenchmark(("typo/" + size).c_str(), parse_lines, mistyped_commands(), usual_scope, away);
    RegisterBenchmark(("rename/" + size).c_str(), rename_one, away);
  }
  RegisterBenchmark("worst line", parse_worst_line);
  // On a shared host both cores are seldom quiet at once, so these take many short samples.
  register_timed("one thread", 1, [] { return seconds_a_command(1); })->Repetitions(100);
  register_timed("two threads", 1, [] { return seconds_a_command(2); })->Repetitions(100);
  register_timed("process", 30, [] { return seconds_for({HEARKEN_TOOL, "parse", "take lamp"}); });
  register_timed("empty process", 30, [] { return seconds_for({HEARKEN_EMPTY_PROGRAM}); });
  register_timed("inform", 1, [] {
    static const Filter game = inform_game();
    return seconds_a_line(game);
  });
  register_spellers<3000>();
  // Both check the same 30,000 words.
  register_timed("spell process", 1, [] { return seconds_in_all(shared_spellers<3000>().hearken); });
  register_timed("aspell process", 1, [] {
    const Spellers& all = shared_spellers<3000>();
    return seconds_in_all({all.aspell.command, all.hearken.input});
  });
  register_spellers<100'000>();
}

double idle_session_bytes() {
  constexpr int count = 10'000;
  const hearken::Scene& scene = shared_scene(usual_scope, 0);
  const double before = heap_bytes();
  std::vector<hearken::Session> sessions(count, hearken::Session{hearken::Lexicon::english()});
  for (hearken::Session& session : sessions) {
    for (const std::string& line : clean_commands()) session.parse(line, scene);
  }
  return (heap_bytes() - before) / count;
}

double large_speller_bytes() {
  const Lines words = dictionary(100'000);
  const double before = heap_bytes();
  const hearken::Speller speller{words};
  return heap_bytes() - before;
}

}  // namespace bench
