#include "text/word_table.hpp"

#include <catch2/catch.hpp>
#include <map>

namespace text = hearken::text;

TEST_CASE("a word table tells apart words of any length that differ in any one byte") {
  std::map<std::string, int> plain;
  text::WordTable<int> table;
  const int* first = &table[""];
  for (std::size_t size = 1; size <= 40; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      for (const char byte : {'\0', 'b', '\xe9'}) {
        const std::string word = std::string(size, 'a').replace(at, 1, 1, byte);
        table[word] = plain[word] = static_cast<int>(plain.size());
      }
    }
  }
  const auto is_found = [&](const auto& entry) {
    const int* value = table.find(entry.first);
    return value != nullptr && *value == entry.second;
  };
  CHECK(std::ranges::all_of(plain, is_found));
  for (std::size_t size = 1; size <= 40; ++size) CHECK(table.find(std::string(size, 'a')) == nullptr);
  CHECK(table.find("") == first);
}
