#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/export.h"

namespace hearken {

struct SpellerOptions {
  /// Rows of keys from the top, each set about half a key to the right of the one above.
  std::vector<std::string> keyboard{"qwertyuiop", "asdfghjkl", "zxcvbnm"};
};

struct Suggestion {
  /// A word of the dictionary, or two with a space between; in lower case, without accents.
  std::string text{};
  /// From 0 to 1: an estimate of the chance that this was meant.
  double confidence = 0;
};

/// What a Speller makes of a typed word.
struct Spelling {
  enum class Advice {
    known,    ///< It is in the dictionary, and is its own only suggestion.
    correct,  ///< The first suggestion is safe to use without asking.
    ask,      ///< The first suggestion is worth offering.
    leave,    ///< It is probably some other word. Any suggestions are long shots.
  };

  Advice advice = Advice::leave;
  /// At most five, the likeliest first.
  std::vector<Suggestion> suggestions{};
};

/// Corrects typed words against a dictionary. It never changes, so copies are cheap and threads may share
/// one.
class HEARKEN_API Speller {
 public:
  /// In bytes, once case and accents are gone.
  static constexpr std::size_t longest_word = 48;

  /// Case, accents, blanks around a word, empty words and repeats make no difference.
  /// Throws LoadError if a word is too long, holds a control character or is not UTF-8.
  /// Its place() is "word N", counting from 1.
  explicit Speller(const std::vector<std::string>& words, const SpellerOptions& options = {});

  /// Takes one word, or the pieces of one (NOTE BOOK). What is empty, too long or not UTF-8 gets no
  /// suggestions.
  Spelling check(std::string_view typed) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace hearken
