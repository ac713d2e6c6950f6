#pragma once

#include "hearken/review.hpp"
#include "hints/model.hpp"

namespace hearken::tools {

/// A hint book, with the names that it takes from its game.
struct OpenBook {
  /// Throws LoadError. Faults that let it load go to standard error.
  explicit OpenBook(const std::string& path);

  nlohmann::json puzzles() const { return json.value("puzzles", nlohmann::json{}); }
  /// Every different string that the puzzles have under these keys.
  Words strings(std::initializer_list<const char*> keys) const;

  nlohmann::json json;
  Words fields;
  std::vector<Review::Mention> mentions;
};

/// The world of a facts file, or with none, one made for the book. Throws LoadError.
Model first_model(const OpenBook& book, const std::string& facts_file);

}  // namespace hearken::tools
