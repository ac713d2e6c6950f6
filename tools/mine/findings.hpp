#pragma once

#include <map>
#include <string>
#include <vector>

#include "mine/correction.hpp"
#include "mine/transcript.hpp"

namespace hearken::tools::mine {

/// What a game's transcripts show. Words and corrections come most frequent first.
struct Findings {
  struct Rate {
    std::string file{};
    std::size_t commands = 0;
    std::size_t rejected = 0;
  };

  struct Unknown {
    std::string word{};
    std::size_t count = 0;
    std::string where{};       ///< Of its first sighting.
    bool is_in_prose = false;  ///< The game had used the word itself.
  };

  Rate all;
  std::vector<Rate> by_transcript;
  std::map<Reply, std::size_t> rejections;
  std::vector<Unknown> verbs;
  std::vector<Unknown> nouns;
  std::vector<Correction> corrections;
  std::vector<Comment> comments;
};

Findings sift(const std::vector<Transcript>& transcripts);

}  // namespace hearken::tools::mine
