#pragma once

#include <functional>
#include <string>
#include <utility>

#include "hearken/load_error.hpp"
#include "hearken/review.hpp"
#include "json/node.hpp"

namespace hearken::audit {

/// Where a loader puts what it finds. Without a Review, the first fault throws LoadError; with one, each is
/// noted and loading goes on.
class Notebook {
 public:
  explicit Notebook(Review* review = nullptr) : review_{review} {}

  bool is_open() const { return review_ != nullptr; }
  /// How many readings have failed. What was loaded lacks those parts.
  std::size_t failures() const { return failures_; }

  /// Says whether the reading worked.
  bool attempt(const std::function<void()>& read) {
    try {
      read();
      return true;
    } catch (const LoadError& error) {
      if (review_ == nullptr) throw;
      review_->findings.push_back({"invalid", "", error.source(), error.place(), error.cause()});
      ++failures_;
      return false;
    }
  }

  /// A fault that loading can step over.
  void fault(const json::Node& node, std::string code, std::string subject, std::string cause) {
    if (review_ == nullptr) node.fail(std::move(cause));
    review_->findings.push_back(
        {std::move(code), std::move(subject), std::string{node.source()}, node.path(), std::move(cause)});
  }

  void mention(const json::Node& node, Review::Mention::Kind kind, const std::string& name) {
    if (review_ != nullptr)
      review_->mentions.push_back({kind, name, std::string{node.source()}, node.path()});
  }

 private:
  Review* review_;
  std::size_t failures_ = 0;
};

/// What to add to the complaint about a name that may be the game's own.
inline std::string how_to_declare(const std::string& complaint, std::string_view key) {
  return complaint + (complaint.ends_with('?') ? " If" : "; if") + " it is the game's own, list it under \"" +
         std::string{key} + '"';
}

}  // namespace hearken::audit
