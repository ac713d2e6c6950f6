#include "shared/input.hpp"

#include <array>
#include <limits>

namespace hearken::tools {

std::optional<std::string> read_line(std::istream& in, std::size_t limit) {
  if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
  std::string line;
  std::array<char, 256> block{};
  while (line.size() <= limit + 1 && in.peek() != '\n' && in.get(block.data(), block.size())) {
    line.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool is_blank(std::string_view line) { return line.find_first_not_of(" \t") == std::string_view::npos; }

Lexicon load_lexicon(const std::vector<std::string>& files) {
  Lexicon lexicon = Lexicon::english();
  for (const std::string& file : files) lexicon = lexicon.with_file(file);
  return lexicon;
}

}  // namespace hearken::tools
