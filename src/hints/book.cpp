#include "hearken/hints/book.hpp"

#include <algorithm>

#include "embedded/hint_wording.hpp"
#include "hints/content.hpp"
#include "json/document.hpp"
#include "lexicon/messages.hpp"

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

std::string template_at(const json::Node& object, std::string_view key) {
  const auto node = object.find(key);
  if (!node) return {};
  lexicon::check_template(*node);
  return node->string();
}

std::string required(const json::Node& object, std::string_view key) {
  const json::Node node = object.at(key);
  if (node.string().empty()) node.fail("this cannot be empty");
  return node.string();
}

detail::OwnHints read_own_hints(const json::Node& node) {
  node.allow_keys({"goal", "look", "constraint"});
  return {template_at(node, "goal"), template_at(node, "look"), template_at(node, "constraint")};
}

Puzzle read_puzzle(const json::Node& node) {
  node.allow_keys({"id", "title", "at", "also", "clues", "needs", "after", "gives", "solved", "if", "unless",
                   "command", "hints", "note"});
  Puzzle puzzle;
  puzzle.id = required(node, "id");
  puzzle.title = required(node, "title");
  puzzle.at = required(node, "at");
  puzzle.solved = required(node, "solved");
  node.read("also", puzzle.also);
  node.read("clues", puzzle.clues);
  node.read("needs", puzzle.needs);
  node.read("after", puzzle.after);
  node.read("gives", puzzle.gives);
  node.read("if", puzzle.only_if);
  node.read("unless", puzzle.unless);
  puzzle.command = template_at(node, "command");
  if (const auto hints = node.find("hints")) puzzle.hints = read_own_hints(*hints);
  return puzzle;
}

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

void read_wording(Content& content, const json::Node& book) {
  const json::Document defaults{embedded::hint_wording().front().text, "wording.json"};
  for (const auto& [id, text] : defaults.root().members("wording")) content.wording[id] = text.string();
  for (const auto& [id, text] : book.members("wording")) {
    if (!content.wording.contains(id)) {
      std::vector<std::string_view> known;
      known.reserve(content.wording.size());
      for (const auto& each : content.wording) known.emplace_back(each.first);
      text.fail(json::unknown("wording", id, known));
    }
    lexicon::check_template(text);
    content.wording[id] = text.string();
  }
}

std::shared_ptr<const Content> read_book(const json::Document& document) {
  const json::Node book = document.root();
  book.allow_version(format_version);
  book.allow_keys({"$schema", "version", "note", "puzzles", "things", "wording"});
  auto content = std::make_shared<Content>();
  for (const json::Node& node : book.items("puzzles")) {
    if (content->puzzles.size() == most_puzzles) node.fail("past the limit of 1000 puzzles");
    Puzzle puzzle = read_puzzle(node);
    if (content->puzzle(puzzle.id) != nullptr) node.at("id").fail("an earlier puzzle has this id");
    check_order(*content, node);
    content->puzzles.push_back(std::move(puzzle));
  }
  for (const auto& [id, node] : book.members("things")) content->things[id] = read_own_hints(node);
  read_wording(*content, book);
  return content;
}

}  // namespace

Book::Book(std::shared_ptr<const Content> content) : content_{std::move(content)} {}

Book Book::from_json(std::string_view json, std::string_view source, JsonLimits limits) {
  return Book{read_book(json::Document{json, source, limits})};
}

Book Book::from_file(const std::filesystem::path& file, JsonLimits limits) {
  return Book{read_book(json::Document::from_file(file, limits))};
}

}  // namespace hearken::hints
