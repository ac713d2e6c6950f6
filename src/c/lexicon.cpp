#include "c/boundary.hpp"

using namespace hearken::c;

hearken_lexicon* hearken_lexicon_english() {
  return guarded(__func__, [] { return new hearken_lexicon{hearken::Lexicon::english()}; });
}

hearken_lexicon* hearken_lexicon_with_json(const hearken_lexicon* base, const char* json) {
  return guarded(__func__,
                 [&] { return new hearken_lexicon{given(base, "base").with_json(given(json, "json"))}; });
}

hearken_lexicon* hearken_lexicon_with_file(const hearken_lexicon* base, const char* path) {
  return guarded(__func__,
                 [&] { return new hearken_lexicon{given(base, "base").with_file(given_path(path))}; });
}

void hearken_lexicon_free(hearken_lexicon* lexicon) { delete lexicon; }
