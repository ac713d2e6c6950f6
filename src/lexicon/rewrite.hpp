#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "json/node.hpp"
#include "lexicon/allowance.hpp"
#include "text/tokens.hpp"

namespace re2 {
class RE2;
}

namespace hearken::lexicon {

/// A rule that turns a whole line into a command: "what is (.+)" into "examine $1".
class Rewrite {
 public:
  /// Throws LoadError.
  Rewrite(const json::Node& rule, int layer, Allowance& allowance);

  /// As written.
  const std::string& pattern() const { return written_; }
  bool is_built_in() const { return layer_ == 0; }
  /// Whether the pattern spells out the word, rather than letting it by as part of anything.
  bool spells_out(std::string_view word) const;

  /// `joined` is text::join(tokens). Captured tokens keep their place in the raw line; new ones are empty
  /// spans at its start.
  std::optional<text::Tokens> apply(text::TokenSpan tokens, const std::string& joined) const;

 private:
  struct Part {
    text::Token token;
    int group = 0;  ///< If not 0, stands for what that group captured.
  };

  /// A built-in pattern is compiled when it is first needed, as most programs never need it.
  struct Pattern;

  const re2::RE2& from() const;

  std::string written_;
  int layer_;
  std::shared_ptr<Pattern> from_;
  std::vector<Part> to_;
};

/// Finds the rules that fit a line in one search, rather than one for each.
class RewriteIndex {
 public:
  explicit RewriteIndex(std::span<const Rewrite> rules);
  RewriteIndex(const RewriteIndex&) = delete;
  RewriteIndex& operator=(const RewriteIndex&) = delete;
  ~RewriteIndex();

  /// The rules from the first that may fit the joined words.
  std::span<const Rewrite> from_first_to_fit(const std::string& joined) const;

 private:
  struct Patterns;

  std::span<const Rewrite> rules_;
  std::unique_ptr<Patterns> patterns_;
};

}  // namespace hearken::lexicon
