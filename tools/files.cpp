#include "files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "hearken/load_error.hpp"

namespace hearken::tools {

Replacement::Replacement(std::filesystem::path file) : name_{std::move(file)} {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(name_, error);
  if (!exists(status) || is_regular_file(status)) {
    // Renaming would get round a file's being read-only.
    require(!exists(status) || access(name_.c_str(), W_OK) == 0);
    target_ = exists(status) ? canonical(name_) : name_;
    draft_ = target_.string() + '.' + std::to_string(getpid()) + ".part";
  }
  stream_.open(draft_.empty() ? name_ : draft_, std::ios::binary);
  require(stream_.is_open());
  if (is_regular_file(status)) permissions(draft_, status.permissions(), error);
}

Replacement::~Replacement() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void Replacement::commit() {
  stream_.close();
  require(!stream_.fail());
  if (draft_.empty()) return;
  // Otherwise a power cut could leave the new name on an empty file.
  const int descriptor = open(draft_.c_str(), O_WRONLY);
  const bool is_on_disk = fsync(descriptor) == 0;
  close(descriptor);
  require(is_on_disk && std::rename(draft_.c_str(), target_.c_str()) == 0);
  draft_.clear();
}

void Replacement::require(bool has_worked) const {
  if (has_worked) return;
  const std::string cause = std::generic_category().message(errno);
  throw LoadError{name_.string(), "", "cannot be written: " + cause};
}

void replace_file(const std::filesystem::path& file, std::string_view text) {
  Replacement replacement{file};
  replacement.stream() << text;
  replacement.commit();
}

std::ifstream open_text(const std::filesystem::path& file) {
  std::ifstream stream{file, std::ios::binary};
  const int first = stream.peek();
  if (stream.fail()) {
    const std::string cause = std::generic_category().message(errno);
    throw LoadError{file.string(), "", "cannot be read: " + cause};
  }
  if (first == 0xFF || first == 0xFE) throw LoadError{file.string(), "", "is UTF-16; save it as UTF-8"};
  return stream;
}

}  // namespace hearken::tools
