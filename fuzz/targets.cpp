#include "targets.hpp"

#include <cstdlib>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "checks.hpp"
#include "embedded/fuzz_scene.hpp"
#include "lexicon/lexicon_data.hpp"
#include "text/word_map.hpp"

namespace hearken::fuzz {
namespace {

using Target = void (*)(const Input&);

Target chosen_target = nullptr;
/// If set, an input that breaks a promise or throws is put in this folder, and the run goes on.
std::filesystem::path finds_folder;

void run(std::string_view bytes) try { chosen_target(Input{bytes}); } catch (const std::exception& broken) {
  if (finds_folder.empty()) {
    std::cerr << broken.what() << '\n';
    std::abort();
  }
  const std::string name = std::to_string(std::hash<std::string_view>{}(bytes));
  saved(finds_folder / name, bytes);
  saved(finds_folder / (name + ".txt"), broken.what());
}

Target target_among(std::span<char* const> arguments) {
  const std::map<std::string, Target> targets{
      {"dialogue", fuzz_dialogue}, {"game", fuzz_game},           {"hints", fuzz_hints},
      {"lexicon", fuzz_lexicon},   {"lines", fuzz_lines},         {"notation", fuzz_notation},
      {"requests", fuzz_requests}, {"scene", fuzz_scene},         {"speech", fuzz_speech},
      {"speller", fuzz_speller},   {"state", fuzz_state},         {"regress", fuzz_regress},
      {"mine", fuzz_mine},         {"authoring", fuzz_authoring}, {"parser", fuzz_parser},
      {"sentence", fuzz_sentence}, {"check", fuzz_check},         {"rehearsal", fuzz_rehearsal},
      {"areas", fuzz_areas},       {"database", fuzz_database}};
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

const Lexicon& small_english() {
  static const Lexicon lexicon = [] {
    const Lexicon english = Lexicon::english();
    const auto kept = split("again examine go oops put_in say take talk wait", ' ');
    nlohmann::json layer;
    for (const auto& [name, action] : detail::Access::data(english).definitions.actions) {
      if (!text::contains(kept, name)) layer["remove"]["actions"].push_back(name);
    }
    return english.with_json(layer.dump());
  }();
  return lexicon;
}

Scene boathouse(const Lexicon& lexicon) {
  return Scene::from_json(lexicon, embedded::fuzz_scene().front().text);
}

}  // namespace hearken::fuzz

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span arguments{*argv, static_cast<std::size_t>(*argc)};
  hearken::fuzz::chosen_target = hearken::fuzz::target_among(arguments);
  constexpr std::string_view flag = "--keep-going=";
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag))
      create_directories(hearken::fuzz::finds_folder = argument.substr(flag.size()));
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hearken::fuzz::run({reinterpret_cast<const char*>(data), size});
  return 0;
}
