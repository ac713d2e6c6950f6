// The speller and the analyzer.
#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "hearken/analyzer.hpp"
#include "hearken/printable.hpp"
#include "protocol/result_json.hpp"

using namespace hearken::c;

hearken_speller* hearken_speller_new(const char* const* words, size_t count, const char* const* keyboard,
                                     size_t rows) {
  return guarded(__func__, [&] {
    hearken::SpellerOptions options;
    if (rows > 0) options.keyboard = given(keyboard, rows, "keyboard");
    return new hearken_speller{hearken::Speller{given(words, count, "words"), options}};
  });
}

void hearken_speller_free(hearken_speller* speller) { delete speller; }

hearken_spelling* hearken_speller_check(const hearken_speller* speller, const char* typed) {
  return guarded(
      __func__, [&] { return new hearken_spelling{given(speller, "speller").check(given(typed, "typed"))}; });
}

void hearken_spelling_free(hearken_spelling* spelling) { delete spelling; }

const char* hearken_spelling_advice(const hearken_spelling* spelling) {
  return spelling != nullptr ? hearken::protocol::advice_names.at(static_cast<size_t>(spelling->value.advice))
                             : "";
}

const char* hearken_spelling_suggestion(const hearken_spelling* spelling, size_t index) {
  return text_at(or_blank(spelling).value.suggestions, index, &hearken::Suggestion::text);
}

double hearken_spelling_confidence(const hearken_spelling* spelling, size_t index) {
  return or_blank(element(or_blank(spelling).value.suggestions, index)).confidence;
}

hearken_result* hearken_analyze(const hearken_lexicon* lexicon, const char* text,
                                const hearken_topics* topics) {
  return guarded(__func__, [&] {
    hearken::Speech speech{.text = hearken::printable(given(text, "text"))};
    speech.analysis = hearken::analyze(given(lexicon, "lexicon"), text, or_blank(topics).value);
    return new hearken_result{{.meaning = std::move(speech)}};
  });
}
