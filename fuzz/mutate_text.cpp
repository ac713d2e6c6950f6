#include <cctype>
#include <cstdint>

#include "input.hpp"
#include "lexicon/lexicon_data.hpp"
#include "mutation.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace hearken::fuzz {
namespace {

using lexicon::WordClass;
using promises::below;
using promises::one_in;
using promises::one_of;
using promises::Room;
using promises::Words;

const detail::LexiconData& english() { return detail::Access::data(promises::lexicon_with_spells()); }

template <typename Table>
const auto& any_entry(const Table& table) {
  return *std::next(table.begin(), static_cast<std::ptrdiff_t>(below(table.size())));
}

std::string phrase_of(WordClass word_class) {
  const auto& phrases = english().phrases(word_class);
  return phrases.empty() ? "" : joined(any_entry(phrases), ' ');
}

std::string phrase_among(const std::vector<WordClass>& classes) { return phrase_of(one_of(classes)); }

/// Each class is as likely as any other, however few phrases it has.
std::string lexicon_phrase() {
  const lexicon::Definitions& words = english().definitions;
  switch (below(24)) {
    case 0:
      return any_entry(words.numbers).first;
    case 1:
      return any_entry(words.ordinals).first;
    case 2:
      return any_entry(words.short_forms).first;
    case 3:
      return joined(any_entry(any_entry(words.directions).second), ' ');
    case 4:
      return joined(any_entry(any_entry(words.states).second), ' ');
    case 5:
      return any_entry(any_entry(any_entry(words.qualities).second));
    case 6:
      return any_entry(any_entry(words.other_names));
    case 7:
      return one_of({",", ".", "?", "!", "\"", "'", "-", ":", "(", ")", "3", "2.", "x2"});
    default:
      return phrase_of(static_cast<WordClass>(below(words.classes.size())));
  }
}

std::string filling(const lexicon::Slot& slot, const Room& room) {
  using Type = lexicon::Slot::Type;
  if (slot.type == Type::thing) return promises::noun_phrase(room);
  if (slot.type == Type::number) return one_of({"1", "3", "50", "twelve"});
  if (slot.type == Type::choice) return any_entry(slot.choices);
  if (slot.is_free_text())
    return one_of({"rats", "\"hello\"", lexicon_phrase(), promises::noun_phrase(room)});
  return one_of({"north", "up", "w", "stairs", "stable yard", "back"});
}

/// A command, by any line of the grammar or as players most often type them.
std::string any_order(const Room& room) {
  if (one_in(2)) return one_in(4) ? promises::any_line(room) : promises::clean_command(room);
  const auto& lines = any_entry(english().definitions.actions).second.lines;
  if (lines.empty()) return "wait";
  Words words;
  for (const lexicon::Element& element : any_entry(lines).elements)
    words.push_back(element.is_slot() ? filling(element.slot, room) : any_entry(element.words));
  return joined(words, ' ');
}

std::string any_clause(const Room& room) {
  using enum WordClass;
  switch (below(8)) {
    case 0:
      return promises::noun_phrase(room);
    case 1:
      return joined(
          {promises::noun_phrase(room), phrase_of(copula), one_of({"open", "here", "locked", "red"})}, ' ');
    case 2:
      return phrase_among({lead, hesitant_lead, doubtful_lead, asking_lead, request, question, statement,
                           inquiry, offering, negation, forgoing}) +
             ' ' + any_order(room);
    case 3:
      return phrase_among({retraction, misgiving, interjection, salutation});
    default:
      return any_order(room);
  }
}

std::string any_link() {
  using enum WordClass;
  const std::string mark = one_of({"", "", "", ",", ",", ".", "?", "..."});
  if (one_in(5)) return mark + ' ';
  return mark + ' ' +
         phrase_among({conjunction, then,       alternative, contrast,  result, sooner,  otherwise,
                       correction,  correction, hesitation,  negation,  except, reason,  purpose,
                       instead_of,  before,     after,       condition, unless, likewise}) +
         ' ';
}

/// A run of letters and digits, so that words may come out of JSON too.
std::string word_from(std::string_view text) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  std::size_t begin = below(text.size() + 1);
  while (begin < text.size() && !is_in_word(begin)) ++begin;
  while (begin > 0 && is_in_word(begin - 1)) --begin;
  std::size_t end = begin;
  while (is_in_word(end)) ++end;
  return std::string{text.substr(begin, end - begin)};
}

/// Another of a class that the word is in, if it is in any.
std::string kin_of(const std::string& word) {
  std::vector<WordClass> classes;
  const lexicon::WordInfo& info = english().vocabulary[word];
  for (std::size_t each = 0; each < lexicon::word_class_names.size(); ++each) {
    if (info.is(static_cast<WordClass>(each))) classes.push_back(static_cast<WordClass>(each));
  }
  return classes.empty() ? lexicon_phrase() : phrase_among(classes);
}

std::string with_word_changed(const std::string& text, const Stock& stock) {
  const std::vector<std::string_view> views = split(text, ' ');
  Words words{views.begin(), views.end()};
  const auto word = words.begin() + static_cast<std::ptrdiff_t>(below(words.size()));
  const auto place = word + static_cast<std::ptrdiff_t>(below(2));
  switch (below(10)) {
    case 0:
      *word = kin_of(*word);
      break;
    case 1:
      *word = promises::noun_phrase(stock.room);
      break;
    case 2:
      *word = word_from(stock.donor);
      break;
    case 3:
      words.insert(place, one_in(2) ? word_from(stock.donor) : promises::noun_phrase(stock.room));
      break;
    case 4:
      words.erase(word);
      break;
    case 5:
      one_in(2) ? words.erase(words.begin(), word) : words.erase(word + 1, words.end());
      break;
    case 6:
      std::swap(*word, words[below(words.size())]);
      break;
    default:
      words.insert(place, lexicon_phrase());
  }
  return joined(words, ' ');
}

std::string with_bytes_changed(std::string text) {
  const std::size_t size = text.size();
  text.resize(2 * size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

}  // namespace

std::string mutate_text(const std::string& text, const Stock& stock) {
  switch (below(16)) {
    case 0:
    case 1:
      return with_bytes_changed(text);
    case 2:
      return text.empty() ? text : promises::with_slip(text);
    case 3:
      return text + any_link() + any_clause(stock.room);
    case 4:
      return any_clause(stock.room) + any_link() + text;
    case 5:
    case 6:
      return any_clause(stock.room);
    default:
      return with_word_changed(text, stock);
  }
}

}  // namespace hearken::fuzz
