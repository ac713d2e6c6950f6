#include "regress/batches.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <nlohmann/json.hpp>
#include <utility>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "regress/backdrop.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"
#include "shared/json_text.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::regress {
namespace {

// Enough to make starting a thread cheap by comparison.
constexpr std::size_t batch_lines = 256;
constexpr std::size_t batch_bytes = std::size_t{256} << 10U;

}  // namespace

std::optional<Batch> BatchReader::next() {
  if (current_ == files_.size()) return std::nullopt;
  Batch batch{.file = files_[current_]};
  try {
    if (!stream_.is_open()) {
      stream_ = open_text(batch.file);
      line_ = 1;
      has_begun_ = false;
      comment_line_ = 0;
      backdrop_ = std::make_shared<const nlohmann::json>(nlohmann::json::object());
    }
    fill(batch);
  } catch (const LoadError& error) {
    batch.problem = error.cause();
  }
  batch.is_last = !batch.problem.empty() || stream_.eof();
  if (batch.is_last) {
    stream_.close();
    ++current_;
  }
  return batch;
}

void BatchReader::look_over(std::string& line, std::size_t number) {
  if (comment_line_ > 0) {
    const std::size_t close = line.find("*/");
    if (close != std::string::npos) comment_line_ = 0;
    line.erase(0, close == std::string::npos ? close : close + 2);
  }
  const std::string_view rest = text::trim(std::string_view{line}.substr(start_of_json(line)));
  if (rest.starts_with("/*")) {
    comment_line_ = number;
    line.clear();
  } else if (!rest.empty() && !std::exchange(has_begun_, true) && (rest.starts_with('[') || rest == "{")) {
    // Otherwise every line would get a complaint of its own.
    const char* const cause = rest == "{" ? "this case runs over several lines; a corpus has each on one"
                                          : "the cases are saved as one array; a corpus has one case a line, "
                                            "with no brackets round them and no commas between";
    throw LoadError{"", "", fmt::format("line {}: {}", number, cause)};
  }
}

void BatchReader::fill(Batch& batch) {
  batch.first_line = line_;
  batch.backdrop = backdrop_;
  while (batch.lines.size() < batch_lines && batch.bytes < batch_bytes && !stream_.eof()) {
    std::optional<std::string> line = read_line(stream_, JsonLimits{}.bytes);
    if (stream_.bad()) throw LoadError{"", "", "cannot be read: " + std::generic_category().message(errno)};
    if (!line) break;
    batch.bytes += line->size() + 1;
    look_over(*line, line_ + batch.lines.size());
    batch.lines.push_back(*std::move(line));
  }
  if (comment_line_ > 0 && stream_.eof())
    throw LoadError{"", "", fmt::format("line {}: this comment is never closed", comment_line_)};
  line_ += batch.lines.size();
  nlohmann::json given = nlohmann::json::object();
  for (const std::string& line : batch.lines) given.update(backdrop_given_by(line));
  if (given.empty()) return;
  nlohmann::json backdrop = *backdrop_;
  backdrop.update(given);
  backdrop_ = std::make_shared<const nlohmann::json>(std::move(backdrop));
}

}  // namespace hearken::tools::regress
