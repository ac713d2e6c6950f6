#include "regress/batches.hpp"

#include <cerrno>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "regress/corpus.hpp"
#include "shared/files.hpp"
#include "shared/input.hpp"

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
      scene_ = std::make_shared<const nlohmann::json>(nlohmann::json::object());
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

void BatchReader::fill(Batch& batch) {
  batch.first_line = line_;
  batch.scene = scene_;
  while (batch.lines.size() < batch_lines && batch.bytes < batch_bytes && !stream_.eof()) {
    std::optional<std::string> line = read_line(stream_, JsonLimits{}.bytes);
    if (stream_.bad()) throw LoadError{"", "", "cannot be read: " + std::generic_category().message(errno)};
    if (!line) break;
    batch.bytes += line->size() + 1;
    batch.lines.push_back(*std::move(line));
  }
  line_ += batch.lines.size();
  for (std::size_t at = batch.lines.size(); at-- > 0 && scene_ == batch.scene;) {
    nlohmann::json given = scene_given_by(batch.lines[at]);
    if (!given.is_null()) scene_ = std::make_shared<const nlohmann::json>(std::move(given));
  }
}

}  // namespace hearken::tools::regress
