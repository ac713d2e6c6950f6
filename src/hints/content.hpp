#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hearken::hints::detail {

/// An author's templates for the first three rungs. An empty one leaves the generic hint.
struct OwnHints {
  std::string goal;
  std::string look;
  std::string constraint;
};

struct Puzzle {
  std::string id;
  std::string title;
  std::string at;
  std::vector<std::string> also;
  std::vector<std::string> clues;
  std::vector<std::string> needs;
  std::vector<std::string> after;
  std::vector<std::string> gives;
  std::string solved;
  std::string only_if;
  std::string unless;
  std::string command;
  OwnHints hints;
};

struct Content {
  std::vector<Puzzle> puzzles;
  std::map<std::string, OwnHints, std::less<>> things;
  std::map<std::string, std::string, std::less<>> wording;

  /// Null if there is none.
  const Puzzle* puzzle(std::string_view id) const;
};

}  // namespace hearken::hints::detail
