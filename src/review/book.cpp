#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "hearken/review.hpp"
#include "hints/read_book.hpp"
#include "json/document.hpp"
#include "text/word_map.hpp"

namespace hearken {
namespace {

using hints::detail::Puzzle;

/// Why a puzzle cannot be solved once just these others are; empty if it can.
std::string obstacle_to(const Puzzle& puzzle, const std::vector<Puzzle>& all,
                        const std::set<std::string>& solved) {
  if (!puzzle.only_if.empty() && puzzle.only_if == puzzle.unless)
    return R"(its "if" and its "unless" are the same)";
  if (puzzle.only_if == puzzle.solved) return R"(its "if" holds only once it is solved)";
  for (const std::string& earlier : puzzle.after) {
    if (!solved.contains(earlier))
      return fmt::format(R"(it comes after "{}", which is never solved)", earlier);
  }
  for (const std::string& tool : puzzle.needs) {
    const auto gives_it = [&](const Puzzle& each) { return text::contains(each.gives, tool); };
    const auto has_given_it = [&](const Puzzle& each) { return solved.contains(each.id) && gives_it(each); };
    const auto giver = std::ranges::find_if(all, gives_it);
    if (giver != all.end() && std::ranges::none_of(all, has_given_it))
      return fmt::format(R"(it needs "{}" from "{}", which cannot be solved first)", tool, giver->id);
  }
  return {};
}

void find_unsolvable(const std::vector<Puzzle>& puzzles, const std::string& source, Review& review) {
  std::set<std::string> solved;
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const Puzzle& puzzle : puzzles) {
      if (solved.contains(puzzle.id) || !obstacle_to(puzzle, puzzles, solved).empty()) continue;
      solved.insert(puzzle.id);
      has_grown = true;
    }
  }
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    if (solved.contains(puzzles[at].id)) continue;
    review.findings.push_back(
        {"unreachable_puzzle", puzzles[at].id, source, fmt::format("puzzles[{}]", at),
         "this puzzle can never be solved: " + obstacle_to(puzzles[at], puzzles, solved)});
  }
}

}  // namespace

Review review_book(const std::filesystem::path& file) {
  Review review;
  audit::Notebook notebook{&review};
  std::shared_ptr<const hints::detail::Content> content;
  notebook.attempt(
      [&] { content = hints::detail::read_book(json::Document::from_file(file).root(), notebook); });
  if (notebook.failures() == 0) find_unsolvable(content->puzzles, file.string(), review);
  return review;
}

}  // namespace hearken
