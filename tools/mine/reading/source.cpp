#include "mine/reading/source.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "hearken/load_error.hpp"
#include "shared/clean_text.hpp"
#include "shared/files.hpp"
#include "text/unicode.hpp"

namespace hearken::tools::mine {
namespace {

constexpr std::size_t largest_transcript = std::size_t{64} << 20U;

/// What a word processor or a browser saved in place of plain text; empty for anything else.
std::string_view format_of(std::string_view bytes) {
  static const RE2 page{R"((?i)^(?:\xEF\xBB\xBF)?\s*<(?:!doctype html|html))", RE2::Latin1};
  if (bytes.starts_with("{\\rtf")) return "RTF";
  if (bytes.starts_with("%PDF")) return "PDF";
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    return "a word processor's file, or an archive";
  return RE2::PartialMatch(bytes, page) ? "HTML" : "";
}

icu::UnicodeString decoded(std::string_view bytes, const std::string& encoding) {
  return {bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str()};
}

std::string text_of(const std::filesystem::path& file, const std::string& encoding) {
  const auto refusal = [&](const std::string& cause) { return LoadError{file.string(), "", cause}; };
  std::string bytes = read_bytes(file, largest_transcript);
  if (const std::string_view format = format_of(bytes); !format.empty())
    throw refusal(fmt::format("is {}; save it as plain text", format));
  const bool is_utf8 = text::is_utf8(bytes) && bytes.find('\0') == std::string::npos;
  if (is_utf8) return bytes;
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::string text;
  if (encoding.empty()) {
    text = std::move(bytes);
  } else {
    decoded(bytes, encoding).toUTF8String(text);
  }
  if (text.find('\0') == std::string::npos) return text;
  throw refusal(is_utf16 ? "is UTF-16; save it as UTF-8, or give --encoding utf-16" : "is not text");
}

}  // namespace

void check_encoding(const std::string& encoding) {
  if (!encoding.empty() && decoded("text", encoding).isBogus() != 0)
    throw LoadError{"--encoding", "",
                    fmt::format(R"("{}" is not a known encoding; try windows-1252)", encoding)};
}

Source read_source(const std::filesystem::path& file, const std::string& encoding) {
  static const RE2 styling{R"(\x1b\[[0-9;?]*[A-Za-z]|\x{FEFF})"};
  static const RE2 blanks{R"([\t\x{A0}])"};
  // Old Macintosh interpreters end lines with a carriage return alone.
  static const RE2 line_end{"\r+\n|\r", RE2::Latin1};
  std::string whole = text_of(file, encoding);
  RE2::GlobalReplace(&whole, line_end, "\n");
  Source source{clean_text(file.string()), {}};
  for (std::size_t begin = 0, end = 0; begin < whole.size(); begin = end + 1) {
    end = std::min(whole.find('\n', begin), whole.size());
    std::string line = whole.substr(begin, end - begin);
    if (source.first_garbled == 0 && !text::is_utf8(line)) source.first_garbled = source.lines.size() + 1;
    RE2::GlobalReplace(&line, styling, "");
    RE2::GlobalReplace(&line, blanks, " ");
    source.lines.emplace_back(text::trim(clean_text(line)));
  }
  return source;
}

std::vector<std::filesystem::path> passed_over(const std::vector<std::string>& paths,
                                               const std::vector<std::string>& extensions) {
  std::vector<std::filesystem::path> files;
  for (const std::string& path : paths) {
    std::error_code error;
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk each{path, std::filesystem::directory_options::skip_permission_denied, error};
         !error && each != Walk{}; each.increment(error)) {
      std::error_code unreadable;
      if (each->path().filename().string().starts_with('.')) {
        each.disable_recursion_pending();
      } else if (!each->is_directory(unreadable) &&
                 std::ranges::count(extensions, text::fold(each->path().extension().string())) == 0) {
        files.push_back(each->path());
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace hearken::tools::mine
