#pragma once

#include <map>
#include <string>
#include <vector>

#include "mine/mending/correction.hpp"
#include "mine/reading/own_errors.hpp"
#include "mine/reading/own_marks.hpp"
#include "mine/reading/transcript.hpp"
#include "mine/usage.hpp"

namespace hearken::tools::mine {

/// A command that the game rejected, and what Hearken makes of it.
struct Rejection {
  enum class Verdict { understood, asked, refused };
  static constexpr std::array<std::string_view, 3> verdict_names{"understood", "asked", "refused"};

  std::string typed{};
  std::string reply{};  ///< The game's, where it was first seen.
  Words places{};
  std::vector<Words> things{};  ///< What seems to have been at hand there.
  Verdict verdict = Verdict::refused;
  std::string reading{};  ///< The command in standard words, or else Hearken's reply.

  std::string_view verdict_name() const { return verdict_names.at(static_cast<std::size_t>(verdict)); }
};

/// What a game's transcripts show. Each list has the most frequent first.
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

  /// The commands that were rejected for one cause.
  struct Fault {
    Reply reply = Reply::other;
    std::string word{};  ///< The unknown words, or the verb of a phrasing. Empty if the words work elsewhere.
    std::size_t count = 0;
    std::vector<Rejection> commands{};

    std::string title() const;
  };

  struct Inferred {
    std::vector<OwnMark> prompts;
    std::vector<OwnMark> comments;
    std::vector<OwnError> errors;
  };

  Rate all;
  std::vector<Rate> by_transcript;
  std::map<Reply, std::size_t> rejections;
  std::map<std::string, std::size_t> by_text;  ///< The rejections again, by the error text that matched.
  Inferred inferred;
  std::vector<Unknown> verbs;
  std::vector<Unknown> nouns;
  std::vector<Fault> faults;
  std::vector<Correction> corrections;
  std::vector<Comment> comments;

  /// How many rejections had this verdict.
  std::size_t count_of(Rejection::Verdict verdict) const;
  std::size_t count_of(const OwnError& error) const;
};

/// One game's transcripts, and what they show of its words.
struct Record {
  const std::vector<Transcript>& transcripts;
  const Vocabulary& vocabulary;
  Usage usage{vocabulary, transcripts};
  Prose prose{vocabulary, transcripts};
};

Findings sift(const Record& record);

}  // namespace hearken::tools::mine
