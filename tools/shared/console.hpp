#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "shared/line_editor.hpp"

namespace hearken::tools {

using Words = std::vector<std::string>;

/// A typed line that cannot be carried out. The console shows why, and goes on.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A prompt at which a line that starts with "/" is the author's, and any other is the player's.
struct Console {
  struct Directive {
    std::string name;
    /// One word for each argument, in brackets if it may be left out. A last one with "…" takes the rest.
    std::string usage;
    std::string purpose;
    std::function<void(const Words& arguments)> run;
    std::function<Words()> choices{};  ///< For completing its first argument.
  };

  std::string welcome;  ///< Only for a terminal.
  std::vector<Directive> directives;
  std::function<void(const std::string& line)> play;
  LineEditor::Completer complete;
  std::function<std::string()> prompt;

  /// Reads to the end of input, which it echoes if that is not a terminal. Then the status is 1 if a line
  /// was refused.
  int run() const;
};

/// The one of `known` that a word names, whatever its letter case. Throws Refusal, which suggests another.
std::string one_of(const Words& known, std::string_view what, const std::string& word);
/// Throws Refusal.
int number_in(const std::string& word, int least, int most);

/// Those of these words that could finish the line.
Completions completions_among(std::string_view partial, Words words);

}  // namespace hearken::tools
