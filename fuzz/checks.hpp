#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "hearken/hearken.hpp"

namespace hearken::fuzz {

/// Says what should have held, and aborts, unless it does.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

/// Whether it is UTF-8 with nothing that could steer a terminal.
bool is_printable(std::string_view text);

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
