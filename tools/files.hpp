#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools {

/// New contents for a file, written beside it. The file changes whole, at commit(), or not at all.
/// It keeps its permissions, and a link to it stays a link. A pipe or a device is simply written to,
/// and "-" is standard output.
class Replacement {
 public:
  /// Throws LoadError, which names the file and the cause.
  explicit Replacement(std::filesystem::path file);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  std::ostream& stream();
  /// Throws LoadError.
  void commit();

 private:
  void require(bool has_worked) const;

  std::filesystem::path name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty if the file is simply written to.
  std::ofstream stream_;
};

/// The same, in one step. Throws LoadError.
void replace_file(const std::filesystem::path& file, std::string_view text);

/// Opens a file of UTF-8 text, byte for byte. Throws LoadError, which names the file and the cause.
std::ifstream open_text(const std::filesystem::path& file);

/// The files named, and those under the folders named that have one of these extensions: in order, and each
/// once. A folder that cannot be listed stands for itself, so that opening it gives the cause.
std::vector<std::filesystem::path> files_at(const std::vector<std::string>& paths,
                                            const std::vector<std::string>& extensions);

/// Throws LoadError if an output is also an input or another output. Empty names are passed over.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::filesystem::path> inputs);

}  // namespace hearken::tools
