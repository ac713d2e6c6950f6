#pragma once

#include <memory>
#include <span>
#include <vector>

#include "english/stemmer.hpp"
#include "hearken/entity.hpp"

namespace hearken::scene {

/// One way to raise a topic. It has at least one word.
struct TopicPhrase {
  const Topic* topic;
  std::vector<english::StemmedWord> words;
};

std::vector<TopicPhrase> phrases_of(std::span<const Topic> topics);

/// A scene's topics. Their words are stemmed once, when speech first needs them, and copies share the result.
class Topics {
 public:
  /// The same topics again keep their stems.
  void assign(std::vector<Topic> topics);

  const std::vector<Topic>& list() const;
  std::span<const TopicPhrase> phrases() const;
  /// An estimate of the memory that the phrases take, or will.
  std::size_t phrase_bytes() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;  ///< Null until there are any.
};

}  // namespace hearken::scene
