#include "parse/parse.hpp"

#include <fmt/format.h>

#include <iostream>

#include "embedded/sample_scene.hpp"
#include "hearken/server.hpp"
#include "hearken/session.hpp"
#include "shared/explain.hpp"
#include "shared/input.hpp"
#include "shared/line_editor.hpp"

namespace hearken::tools {
namespace {

std::string fields_of(const Command& command) {
  std::string line = command.action;
  const auto add = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) line += fmt::format(" {}={}", name, value);
  };
  const auto joined = [](const std::vector<std::string>& ids) {
    return fmt::format("{}", fmt::join(ids, ","));
  };
  add("actor", command.actor);
  add("noun", joined(command.noun));
  add("second", joined(command.second));
  add("direction", command.direction);
  add("place", command.place);
  add("exit", command.exit);
  add("text", command.text.empty() ? "" : '"' + command.text + '"');
  add("number", command.number ? std::to_string(*command.number) : "");
  std::vector<std::string> counts;
  counts.reserve(command.counts.size());
  for (const auto& [id, count] : command.counts) counts.push_back(fmt::format("{}:{}", id, count));
  add("counts", joined(counts));
  add("topics", joined(command.topics));
  for (const auto& [name, values] : command.own_slots) add(name, joined(values));
  return line;
}

void show(const Speech& speech) {
  const Analysis& analysis = speech.analysis;
  std::cout << fmt::format("=> speech{}{} act={} tone={}{}", speech.to.empty() ? "" : " to=", speech.to,
                           analysis.act, to_string(analysis.tone), analysis.polite ? " polite" : "");
  if (!analysis.topics.empty()) std::cout << fmt::format(" topics={}", fmt::join(analysis.topics, ","));
  if (speech.order) std::cout << " order: " << fields_of(*speech.order);
  std::cout << '\n';
}

void show(const Result& result) {
  if (result.message) std::cout << result.message->text << '\n';
  if (const Command* command = result.command()) std::cout << "=> " << fields_of(*command) << '\n';
  if (const Speech* speech = result.speech()) show(*speech);
  if (const Error* error = result.error()) std::cout << "=> error " << error->code << '\n';
}

void run_line(const std::string& line, Session& session, const Scene& scene, const ParseOptions& options) {
  Trace trace;
  Trace* const wanted = options.explain ? &trace : nullptr;
  for (Result result = session.parse(line, scene, wanted);; result = session.next(scene, wanted)) {
    // With --json, standard output stays fit for a program to read.
    explain(options.json ? std::cerr : std::cout, trace);
    if (options.json) {
      std::cout << to_json(result) << '\n';
    } else {
      show(result);
    }
    if (!result.more) return;
  }
}

}  // namespace

int run_parse(const ParseOptions& options) {
  const Lexicon lexicon = load_lexicon(options.lexicon_files);
  const auto& sample = embedded::sample_scene().front();
  const Scene scene = options.scene_file.empty() ? Scene::from_json(lexicon, sample.text, sample.name)
                                                 : Scene::from_file(lexicon, options.scene_file);
  Session session{lexicon};
  if (!options.text.empty()) {
    run_line(fmt::format("{}", fmt::join(options.text, " ")), session, scene, options);
    return 0;
  }

  const LineEditor editor{[&](std::string_view partial) { return session.complete(partial, scene); }};
  if (editor.is_terminal()) {
    if (options.scene_file.empty()) {
      std::cout
          << "You are in a boathouse with a ferryman, a workbench, a chest, a lantern, two keys and some\n"
             "coins. You hold a pear. A door leads north, and steps go down to the jetty.\n";
    }
    std::cout << "Type a command to see how it is read; nothing moves. Tab completes, and Ctrl-D ends.\n";
  }
  while (const auto line = editor.read(session.talking_to().empty() ? "> " : ">> "))
    run_line(*line, session, scene, options);
  if (editor.is_terminal()) std::cout << '\n';
  return 0;
}

}  // namespace hearken::tools
