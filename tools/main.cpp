#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>

#include "analyze.hpp"
#include "spell.hpp"

namespace hearken::tools {
namespace {

constexpr int bad_input_status = 2;

void add_spell(CLI::App& app, SpellOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("spell", "Correct the words on standard input, one a line");
  command->add_option("--words", options.words_file, "The dictionary, one word a line")->required();
  command->add_flag("--guess", options.guess, "Give the best candidate, even if it is not trusted");
  command->callback([&] { status = run_spell(options); });
}

void add_analyze(CLI::App& app, AnalyzeOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("analyze", "Analyse the speech on standard input, one utterance a line");
  command->add_option("--lexicon", options.lexicon_files, "A layer over the English lexicon; repeatable");
  command->callback([&] { status = run_analyze(options); });
}

int run(int argc, char** argv) {
  CLI::App app{"A forgiving parser for text games", "hearken"};
  app.set_version_flag("--version", "hearken " HEARKEN_VERSION);
  app.require_subcommand(1);

  int status = 0;
  SpellOptions spell;
  add_spell(app, spell, status);
  AnalyzeOptions analyze;
  add_analyze(app, analyze, status);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input_status;
  }
  return status;
}

}  // namespace
}  // namespace hearken::tools

int main(int argc, char** argv) {
  try {
    return hearken::tools::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "hearken: %s\n", error.what());
    return hearken::tools::bad_input_status;
  }
}
