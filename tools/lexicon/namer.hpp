#pragma once

#include <string>
#include <vector>

#include "hearken/session.hpp"

namespace hearken::tools {

/// Asks the parser what words name, as typed and with no repair.
class Namer {
 public:
  explicit Namer(const Lexicon& lexicon);

  /// What its scenes are to be made with.
  const Lexicon& lexicon() const { return lexicon_; }

  /// The ids of the things that they may mean, in scope or not.
  std::vector<std::string> things(const std::string& words, const Scene& scene) const;
  /// Whether they would name this thing if it were all there was.
  bool answers_to(const std::string& words, Entity entity) const;

 private:
  Lexicon lexicon_;
  Session fresh_;
};

}  // namespace hearken::tools
