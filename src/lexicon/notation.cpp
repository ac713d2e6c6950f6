#include "lexicon/notation.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/spirit/home/x3.hpp>
#include <optional>

#include "text/tokens.hpp"
#include "text/unicode.hpp"
#include "text/word_map.hpp"

/// Without this, X3 names a rule that has an action by its mangled type.
template <typename Subject, typename Action>
struct boost::spirit::x3::get_info<boost::spirit::x3::action<Subject, Action>> {
  std::string operator()(const action<Subject, Action>& parser) const { return what(parser.subject); }
};

namespace hearken::lexicon {
namespace {

namespace x3 = boost::spirit::x3;
using Position = std::string::const_iterator;
using Names = std::vector<std::string>;

constexpr std::size_t longest_notation = 1000;
constexpr std::size_t most_expansions = 256;
/// In elements.
constexpr std::size_t usual_length = 4;
constexpr std::size_t usual_alternatives = 6;

struct Fault {
  Position where;
  std::string cause;
};

/// What part of a line may stand for.
struct Expansions {
  std::vector<Elements> lines;
};

struct SlotText {
  std::string name;
  Names type;
  Names flags;
};

constexpr std::array<std::pair<std::string_view, Slot::Type>, 7> types{{{"thing", Slot::Type::thing},
                                                                        {"direction", Slot::Type::direction},
                                                                        {"place", Slot::Type::place},
                                                                        {"exit", Slot::Type::exit},
                                                                        {"number", Slot::Type::number},
                                                                        {"topic", Slot::Type::topic},
                                                                        {"text", Slot::Type::text}}};

constexpr std::array<std::pair<std::string_view, bool Slot::*>, 5> switches{{{"many", &Slot::many},
                                                                             {"known", &Slot::known},
                                                                             {"only", &Slot::only},
                                                                             {"roughly", &Slot::roughly},
                                                                             {"plain", &Slot::plain}}};

using Field = Slot::Field;
constexpr std::array<std::pair<std::string_view, Field>, 8> fields{{{"noun", Field::noun},
                                                                    {"second", Field::second},
                                                                    {"direction", Field::direction},
                                                                    {"place", Field::direction},
                                                                    {"exit", Field::direction},
                                                                    {"number", Field::number},
                                                                    {"topic", Field::text},
                                                                    {"text", Field::text}}};

using Test = Preference::Test;
constexpr std::array<std::pair<std::string_view, Test>, 7> tests{{{"held", Test::held},
                                                                  {"worn", Test::worn},
                                                                  {"carried", Test::carried},
                                                                  {"portable", Test::portable},
                                                                  {"inside", Test::inside},
                                                                  {"holder", Test::holder},
                                                                  {"self", Test::self}}};

template <typename Table>
auto named(const Table& table, std::string_view name)
    -> std::optional<typename Table::value_type::second_type> {
  for (const auto& [key, value] : table) {
    if (key == name) return value;
  }
  return std::nullopt;
}

void set_type(Slot& slot, const Names& type, Position where) {
  const auto built_in =
      slot.name == "noun" || slot.name == "second" ? Slot::Type::thing : named(types, slot.name);
  if (slot.name == "thing" || slot.name == "actor") throw Fault{where, "this slot name is reserved"};
  if (built_in) {
    if (!type.empty()) throw Fault{where, fmt::format("<{}> has a type already", slot.name)};
    slot.type = *built_in;
  } else if (type.empty()) {
    constexpr std::array<std::string_view, 8> known{"noun",  "second", "exit",  "direction",
                                                    "place", "number", "topic", "text"};
    throw Fault{where, fmt::format("{} (a slot of your own needs a type, as in <{}=thing>)",
                                   json::unknown("slot", slot.name, known), slot.name)};
  } else if (const auto own = named(types, type.front()); own && type.size() == 1) {
    if (own == Slot::Type::place || own == Slot::Type::exit || own == Slot::Type::topic) {
      throw Fault{where, fmt::format("<{}> cannot be given another name", type.front())};
    }
    slot.type = *own;
  } else {
    slot.type = Slot::Type::choice;
    for (const std::string& choice : type) slot.choices.push_back(text::join(text::tokenize(choice)));
  }
}

Element make_slot(const SlotText& text, Position where) {
  Slot slot;
  slot.name = text.name;
  slot.field = named(fields, slot.name).value_or(Field::own);
  set_type(slot, text.type, where);
  for (const std::string& flag : text.flags) {
    if (slot.type != (flag == "plain" ? Slot::Type::text : Slot::Type::thing)) {
      throw Fault{where, fmt::format(R"("{}" means nothing for <{}>)", flag, slot.name)};
    }
    if (const auto member = named(switches, flag)) {
      slot.*(*member) = true;
    } else {
      const bool wanted = !flag.starts_with('!');
      const std::string trait = flag.substr(wanted ? 0 : 1);
      slot.preferences.push_back({trait, wanted, named(tests, trait).value_or(Test::trait)});
    }
  }
  return {{}, std::move(slot)};
}

Expansions just(Elements line) {
  Expansions one;
  one.lines.push_back(std::move(line));
  return one;
}

Elements line_of(Element element) {
  Elements line;
  line.push_back(std::move(element));
  return line;
}

bool is_one_word(const Elements& line) { return line.size() == 1 && !line.front().is_slot(); }

/// Single words share one line.
void add_word(Expansions& choice, std::string word) {
  auto line = std::ranges::find_if(choice.lines, is_one_word);
  if (line == choice.lines.end()) line = choice.lines.emplace(line, 1);
  std::vector<std::string>& words = line->front().words;
  if (words.size() == 1) words.reserve(usual_alternatives);
  words.push_back(std::move(word));
}

void add_alternatives(Expansions& choice, Expansions more) {
  for (Elements& line : more.lines) {
    if (is_one_word(line)) {
      for (std::string& word : line.front().words) add_word(choice, std::move(word));
    } else {
      choice.lines.push_back(std::move(line));
    }
  }
}

/// What is written as one word may be several tokens, as X-RAY is.
void add_written(Expansions& choice, std::string_view written) {
  if (text::plain_word_at(written) == written.size()) return add_word(choice, std::string{written});
  Elements line;
  for (std::string& word : text::words_of(written)) line.push_back({{std::move(word)}, {}});
  add_alternatives(choice, just(std::move(line)));
}

void append(Expansions& sequence, Expansions next, Position where) {
  if (std::max<std::size_t>(sequence.lines.size(), 1) * next.lines.size() > most_expansions) {
    throw Fault{where, fmt::format("this stands for more than {} lines; split it", most_expansions)};
  }
  // Copying 256 long lines at every word or bracket would take seconds.
  if (sequence.lines.empty() || (sequence.lines.size() == 1 && sequence.lines.front().empty())) {
    sequence = std::move(next);
    return;
  }
  if (next.lines.size() == 1) {
    Elements& tail = next.lines.front();
    for (Elements& head : std::span{sequence.lines}.subspan(1))
      head.insert(head.end(), tail.begin(), tail.end());
    sequence.lines.front().reserve(usual_length);
    std::ranges::move(tail, std::back_inserter(sequence.lines.front()));
    return;
  }
  std::vector<Elements> joined;
  for (const Elements& head : sequence.lines) {
    for (const Elements& tail : next.lines) {
      Elements& line = joined.emplace_back();
      line.reserve(head.size() + tail.size());
      line.insert(line.end(), head.begin(), head.end());
      line.insert(line.end(), tail.begin(), tail.end());
    }
  }
  sequence.lines = std::move(joined);
}

constexpr auto on_name = [](auto& c) { _val(c).name = text::fold(_attr(c)); };
constexpr auto on_type = [](auto& c) { _val(c).type.push_back(text::fold(_attr(c))); };
constexpr auto on_word_of_phrase = [](auto& c) { _val(c) += (_val(c).empty() ? "" : " ") + _attr(c); };
constexpr auto on_flag = [](auto& c) { _val(c).flags.push_back(text::fold(_attr(c))); };
constexpr auto on_slot = [](auto& c) { _val(c) = just(line_of(make_slot(_attr(c), _where(c).begin() - 1))); };
constexpr auto on_word = [](auto& c) { add_written(_val(c), {_attr(c).begin(), _attr(c).end()}); };
constexpr auto on_optional = [](auto& c) { _val(c).lines.emplace_back(); };
constexpr auto on_alternative = [](auto& c) { add_alternatives(_val(c), std::move(_attr(c))); };
constexpr auto on_next = [](auto& c) { append(_val(c), std::move(_attr(c)), _where(c).begin()); };

constexpr x3::rule<class NameTag, std::string> name{"a name"};
constexpr x3::rule<class PhraseTag, std::string> phrase{"a name"};

constexpr x3::rule<class SlotTag, SlotText> slot{"a slot"};
constexpr x3::rule<class AtomTag, Expansions> atom{"a word, slot or group"};
constexpr x3::rule<class ChoiceTag, Expansions> choice{"a word, slot or group"};
constexpr x3::rule<class SequenceTag, Expansions> sequence{"a word, slot or group"};

constexpr auto blank = x3::lit(' ') | x3::lit('\t');
constexpr auto word_letter = x3::char_ - blank - '<' - '>' - '[' - ']' - '(' - ')' - '|';
constexpr auto name_def = x3::lexeme[+(word_letter - ':' - ',' - '=')];
constexpr auto word = x3::raw[x3::lexeme[+word_letter]];
constexpr auto phrase_def =
    ('(' > name[on_word_of_phrase] > *name[on_word_of_phrase] > ')') | name[on_word_of_phrase];
constexpr auto slot_def = '<' > name[on_name] > -('=' > phrase[on_type] > *('|' > phrase[on_type])) >
                          -(':' > name[on_flag] > *(',' > name[on_flag])) > '>';
constexpr auto atom_def = slot[on_slot] | ('(' > sequence[on_alternative] > ')') |
                          (x3::lit('[')[on_optional] > sequence[on_alternative] > ']');
// After a bar, a word is tried first so that it is the atom that names what was expected.
constexpr auto choice_def = (word[on_word] | atom[on_alternative]) >>
                            *('|' >> (word[on_word] | x3::expect[atom[on_alternative]]));
constexpr auto sequence_def = +choice[on_next];

BOOST_SPIRIT_DEFINE(name, phrase, slot, atom, choice, sequence)

void check_slots(const Elements& line, Position where) {
  if (line.empty()) throw Fault{where, "every part is optional"};
  Names filled;
  for (const Element& element : line) {
    if (!element.is_slot()) continue;
    std::string field = element.slot.name;
    if (element.slot.field == Field::text) field = "text";
    if (element.slot.field == Field::direction) field = "direction";
    if (text::contains(filled, field)) throw Fault{where, fmt::format("two slots fill \"{}\"", field)};
    filled.push_back(field);
  }
}

}  // namespace

std::vector<Elements> expand_notation(const json::Node& notation) {
  const std::string& written = notation.string();
  if (written.size() > longest_notation) notation.fail(fmt::format("longer than {} bytes", longest_notation));
  Fault fault;
  try {
    Expansions expansions;
    auto at = written.begin();
    x3::phrase_parse(at, written.end(), x3::expect[sequence], blank, expansions);
    if (at != written.end()) throw Fault{at, fmt::format("unexpected '{}'", *at)};
    for (const Elements& line : expansions.lines) check_slots(line, written.begin());
    return std::move(expansions.lines);
  } catch (const x3::expectation_failure<Position>& failure) {
    fault = {failure.where(), "expected " + failure.which()};
  } catch (const Fault& caught) {
    fault = caught;
  }
  notation.fail(
      fmt::format(R"(column {} of "{}": {})", fault.where - written.begin() + 1, written, fault.cause));
}

std::string outline(const Elements& elements) {
  std::string text;
  for (const Element& element : elements) {
    if (!text.empty()) text += ' ';
    text += element.is_slot() ? '<' + element.slot.name + '>' : element.words.front();
  }
  return text;
}

}  // namespace hearken::lexicon
