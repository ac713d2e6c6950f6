#include "checks.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "input.hpp"
#include "text/unicode.hpp"

namespace hearken::fuzz {

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (!holds) throw promises::Broken{promise, text::without_controls(evidence)};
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

std::string saved(const std::filesystem::path& file, std::string_view text) {
  std::ofstream{file, std::ios::binary} << text;
  return file;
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
  std::string_view fault = promises::fault_in(result, scene_);
  if (fault.empty() && wording_ == Wording::built_in) fault = promises::fault_in_wording(result);
  if (!fault.empty()) require(false, fault, to_json(result));
  if (result != twins)
    require(false, "a restored session plays the same", to_json(result) + ' ' + to_json(twins));
  twin_.restore(session_.save(), scene_);
  return result;
}

}  // namespace hearken::fuzz
