#include "scene/topics.hpp"

#include <algorithm>
#include <mutex>

namespace hearken::scene {
namespace {

std::size_t bytes_when_stemmed(std::string_view phrase) {
  const auto may_end_word = [](char byte) { return byte < 'a' || byte > 'z'; };
  const auto words = 1 + static_cast<std::size_t>(std::ranges::count_if(phrase, may_end_word));
  return sizeof(TopicPhrase) + words * sizeof(english::StemmedWord) + 2 * phrase.size();
}

}  // namespace

std::vector<TopicPhrase> phrases_of(std::span<const Topic> topics) {
  std::vector<TopicPhrase> phrases;
  if (topics.empty()) return phrases;
  english::Stemmer stemmer;
  for (const Topic& topic : topics) {
    for (const std::string& written : topic.words) {
      if (auto words = stemmer.words_of(written); !words.empty())
        phrases.push_back({&topic, std::move(words)});
    }
  }
  return phrases;
}

struct Topics::Shared {
  std::vector<Topic> list;
  std::size_t phrase_bytes = 0;
  std::once_flag stemmed;
  std::vector<TopicPhrase> phrases;
};

void Topics::assign(std::vector<Topic> topics) {
  const auto is_same = [](const Topic& one, const Topic& other) {
    return one.id == other.id && one.words == other.words;
  };
  if (std::ranges::equal(topics, list(), is_same)) return;
  shared_ = std::make_shared<Shared>();
  shared_->list = std::move(topics);
  for (const Topic& topic : shared_->list) {
    for (const std::string& phrase : topic.words) shared_->phrase_bytes += bytes_when_stemmed(phrase);
  }
}

const std::vector<Topic>& Topics::list() const {
  static const std::vector<Topic> none;
  return shared_ ? shared_->list : none;
}

std::span<const TopicPhrase> Topics::phrases() const {
  if (!shared_) return {};
  std::call_once(shared_->stemmed, [this] { shared_->phrases = phrases_of(shared_->list); });
  return shared_->phrases;
}

std::size_t Topics::phrase_bytes() const { return shared_ ? shared_->phrase_bytes : 0; }

}  // namespace hearken::scene
