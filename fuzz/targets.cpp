#include "targets.hpp"

#include <cstdlib>
#include <iostream>
#include <map>
#include <span>

#include "embedded/fuzz_scene.hpp"

namespace hearken::fuzz {
namespace {

using Target = void (*)(const Input&);

Target chosen_target = nullptr;

Target target_among(std::span<char* const> arguments) {
  const std::map<std::string, Target> targets{
      {"dialogue", fuzz_dialogue}, {"game", fuzz_game},          {"hints", fuzz_hints},
      {"lexicon", fuzz_lexicon},   {"lines", fuzz_lines},        {"notation", fuzz_notation},
      {"requests", fuzz_requests}, {"scene", fuzz_scene},        {"speech", fuzz_speech},
      {"speller", fuzz_speller},   {"state", fuzz_state},        {"regress", fuzz_regress},
      {"mine", fuzz_mine},         {"authoring", fuzz_authoring}};
  std::string names;
  for (const auto& [name, target] : targets) {
    for (const char* argument : arguments) {
      if (argument == "--target=" + name) return target;
    }
    names += ' ' + name;
  }
  std::cerr << "Give --target=NAME, with one of:" << names << '\n';
  std::exit(2);
}

}  // namespace

Scene boathouse(const Lexicon& lexicon) {
  return Scene::from_json(lexicon, embedded::fuzz_scene().front().text);
}

}  // namespace hearken::fuzz

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  hearken::fuzz::chosen_target = hearken::fuzz::target_among({*argv, static_cast<std::size_t>(*argc)});
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hearken::fuzz::chosen_target(hearken::fuzz::Input{{reinterpret_cast<const char*>(data), size}});
  return 0;
}
