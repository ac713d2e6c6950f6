#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "hearken/hearken.hpp"
#include "promises/game.hpp"

namespace hearken::fuzz {

using promises::is_printable;

/// Throws promises::Broken unless it holds.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

void require_printable_lines(std::string_view text);

/// What `load` makes, unless it is refused. Any exception but a LoadError is a finding.
template <typename Load>
auto unless_refused(Load load) -> std::optional<decltype(load())> {
  try {
    return load();
  } catch (const LoadError& error) {
    require(!error.cause().empty() && is_printable(error.what()), "a refusal can be shown", error.what());
    return std::nullopt;
  }
}

/// An empty folder, which the next call empties again.
const std::filesystem::path& scratch_folder();
/// Writes the file, and returns its path.
std::string saved(const std::filesystem::path& file, std::string_view text);

/// A session whose every result is checked, and compared with that of a twin restored from its saved state.
class CheckedSession {
 public:
  /// What the session may be held to, beyond its results' being well formed.
  enum class Wording { built_in, authors };

  CheckedSession(const Lexicon& lexicon, const Scene& scene, Wording wording = Wording::built_in);

  /// Completes and parses the line, but leaves the rest of a chain to next().
  Result type(std::string_view line);
  Result next();
  /// Types the line, and runs its chain to the end.
  void type_through(std::string_view line);

  /// Does to the session what a host might.
  template <typename Change>
  void change(const Change& apply) {
    apply(session_);
    apply(twin_);
  }

 private:
  Result checked(Result result, const Result& twins);

  const Scene& scene_;
  Wording wording_;
  Session session_;
  Session twin_;
};

}  // namespace hearken::fuzz
