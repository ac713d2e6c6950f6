// Books, advisers and their offers.
#include "c/boundary.hpp"
#include "c/reading.hpp"
#include "json/document.hpp"
#include "protocol/story_json.hpp"

using namespace hearken::c;

namespace {

using hearken::hints::Adviser;
using hearken::hints::Book;
using hearken::hints::Hint;
using hearken::hints::Subject;

/// Null if there is none.
const Hint* hint_in(const hearken_offer* offer) {
  const auto& hint = or_blank(offer).value.hint;
  return hint ? &*hint : nullptr;
}

}  // namespace

hearken_book* hearken_book_from_json(const char* json) {
  return guarded(__func__, [&] { return new hearken_book{Book::from_json(given(json, "json"))}; });
}

hearken_book* hearken_book_from_file(const char* path) {
  return guarded(__func__, [&] { return new hearken_book{Book::from_file(given_path(path))}; });
}

void hearken_book_free(hearken_book* book) { delete book; }

hearken_adviser* hearken_adviser_new(const hearken_book* book) {
  return guarded(__func__, [&] { return new hearken_adviser{Adviser{given(book, "book")}, book->value}; });
}

void hearken_adviser_free(hearken_adviser* adviser) { delete adviser; }

hearken_offer* hearken_adviser_open_puzzles(const hearken_adviser* adviser, const hearken_facts* facts) {
  return guarded(__func__, [&] {
    return new hearken_offer{{.instead = given(adviser, "adviser").open_puzzles(given(facts, "facts"))}};
  });
}

hearken_offer* hearken_adviser_offer(const hearken_adviser* adviser, const char* about,
                                     const hearken_facts* facts) {
  return guarded(__func__, [&] {
    return new hearken_offer{given(adviser, "adviser").offer(given(about, "about"), given(facts, "facts"))};
  });
}

bool hearken_adviser_give(hearken_adviser* adviser, const hearken_offer* offer) {
  return guarded(__func__, [&] {
    const auto& hint = given(offer, "offer").hint;
    if (!hint) throw BadArgument{"the offer has no hint"};
    given(adviser, "adviser").give(*hint);
  });
}

size_t hearken_adviser_hints_given(const hearken_adviser* adviser) {
  return adviser != nullptr ? adviser->value.history().size() : 0;
}

char* hearken_adviser_save(const hearken_adviser* adviser) {
  return guarded(__func__, [&] {
    return handed_over(hearken::protocol::hints_json(given(adviser, "adviser").history()));
  });
}

bool hearken_adviser_restore(hearken_adviser* adviser, const char* saved) {
  return guarded(__func__, [&] {
    Adviser& current = given(adviser, "adviser");
    const hearken::json::Document document{given(saved, "saved"), "saved hints"};
    Adviser restored{adviser->book};
    for (Hint& hint : hearken::protocol::read_hints(document.root())) restored.give(std::move(hint));
    current = std::move(restored);
  });
}

void hearken_offer_free(hearken_offer* offer) { delete offer; }

const char* hearken_offer_text(const hearken_offer* offer) { return or_blank(offer).value.text.c_str(); }

const char* hearken_offer_rung(const hearken_offer* offer) {
  const Hint* hint = hint_in(offer);
  return hint != nullptr ? hearken::protocol::rung_names.at(static_cast<size_t>(hint->rung)) : "";
}

const char* hearken_offer_hint(const hearken_offer* offer) { return or_blank(hint_in(offer)).text.c_str(); }

const char* hearken_offer_command(const hearken_offer* offer) {
  return or_blank(hint_in(offer)).command.c_str();
}

const char* hearken_offer_given(const hearken_offer* offer, size_t index) {
  return text_at(or_blank(offer).value.given, index, &Hint::text);
}

const char* hearken_offer_subject(const hearken_offer* offer, size_t index) {
  return text_at(or_blank(offer).value.instead, index, &Subject::id);
}

const char* hearken_offer_subject_title(const hearken_offer* offer, size_t index) {
  return text_at(or_blank(offer).value.instead, index, &Subject::title);
}
