#include "shared/replacement.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <iterator>
#include <system_error>
#include <utility>

#include "hearken/load_error.hpp"
#include "system/system.hpp"

namespace hearken::tools {
namespace {

/// The drafts that are open. Ctrl-C, or a pipe into `head`, runs no destructor.
std::array<std::atomic<const char*>, 8> open_drafts;

void clear_drafts_and_die(int signal) {
  for (const auto& slot : open_drafts) {
    if (const char* draft = slot.load()) system::delete_file(draft);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void swap_open_draft(const char* from, const char* to) {
  for (const int signal : system::ending_signals()) {
    if (std::signal(signal, clear_drafts_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  for (auto& slot : open_drafts) {
    if (const char* expected = from; slot.compare_exchange_strong(expected, to)) return;
  }
}

/// The shell has opened it already, perhaps with >>, so the file behind it is not ours to replace.
bool is_descriptor(const std::filesystem::path& file) {
  const std::filesystem::path folder = file.parent_path();
  return file == "/dev/stderr" || folder == "/dev/fd" || folder == "/proc/self/fd";
}

}  // namespace

std::filesystem::file_time_type modified_at(const std::filesystem::path& file) {
  std::error_code error;
  return last_write_time(file, error);
}

bool is_standard_output(const std::filesystem::path& file) {
  return file == "-" || file == "/dev/stdout" || system::is_behind_standard_output(file);
}

Replacement::Replacement(std::filesystem::path file, std::optional<std::filesystem::file_time_type> modified)
    : name_{std::move(file)}, modified_{modified}, is_standard_output_{is_standard_output(name_)} {
  if (is_standard_output_) return;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(name_, error);
  if (!is_descriptor(name_) && (!exists(status) || is_regular_file(status))) {
    // Renaming would get round a file's being read-only.
    require(!exists(status) || system::is_writable(name_));
    target_ = exists(status) ? canonical(name_) : name_;
    draft_ = target_.string() + '.' + std::to_string(system::process_id()) + ".part";
  }
  stream_.open(draft_.empty() ? name_ : std::filesystem::path{draft_},
               std::ios::binary | (draft_.empty() ? std::ios::app : std::ios::trunc));
  require(stream_.is_open());
  if (draft_.empty()) return;
  swap_open_draft(nullptr, draft_.c_str());
  if (is_regular_file(status)) std::filesystem::permissions(draft_, status.permissions(), error);
}

Replacement::~Replacement() {
  if (draft_.empty()) return;
  stream_.close();
  system::delete_file(draft_.c_str());
  swap_open_draft(draft_.c_str(), nullptr);
}

std::ostream& Replacement::stream() { return is_standard_output_ ? std::cout : stream_; }

void Replacement::reserve(std::uintmax_t bytes) {
  if (draft_.empty() || bytes <= reserved_) return;
  // Zeros are written, since not every system can allocate blocks without.
  const std::streampos place = stream_.tellp();
  stream_.seekp(0, std::ios::end);
  std::fill_n(std::ostreambuf_iterator<char>{stream_},
              bytes - std::min<std::uintmax_t>(bytes, stream_.tellp()), '\0');
  require(stream_.flush() && std::cmp_greater_equal(std::streamoff{stream_.tellp()}, bytes) &&
          stream_.seekp(place));
  reserved_ = bytes;
}

void Replacement::commit() {
  if (is_standard_output_) return require(std::cout.flush().good());
  const std::streamoff length = stream_.tellp();
  stream_.close();
  require(!stream_.fail());
  if (draft_.empty()) return;
  std::error_code error;
  if (reserved_ != 0) std::filesystem::resize_file(draft_, length, error);
  require(!error);
  // Otherwise a power cut could leave the new name on an empty file.
  const bool is_on_disk = system::flush_to_disk(draft_);
  if (modified_ && modified_at(target_) != *modified_)
    throw LoadError{name_.string(), "", "was not updated, since it changed during the run"};
  require(is_on_disk);
  std::filesystem::rename(draft_, target_, error);
  errno = error.default_error_condition().value();
  require(!error);
}

void Replacement::require(bool has_worked) const {
  if (has_worked) return;
  const std::string cause = std::generic_category().message(errno);
  throw LoadError{name_.string(), "", "cannot be written: " + cause};
}

void replace_file(const std::filesystem::path& file, std::string_view text,
                  std::optional<std::filesystem::file_time_type> modified) {
  Replacement replacement{file, modified};
  replacement.stream() << text;
  replacement.commit();
}

bool would_be_lost(const std::filesystem::path& file) {
  std::error_code error;
  return !is_standard_output(file) && !is_descriptor(file) && is_regular_file(file, error) &&
         file_size(file) > 0;
}

void check_report_file(const std::filesystem::path& file, std::string_view kind, const char* signature) {
  if (!would_be_lost(file)) return;
  std::string start(1024, '\0');
  std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
  if (!RE2::PartialMatch(start, signature))
    throw LoadError{file.string(), "", fmt::format("will not be replaced, since it is not {}", kind)};
}

void check_outputs(const std::vector<std::string>& outputs, std::vector<std::filesystem::path> inputs) {
  for (const std::string& output : outputs) {
    if (output.empty()) continue;
    const auto is_the_same = [&](const std::filesystem::path& input) {
      std::error_code error;
      return input == output || equivalent(input, output, error) ||
             (is_standard_output(input) && is_standard_output(output));
    };
    if (std::ranges::any_of(inputs, is_the_same))
      throw LoadError{output, "", "will not be written, since this command has another use for it"};
    inputs.emplace_back(output);
  }
}

}  // namespace hearken::tools
