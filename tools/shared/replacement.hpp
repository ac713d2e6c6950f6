#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools {

/// When a file was last changed. Ask before reading it, and hand the answer to its Replacement.
std::filesystem::file_time_type modified_at(const std::filesystem::path& file);

/// Whether this is "-", or another name for where standard output goes.
bool is_standard_output(const std::filesystem::path& file);

/// New contents for a file, written beside it. The file changes whole, at commit(), or not at all.
/// It keeps its permissions, and a link to it stays a link. Standard output, an open descriptor, a pipe or a
/// device is simply added to.
class Replacement {
 public:
  /// Given `modified`, it will not replace a file that has changed since.
  /// Throws LoadError, which names the file and the cause.
  explicit Replacement(std::filesystem::path file,
                       std::optional<std::filesystem::file_time_type> modified = {});
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  std::ostream& stream();
  /// Takes room on the disk for this many bytes in all. Each of these throws LoadError.
  void reserve(std::uintmax_t bytes);
  void commit();

 private:
  void require(bool has_worked) const;

  std::filesystem::path name_;
  std::optional<std::filesystem::file_time_type> modified_;
  bool is_standard_output_;
  std::filesystem::path target_;
  std::string draft_;  ///< Empty if the file is simply written to.
  std::ofstream stream_;
  std::uintmax_t reserved_ = 0;
};

/// The same, in one step. Throws LoadError.
void replace_file(const std::filesystem::path& file, std::string_view text,
                  std::optional<std::filesystem::file_time_type> modified = {});

/// Whether a Replacement of this file would do away with anything.
bool would_be_lost(const std::filesystem::path& file);

/// Throws LoadError unless the file has nothing to lose, or is an earlier report: one with this regular
/// expression near its start.
void check_report_file(const std::filesystem::path& file, std::string_view kind, const char* signature);

/// Throws LoadError if an output is also an input or another output. Empty names are passed over.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::filesystem::path> inputs);

}  // namespace hearken::tools
