#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/lexicon.hpp"

namespace hearken::scene {

/// Layers added during play, over a lexicon that may itself gain layers. Copies are cheap.
class Layers {
 public:
  explicit Layers(Lexicon origin) : origin_{origin}, base_{origin}, top_{std::move(origin)} {}

  /// Throws LoadError.
  void add(std::string_view json, std::string_view source, JsonLimits limits);
  /// Lays them all over another lexicon. One that no longer loads, since what it refers to has been removed,
  /// is left out.
  void rebase(const Lexicon& base);

  bool empty() const { return texts_ == nullptr; }
  /// The lexicon that it all began with.
  const Lexicon& origin() const { return origin_; }
  const Lexicon& base() const { return base_; }
  const Lexicon& top() const { return top_; }

 private:
  Lexicon origin_;
  Lexicon base_;
  Lexicon top_;
  std::shared_ptr<const std::vector<std::string>> texts_;
};

/// Whether one is a copy of the other.
bool is_same(const Lexicon& one, const Lexicon& other);

}  // namespace hearken::scene
