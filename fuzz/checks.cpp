#include "checks.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "input.hpp"
#include "text/unicode.hpp"

namespace hearken::fuzz {
namespace {

void check_things(const Command& command, const Scene& scene, std::string_view evidence) {
  for (const auto* ids : {&command.noun, &command.second}) {
    for (const std::string& id : *ids) require(scene.at(id) != At::hidden, "secrets keep", evidence);
  }
}

void check_shape(const Result& result, const Scene& scene, std::string_view evidence) {
  const bool was_done = result.command() != nullptr || result.speech() != nullptr;
  require(was_done || !result.more, "a chain stops at a question or an error", evidence);
  require(result.message || (result.error() == nullptr && result.question() == nullptr),
          "errors and questions have a message", evidence);
  require(result.talking_to.empty() || scene.at(result.talking_to) <= At::here, "a partner is in scope",
          evidence);
  // Only a host's own option has no `understood`, and it may name what it likes.
  if (const Command* command = result.command(); command != nullptr && !command->understood.empty())
    check_things(*command, scene, evidence);
  if (const Error* error = result.error()) check_things({.noun = error->noun}, scene, evidence);
}

void check_printable(const Result& result, std::string_view evidence) {
  require(!result.message || is_printable(result.message->text), "a message is printable", evidence);
  require(result.speech() == nullptr || is_printable(result.speech()->text), "speech is printable", evidence);
  require(result.command() == nullptr || is_printable(result.command()->understood),
          "what was understood is printable", evidence);
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::clog << "Broken promise: " << promise << '\n'
            << text::without_controls(evidence) << '\n'
            << std::flush;
  std::abort();
}

bool is_printable(std::string_view text) {
  return text::is_utf8(text) && text::without_controls(text) == text;
}

void require_printable_lines(std::string_view text) {
  for (const std::string_view line : split(text, '\n'))
    require(is_printable(line), "output is printable", line);
}

const std::filesystem::path& scratch_folder() {
  struct Folder {
    std::filesystem::path path;
    ~Folder() {
      std::error_code ignored;
      remove_all(path, ignored);
    }
  };
  static const Folder folder{std::filesystem::temp_directory_path() /
                             ("hearken-fuzz-" + std::to_string(getpid()))};
  remove_all(folder.path);
  create_directory(folder.path);
  return folder.path;
}

CheckedSession::CheckedSession(const Lexicon& lexicon, const Scene& scene, Wording wording)
    : scene_{scene}, wording_{wording}, session_{lexicon}, twin_{lexicon} {}

Result CheckedSession::type(std::string_view line) {
  const Completions completions = session_.complete(line, scene_);
  require(completions.begin <= line.size() && std::ranges::is_sorted(completions.words),
          "completions are in order, and start inside the line", line);

  // Tracing must change nothing either.
  Trace trace;
  const Result twins = twin_.parse(line, scene_, &trace);
  Result result = checked(session_.parse(line, scene_), twins);
  for (const Repair& repair : result.repairs) {
    require(repair.begin <= repair.end && repair.end <= line.size(), "a repair's span is inside the line",
            to_json(result));
  }
  return result;
}

Result CheckedSession::next() {
  const Result twins = twin_.next(scene_);
  return checked(session_.next(scene_), twins);
}

void CheckedSession::type_through(std::string_view line) {
  std::size_t commands = 0;
  for (Result result = type(line); result.more; result = next())
    require(++commands <= 2 * InputLimits{}.line_bytes, "a chain ends", line);
}

Result CheckedSession::checked(Result result, const Result& twins) {
  const std::string evidence = to_json(result);
  check_shape(result, scene_, evidence);
  if (wording_ == Wording::built_in) check_printable(result, evidence);
  if (result != twins) require(false, "a restored session plays the same", evidence + ' ' + to_json(twins));
  twin_.restore(session_.save(), scene_);
  return result;
}

}  // namespace hearken::fuzz
