#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "regress/corpus.hpp"
#include "shared/replacement.hpp"

namespace hearken::tools::regress {

/// A case's line, changed no more than it must be to expect these results of its steps.
std::string with_results(std::string line, const Case& each, const std::vector<nlohmann::json>& results);

/// A case's line without its "known_failure".
std::string without_mark(std::string line);

/// Copies a corpus with some lines changed, then puts the copy in its place. All of it throws LoadError.
class CorpusRewriter {
 public:
  explicit CorpusRewriter(const std::filesystem::path& file);

  /// Lines must come in order. Their endings are kept.
  void replace(std::size_t number, const std::string& old_line, const std::string& new_line);
  void commit();

 private:
  void require_unchanged(bool seems_so) const;

  std::filesystem::path file_;
  std::ifstream original_;
  Replacement copy_;
  std::uintmax_t size_;  ///< At least that of the finished copy.
  std::size_t line_ = 1;
};

}  // namespace hearken::tools::regress
