#include "files.hpp"

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <set>
#include <system_error>

#include "hearken/load_error.hpp"

namespace hearken::tools {
namespace {

/// The drafts that are open. Ctrl-C, or a pipe into `head`, runs no destructor.
std::array<std::atomic<const char*>, 8> open_drafts;

void clear_drafts_and_die(int signal) {
  for (const auto& slot : open_drafts) {
    if (const char* draft = slot.load()) unlink(draft);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void swap_open_draft(const char* from, const char* to) {
  for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
    if (std::signal(signal, clear_drafts_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  for (auto& slot : open_drafts) {
    if (const char* expected = from; slot.compare_exchange_strong(expected, to)) return;
  }
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& path,
                                               const std::vector<std::string>& extensions) {
  std::error_code error;
  std::vector<std::filesystem::path> files;
  const std::filesystem::directory_iterator entries{path, error};
  if (error) return {path};
  for (const std::filesystem::directory_entry& entry : entries) {
    const auto is_its_extension = [&](const std::string& extension) {
      return strcasecmp(entry.path().extension().c_str(), extension.c_str()) == 0;
    };
    if (entry.is_directory(error) ? entry.is_symlink(error)
                                  : std::ranges::none_of(extensions, is_its_extension))
      continue;
    std::ranges::copy(files_under(entry.path(), extensions), std::back_inserter(files));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

Replacement::Replacement(std::filesystem::path file) : name_{std::move(file)} {
  if (name_ == "-") return;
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
  if (!draft_.empty()) swap_open_draft(nullptr, draft_.c_str());
  if (is_regular_file(status)) permissions(draft_, status.permissions(), error);
}

Replacement::~Replacement() {
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  swap_open_draft(draft_.c_str(), nullptr);
}

std::ostream& Replacement::stream() { return name_ == "-" ? std::cout : stream_; }

void Replacement::commit() {
  if (name_ == "-") return require(std::cout.flush().good());
  stream_.close();
  require(!stream_.fail());
  if (draft_.empty()) return;
  // Otherwise a power cut could leave the new name on an empty file.
  const int descriptor = open(draft_.c_str(), O_WRONLY);
  const bool is_on_disk = fsync(descriptor) == 0;
  close(descriptor);
  require(is_on_disk && std::rename(draft_.c_str(), target_.c_str()) == 0);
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

std::vector<std::filesystem::path> files_at(const std::vector<std::string>& paths,
                                            const std::vector<std::string>& extensions) {
  std::vector<std::filesystem::path> files;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    for (const std::filesystem::path& file : files_under(path, extensions)) {
      std::error_code error;
      const std::filesystem::path real = canonical(file, error);
      if (error || seen.insert(real).second) files.push_back(file);
    }
  }
  return files;
}

void check_outputs(const std::vector<std::string>& outputs, std::vector<std::filesystem::path> inputs) {
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    const auto is_the_same = [&](const std::filesystem::path& input) {
      std::error_code error;
      return input == output || equivalent(input, output, error);
    };
    if (std::ranges::any_of(inputs, is_the_same))
      throw LoadError{output, "", "will not be written, since this command has another use for it"};
    inputs.emplace_back(output);
  }
}

}  // namespace hearken::tools
