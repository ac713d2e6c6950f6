#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mine/reading/transcript.hpp"

namespace hearken::tools::mine {

/// A rejected command, and what the game seems to have lacked.
struct Attempt {
  const Exchange* exchange = nullptr;
  std::string file{};
  std::string where{};
  Reply reply = Reply::other;  ///< Never unknown_word.
  std::vector<Words> unknown{};
  bool is_in_prose = false;  ///< The game had itself used the unknown words.
};

/// A rejected command, and the accepted one that seems to have taken its place.
struct Correction {
  enum class Kind { slip, verb, noun, phrasing };
  static constexpr std::array<std::string_view, 4> kind_names{"slip", "verb", "noun", "phrasing"};

  std::string rejected{};
  std::string accepted{};
  Kind kind = Kind::slip;
  Words from{};  ///< The words that were changed, and
  Words to{};    ///< what they were changed to.
  std::size_t count = 1;
  std::string where{};        ///< Of its first sighting.
  std::size_t sightings = 1;  ///< Of the same change, in other transcripts or other commands.
  std::string doubt{};        ///< Why the player may have meant something else. Empty if it is firm.
  bool is_contested = false;  ///< As many players went on to something else.
  std::string proposal{};     ///< What would mend it, if anything.

  std::string_view kind_name() const { return kind_names.at(static_cast<std::size_t>(kind)); }
};

/// Gathers retries from all the transcripts, since one alone shows little.
class Corrections {
 public:
  explicit Corrections(const Vocabulary& vocabulary) : vocabulary_{&vocabulary} {}

  void add_attempt(const Attempt& attempt);
  /// It counts only if the two have enough in common.
  void add_retry(const Attempt& attempt, const std::string& accepted);
  void add_oops(const Attempt& attempt, const std::string& word);

  /// The most frequent first, each with its doubt.
  std::vector<Correction> weighed() const;

 private:
  /// One player's typing one command, however often.
  using Occasions = std::set<std::pair<std::string, Words>>;

  /// A verb, a noun or a phrasing that the game lacks.
  struct Want {
    Occasions rejected;
    std::map<std::string, Occasions> retried;  ///< By the action or the noun that took its place.
  };

  struct Entry {
    Correction correction;
    std::string want;
    std::string instead;
    bool is_in_prose = false;
  };

  std::string want_of(const Attempt& attempt) const;
  bool is_contested(const Entry& entry) const;
  std::string doubt_of(const Entry& entry) const;

  const Vocabulary* vocabulary_;
  std::map<std::string, Want> wants_;
  std::map<std::pair<Words, Words>, Entry> entries_;
};

}  // namespace hearken::tools::mine
