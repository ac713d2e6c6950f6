#include "shared/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>
#include <system_error>

#include <iterator>
#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "shared/clean_text.hpp"
#include "shared/output.hpp"
#include "text/unicode.hpp"

namespace hearken::tools {
namespace {

std::vector<std::filesystem::path> files_under(const std::filesystem::path& path,
                                               const std::vector<std::string>& extensions) {
  std::error_code error;
  std::vector<std::filesystem::path> files;
  const std::filesystem::directory_iterator entries{path, error};
  if (error) return {path};
  for (const std::filesystem::directory_entry& entry : entries) {
    const auto is_its_extension = [&](const std::string& extension) {
      return text::fold(entry.path().extension().string()) == extension;
    };
    if (entry.is_directory(error) ? entry.is_symlink(error)
                                  : std::ranges::none_of(extensions, is_its_extension))
      continue;
    std::ranges::copy(files_under(entry.path(), extensions), std::back_inserter(files));
  }
  std::ranges::sort(files);
  return files;
}

LoadError unreadable(const std::filesystem::path& file) {
  const std::string cause = std::generic_category().message(errno);
  return {file.string(), "", "cannot be read: " + cause};
}

std::string rest_of(std::ifstream in, const std::filesystem::path& file, std::size_t most) {
  std::string bytes;
  std::array<char, 1U << 14U> block{};
  while (in.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    if (bytes.size() > most)
      throw LoadError{file.string(), "", fmt::format("larger than the limit of {} bytes", most)};
  }
  if (!in.eof()) throw unreadable(file);
  return bytes;
}

}  // namespace

std::ifstream open_text(const std::filesystem::path& file) {
  std::ifstream stream{file, std::ios::binary};
  const int first = stream.peek();
  if (stream.fail()) throw unreadable(file);
  if (first == 0xFF || first == 0xFE) throw LoadError{file.string(), "", "is UTF-16; save it as UTF-8"};
  return stream;
}

std::string read_whole(const std::filesystem::path& file) {
  return rest_of(open_text(file), file, JsonLimits{}.bytes);
}

std::string read_bytes(const std::filesystem::path& file, std::size_t most) {
  return rest_of(std::ifstream{file, std::ios::binary}, file, most);
}

std::vector<std::filesystem::path> files_at(
    const std::vector<std::string>& paths, const std::vector<std::string>& extensions,
    const std::function<bool(const std::filesystem::path&)>& is_wanted) {
  std::vector<std::filesystem::path> files;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    const std::vector<std::filesystem::path> found = files_under(path, extensions);
    if (found.empty())
      throw LoadError{path, "", fmt::format("this folder has no {} files", fmt::join(extensions, " or "))};
    for (const std::filesystem::path& file : found) {
      if (is_wanted && file != path && !is_wanted(file)) continue;
      std::error_code error;
      const std::filesystem::path real = canonical(file, error);
      if (error || seen.insert(real).second) files.push_back(file);
    }
  }
  return files;
}

bool for_each_file(const std::vector<std::filesystem::path>& files,
                   const std::function<void(const std::filesystem::path&)>& use) {
  bool all_used = true;
  for (const std::filesystem::path& file : files) {
    try {
      use(file);
    } catch (const LoadError& error) {
      flush_output();
      fmt::print(stderr, "hearken: {}\n", clean_text(error.what()));
      all_used = false;
    }
  }
  return all_used;
}

}  // namespace hearken::tools
