#include "host/whole_file.hpp"

#include <cstdio>
#include <random>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace game {
namespace {

#ifdef _WIN32
std::FILE* create(const std::filesystem::path& file) { return _wfopen(file.c_str(), L"wb"); }
bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void sync_folder(const std::filesystem::path& /*folder*/) {}
#else
std::FILE* create(const std::filesystem::path& file) { return std::fopen(file.c_str(), "wbx"); }
bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

/// Makes a new name last. Some file systems cannot, and the file is whole either way.
void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}
#endif

}  // namespace

bool write_whole(const std::filesystem::path& file, std::string_view text) {
  // A process's id would not tell apart two games in one process, or in containers that share the folder.
  std::random_device dice;
  std::filesystem::path draft = file;
  draft += '.' + std::to_string(dice()) + std::to_string(dice()) + ".part";
  std::FILE* out = create(draft);
  if (out == nullptr) return false;
  const bool is_on_disk =
      std::fwrite(text.data(), 1, text.size(), out) == text.size() && std::fflush(out) == 0 && sync_file(out);
  const bool is_whole = std::fclose(out) == 0 && is_on_disk;
  std::error_code error;
  if (is_whole) std::filesystem::rename(draft, file, error);
  if (!is_whole || error) {
    std::filesystem::remove(draft, error);
    return false;
  }
  sync_folder(file.parent_path());
  return true;
}

}  // namespace game
