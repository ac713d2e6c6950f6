#include "english/stemmer.hpp"

#include <libstemmer.h>

#include <new>

#include "text/tokens.hpp"

namespace hearken::english {

// Every build of Snowball has English, so only want of memory can make either call fail.
Stemmer::Stemmer() : snowball_{sb_stemmer_new("english", "UTF_8"), &sb_stemmer_delete} {
  if (!snowball_) throw std::bad_alloc{};
}

std::vector<StemmedWord> Stemmer::words_of(std::string_view text) {
  std::vector<StemmedWord> words;
  for (text::Token& token : text::tokenize(text)) {
    if (token.is_mark()) continue;
    const sb_symbol* stem =
        sb_stemmer_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(token.word.data()),
                        static_cast<int>(token.word.size()));
    if (stem == nullptr) throw std::bad_alloc{};
    words.push_back({std::move(token.word), {stem, stem + sb_stemmer_length(snowball_.get())}});
  }
  return words;
}

}  // namespace hearken::english
