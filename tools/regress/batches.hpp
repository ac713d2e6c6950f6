#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

namespace hearken::tools::regress {

/// Lines of one corpus, with all that is needed to run them apart from the rest.
struct Batch {
  std::filesystem::path file{};
  std::size_t first_line = 1;
  std::vector<std::string> lines{};
  std::shared_ptr<const nlohmann::json> backdrop{};  ///< As it is before these lines.
  std::string problem{};                             ///< Why the file cannot be read any further.
  std::size_t bytes = 0;
  bool is_last = false;  ///< Of its file.
};

/// Cuts corpora into batches of bounded size.
class BatchReader {
 public:
  explicit BatchReader(std::vector<std::filesystem::path> files) : files_{std::move(files)} {}

  std::optional<Batch> next();

 private:
  /// Blanks a comment that spans lines, and refuses a file that is not JSON Lines at all.
  void look_over(std::string& line, std::size_t number);
  void fill(Batch& batch);

  std::vector<std::filesystem::path> files_;
  std::size_t current_ = 0;
  std::ifstream stream_;
  std::size_t line_ = 1;
  bool has_begun_ = false;
  std::size_t comment_line_ = 0;  ///< Where the open comment began, if there is one.
  std::shared_ptr<const nlohmann::json> backdrop_;
};

}  // namespace hearken::tools::regress
