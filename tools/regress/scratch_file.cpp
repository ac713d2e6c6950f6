#include "regress/scratch_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include "system/system.hpp"

namespace hearken::tools::regress {
namespace {

void require_scratch(bool has_worked) {
  if (!has_worked) throw std::system_error{errno, std::generic_category(), "cannot use a temporary file"};
}

}  // namespace

ScratchFile::ScratchFile() : file_{system::temporary_file(), std::fclose} {
  require_scratch(file_ != nullptr);
}

void ScratchFile::append(std::string_view text) {
  write(appended_, text.data(), text.size());
  appended_ += text.size();
}

void ScratchFile::drain_into(std::ostream& out) {
  std::array<char, 16384> block{};
  for (std::size_t at = 0; at < appended_; at += block.size()) {
    const std::size_t count = std::min(block.size(), appended_ - at);
    read(at, block.data(), count);
    out << std::string_view{block.data(), count};
  }
  appended_ = 0;
}

void ScratchFile::read(std::size_t offset, void* bytes, std::size_t count) const {
  require_scratch(system::read_at(file_.get(), offset, bytes, count));
}

void ScratchFile::write(std::size_t offset, const void* bytes, std::size_t count) {
  require_scratch(system::write_at(file_.get(), offset, bytes, count));
}

}  // namespace hearken::tools::regress
