#include "hearken/hints/book.hpp"

#include <algorithm>
#include <array>

#include "embedded/hint_wording.hpp"
#include "hints/read_book.hpp"
#include "json/document.hpp"
#include "lexicon/messages.hpp"
#include "text/word_map.hpp"

namespace hearken::hints {
namespace detail {

const Puzzle* Content::puzzle(std::string_view id) const {
  const auto found = std::ranges::find(puzzles, id, &Puzzle::id);
  return found == puzzles.end() ? nullptr : &*found;
}

}  // namespace detail
namespace {

using detail::Content;
using detail::Puzzle;

constexpr int format_version = 1;
// Planning recurses once for each puzzle in a chain.
constexpr std::size_t most_puzzles = 1000;

/// Those of every rung. The rest of the wording has the fields that its default uses too.
constexpr std::array<std::string_view, 9> rung_fields{"thing", "wanted", "lock",   "here", "direction",
                                                      "door",  "room",   "puzzle", "tool"};

std::string required(const json::Node& object, std::string_view key) {
  const json::Node node = object.at(key);
  if (node.string().empty()) node.fail("this cannot be empty");
  return node.string();
}

std::vector<std::string> fields_in(const std::string& pattern) {
  return lexicon::inspect_template(pattern, pattern.size()).fields;
}

/// Reads the parts of a book. A game cannot say which conditions and fields it has, so only a review checks
/// them, against those that the book declares.
class PartReader {
 public:
  PartReader(const json::Node& book, audit::Notebook& notebook)
      : notebook_{&notebook}, has_conditions_{book.find("conditions").has_value()} {
    book.read("conditions", conditions_);
    book.read("fields", fields_);
    fields_.insert(fields_.end(), rung_fields.begin(), rung_fields.end());
  }

  std::string pattern(const json::Node& node, std::vector<std::string> known = {}) const {
    lexicon::check_template(node);
    if (!notebook_->is_open()) return node.string();
    known.insert(known.end(), fields_.begin(), fields_.end());
    for (const std::string& field : fields_in(node.string())) require_among(known, node, "field", field);
    return node.string();
  }

  detail::OwnHints own_hints(const json::Node& node) const {
    node.allow_keys({"goal", "look", "constraint"});
    return {pattern_at(node, "goal"), pattern_at(node, "look"), pattern_at(node, "constraint")};
  }

  Puzzle puzzle(const json::Node& node) const {
    node.allow_keys({"id", "title", "at", "also", "clues", "needs", "after", "gives", "solved", "if",
                     "unless", "command", "hints", "note"});
    Puzzle read;
    read.id = required(node, "id");
    read.title = required(node, "title");
    read.at = required(node, "at");
    read.solved = required(node, "solved");
    node.read("also", read.also);
    node.read("clues", read.clues);
    node.read("needs", read.needs);
    node.read("after", read.after);
    node.read("gives", read.gives);
    node.read("if", read.only_if);
    node.read("unless", read.unless);
    read.command = pattern_at(node, "command");
    if (const auto hints = node.find("hints")) read.hints = own_hints(*hints);
    if (notebook_->is_open()) review_names(node);
    return read;
  }

 private:
  std::string pattern_at(const json::Node& object, std::string_view key) const {
    const auto node = object.find(key);
    return node ? pattern(*node) : std::string{};
  }

  void require_among(const std::vector<std::string>& known, const json::Node& node, const std::string& what,
                     const std::string& name) const {
    if (text::contains(known, name)) return;
    const std::vector<std::string_view> names{known.begin(), known.end()};
    const std::string complaint = json::unknown(what == "field" ? "template field" : what, name, names);
    notebook_->fault(node, "unknown_" + what, name, audit::how_to_declare(complaint, what + 's'));
  }

  void review_names(const json::Node& node) const {
    notebook_->mention(node.at("at"), Review::Mention::Kind::thing, node.at("at").string());
    for (const char* key : {"also", "clues", "needs", "gives"}) {
      for (const json::Node& thing : node.items(key))
        notebook_->mention(thing, Review::Mention::Kind::thing, thing.string());
    }
    for (const char* key : {"solved", "if", "unless"}) {
      const auto condition = node.find(key);
      if (condition && has_conditions_)
        require_among(conditions_, *condition, "condition", condition->string());
    }
  }

  audit::Notebook* notebook_;
  bool has_conditions_;
  std::vector<std::string> conditions_;
  std::vector<std::string> fields_;
};

/// A puzzle may come only after earlier ones, which rules out a circle.
void check_order(const Content& earlier, const json::Node& puzzle) {
  for (const json::Node& name : puzzle.items("after")) {
    if (earlier.puzzle(name.string()) != nullptr) continue;
    std::vector<std::string_view> known;
    known.reserve(earlier.puzzles.size());
    for (const Puzzle& each : earlier.puzzles) known.emplace_back(each.id);
    name.fail(json::unknown("earlier puzzle", name.string(), known));
  }
}

void read_wording(Content& content, const json::Node& book, const PartReader& reader) {
  const json::Document defaults{embedded::hint_wording().front().text, "wording.json"};
  for (const auto& [id, text] : defaults.root().members("wording")) content.wording[id] = text.string();
  for (const auto& [id, text] : book.members("wording")) {
    if (!content.wording.contains(id)) {
      std::vector<std::string_view> known;
      known.reserve(content.wording.size());
      for (const auto& each : content.wording) known.emplace_back(each.first);
      text.fail(json::unknown("wording", id, known));
    }
    content.wording[id] = reader.pattern(text, fields_in(content.wording[id]));
  }
}

void add_puzzle(Content& content, const json::Node& node, const PartReader& reader,
                audit::Notebook& notebook) {
  Puzzle puzzle = reader.puzzle(node);
  if (content.puzzle(puzzle.id) != nullptr) node.at("id").fail("an earlier puzzle has this id");
  // After a failure, the earlier puzzle may be one that was not read.
  if (notebook.failures() == 0) check_order(content, node);
  content.puzzles.push_back(std::move(puzzle));
}

std::shared_ptr<const Content> read_whole_book(const json::Document& document) {
  audit::Notebook closed;
  return detail::read_book(document.root(), closed);
}

}  // namespace

std::shared_ptr<const Content> detail::read_book(const json::Node& book, audit::Notebook& notebook) {
  book.allow_version(format_version);
  book.allow_keys({"$schema", "version", "note", "conditions", "fields", "puzzles", "things", "wording"});
  const PartReader reader{book, notebook};
  auto content = std::make_shared<Content>();
  for (const json::Node& node : book.items("puzzles")) {
    if (content->puzzles.size() == most_puzzles) node.fail("past the limit of 1000 puzzles");
    notebook.attempt([&] { add_puzzle(*content, node, reader, notebook); });
  }
  for (const auto& thing : book.members("things")) {
    notebook.mention(thing.second, Review::Mention::Kind::thing, thing.first);
    notebook.attempt([&] { content->things[thing.first] = reader.own_hints(thing.second); });
  }
  read_wording(*content, book, reader);
  return content;
}

Book::Book(std::shared_ptr<const Content> content) : content_{std::move(content)} {}

Book Book::from_json(std::string_view json, std::string_view source, JsonLimits limits) {
  return Book{read_whole_book(json::Document{json, source, limits})};
}

Book Book::from_file(const std::filesystem::path& file, JsonLimits limits) {
  return Book{read_whole_book(json::Document::from_file(file, limits))};
}

}  // namespace hearken::hints
