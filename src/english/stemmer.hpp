#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct sb_stemmer;

namespace hearken::english {

struct StemmedWord {
  std::string word;
  std::string stem;
};

/// Makes the words of a text comparable. Snowball keeps state, so threads cannot share one.
class Stemmer {
 public:
  Stemmer();

  std::vector<StemmedWord> words_of(std::string_view text);

 private:
  std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> snowball_;
};

}  // namespace hearken::english
