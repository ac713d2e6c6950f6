#include "turns.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <stdexcept>

#include "hearken/server.hpp"
#include "workload.hpp"

namespace bench {
namespace {

/// The first thing has this adjective too.
std::string scene_member(std::string_view adjective) {
  Lines entities;
  for (const hearken::Entity& thing : things(1000)) {
    entities.push_back(fmt::format(R"({{"id":"{}","label":"{}","is":["{}"],"adj":["{}"]}})", thing.id,
                                   thing.label, fmt::join(thing.is, R"(",")"),
                                   entities.empty() ? adjective : "plain"));
  }
  return fmt::format(R"("scene":{{"entities":[{}]}},)", fmt::join(entities, ","));
}

/// Each command goes with the next of the changes, which are members of a request.
void take_turns(benchmark::State& state, const Lines& changes) {
  hearken::Server server{hearken::Lexicon::english()};
  server.answer('{' + scene_member("plain") + R"("reset":true})");
  Lines requests;
  for (const std::string& line : clean_commands()) {
    requests.push_back(fmt::format(R"({{{}"input":"{}"}})", changes[requests.size() % changes.size()], line));
    if (const std::string answer = server.answer(requests.back());
        !answer.starts_with(R"({"kind":"command")"))
      throw std::runtime_error{"not understood: " + answer};
  }
  while (state.KeepRunningBatch(std::ssize(requests))) {
    for (const std::string& request : requests) benchmark::DoNotOptimize(server.answer(request));
  }
}

}  // namespace

void register_turns() {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("turn", take_turns, Lines{""});
  RegisterBenchmark(
      "turn/one change", take_turns,
      Lines{R"("traits":{"thing900":{"on":true}},)", R"("traits":{"thing900":{"on":false}},)",
            R"("in":{"thing901":"thing2"},)", R"("in":{"thing901":null},)", R"("at":{"thing902":"away"},)",
            R"("at":{"thing902":"here"},)", R"("put":[{"id":"thing903","label":"bent poker"}],)",
            R"("put":[{"id":"thing903","label":"sooty tongs"}],)",
            R"("exits":[{"direction":"north","words":["arch"]}],)", R"("exits":[],)"});
  RegisterBenchmark("turn/scene again", take_turns, Lines{scene_member("plain"), scene_member("shiny")});
  RegisterBenchmark("turn/new scene", take_turns, Lines{R"("end":true,)" + scene_member("plain")});
}

}  // namespace bench
