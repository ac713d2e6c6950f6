#pragma once

#include <cstdio>
#include <memory>
#include <ostream>
#include <string_view>

namespace hearken::tools::regress {

/// A nameless temporary file, for what would otherwise grow in memory. All of it throws std::system_error.
class ScratchFile {
 public:
  ScratchFile();

  void append(std::string_view text);
  /// Writes out all that was appended, and starts afresh.
  void drain_into(std::ostream& out);

  /// As an array of records, in which one that was never stored is all zeros.
  template <typename Record>
  Record load(std::size_t index) const {
    Record record{};
    read(index * sizeof record, &record, sizeof record);
    return record;
  }
  template <typename Record>
  void store(std::size_t index, const Record& record) {
    write(index * sizeof record, &record, sizeof record);
  }

 private:
  void read(std::size_t offset, void* bytes, std::size_t count) const;
  void write(std::size_t offset, const void* bytes, std::size_t count);

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::size_t appended_ = 0;
};

}  // namespace hearken::tools::regress
