#include "regress/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>
#include "system/system.hpp"

namespace hearken::tools::regress {

Progress::Progress(const std::vector<std::filesystem::path>& files) {
  is_wanted_ = system::takes_escapes(stderr);
  for (const std::filesystem::path& file : files) {
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    if (!error) total_ += size;
  }
}

void Progress::advance(std::size_t bytes, const Tally& tally) {
  if (!is_wanted_) return;
  done_ += bytes;
  std::string line = tally.summary();
  if (total_ > 0) {
    constexpr std::size_t cells = 30;
    const std::uintmax_t percent = std::min<std::uintmax_t>(100, 100 * done_ / total_);
    line = fmt::format("[{:<{}}] {:>3}%  {}", std::string(cells * percent / 100, '#'), cells, percent, line);
  }
  // A line that wrapped could not be rubbed out.
  if (const std::size_t columns = system::columns_of(stderr); columns > 0) line = line.substr(0, columns - 1);
  std::cerr << '\r' + line + "\x1b[K";
  is_shown_ = true;
}

void Progress::hide() {
  if (std::exchange(is_shown_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace hearken::tools::regress
