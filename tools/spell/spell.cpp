#include "spell/spell.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>
#include <vector>

#include "hearken/limits.hpp"
#include "hearken/load_error.hpp"
#include "hearken/speller.hpp"
#include "shared/input.hpp"
#include "shared/output.hpp"

namespace hearken::tools {
namespace {

constexpr std::size_t longest_line = InputLimits{}.line_bytes;

Speller load_speller(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  std::vector<std::string> lines;
  while (auto line = read_line(file, longest_line)) {
    lines.push_back(std::move(*line));
    if (lines.back().size() > longest_line) {
      throw LoadError{path, "line " + std::to_string(lines.size()), "is too long; put one word on each line"};
    }
  }
  if (!file.eof()) throw LoadError{path, "", "cannot be read: " + std::generic_category().message(errno)};
  if (lines.empty()) throw LoadError{path, "", "is empty"};
  try {
    return Speller{lines};
  } catch (const LoadError& error) {
    // Every line was passed on, so word N is line N.
    std::string place = error.place();
    if (place.starts_with("word")) place.replace(0, 4, "line");
    throw LoadError{path, place, error.cause()};
  }
}

/// Standard input, which sends the answers so far whenever it may have to wait. A caller that asks a word at
/// a time is answered at once, and a file of words does not cost a write for each.
class PromptInput final : public std::streambuf {
  int_type underflow() override try {
    flush_output();
    std::streambuf& source = *std::cin.rdbuf();
    if (source.sgetc() == traits_type::eof()) return traits_type::eof();
    const std::streamsize ready = std::clamp<std::streamsize>(source.in_avail(), 1, std::ssize(bytes_));
    setg(bytes_.data(), bytes_.data(), bytes_.data() + source.sgetn(bytes_.data(), ready));
    return traits_type::to_int_type(bytes_.front());
  } catch (const std::ios::failure& error) {
    throw std::system_error{error.code(), "standard input cannot be read"};
  }

  std::array<char, 8192> bytes_{};
};

bool is_trusted(Spelling::Advice advice) {
  return advice == Spelling::Advice::known || advice == Spelling::Advice::correct;
}

}  // namespace

int run_spell(const SpellOptions& options) {
  const Speller speller = load_speller(options.words_file);
  std::ios::sync_with_stdio(false);
  PromptInput buffer;
  std::istream input{&buffer};
  input.exceptions(std::ios::badbit);
  while (const auto line = read_line(input, longest_line)) {
    const Spelling spelling = speller.check(*line);
    if (!spelling.suggestions.empty() && (options.guess || is_trusted(spelling.advice))) {
      std::cout << spelling.suggestions.front().text;
    }
    std::cout << '\n';
  }
  return 0;
}

}  // namespace hearken::tools
