#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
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

/// Opens a file of UTF-8 text, byte for byte. Throws LoadError, which names the file and the cause.
std::ifstream open_text(const std::filesystem::path& file);

/// All of a text file. Throws LoadError.
std::string read_whole(const std::filesystem::path& file);

/// The files named, and the wanted ones under the folders named that have one of these extensions: in order,
/// and each once. A folder that cannot be listed stands for itself, so that opening it gives the cause.
/// Throws LoadError for a folder in which no file has such an extension.
std::vector<std::filesystem::path> files_at(
    const std::vector<std::string>& paths, const std::vector<std::string>& extensions,
    const std::function<bool(const std::filesystem::path&)>& is_wanted = {});

/// Calls `use` for each file. A LoadError is printed, and makes the result false.
bool for_each_file(const std::vector<std::filesystem::path>& files,
                   const std::function<void(const std::filesystem::path&)>& use);

/// Whether a Replacement of this file would do away with anything.
bool would_be_lost(const std::filesystem::path& file);

/// Throws LoadError unless the file has nothing to lose, or is an earlier report: one with this regular
/// expression near its start.
void check_report_file(const std::filesystem::path& file, std::string_view kind, const char* signature);

/// Throws LoadError if an output is also an input or another output. Empty names are passed over.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::filesystem::path> inputs);

}  // namespace hearken::tools
