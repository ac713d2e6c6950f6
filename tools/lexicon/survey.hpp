#pragma once

#include <map>
#include <string>
#include <vector>

#include "cast.hpp"
#include "namer.hpp"
#include "prose/phrases.hpp"

namespace hearken::tools {

/// Words that stand for nothing in the game, from lines of `WORD` or `OWNER: WORD`.
class Excuses {
 public:
  void add(const std::string& file, std::string lines);

  /// Notes which entries were of use.
  bool cover(const std::string& owner, const std::string& word);
  /// A message for each that never was.
  std::vector<std::string> idle() const;

 private:
  /// By owner and word, each with its place and text until it is used.
  std::map<std::pair<std::string, std::string>, std::string> entries_;
};

/// The words of one place's prose that a player might type, and whether the parser takes them.
struct Survey {
  struct Word {
    bool is_understood = false;
    std::string phrase{};  ///< Where it was first met.
    std::string entity{};  ///< What it probably belongs to; empty if it seems to be a thing of its own.
  };

  std::string place;
  std::map<std::string, Word> nouns{};
  std::map<std::string, Word> adjectives{};  ///< Each with its noun: "dented lamp".
};

/// Tries prose against one scene.
class Surveyor {
 public:
  Surveyor(const prose::WordNet& wordnet, const Namer& namer, Excuses& excuses, SceneFile file);

  /// The scene's own text, and the descriptions of its things.
  Survey own_prose();
  /// Adds other prose. A word that the survey already has as understood stays so.
  void add(const prose::Reading& reading, Survey& survey) const;

 private:
  void add(const prose::Phrase& phrase, const std::string& described, Survey& survey) const;
  /// Whether a thing takes the noun only as a SEA CHEST takes SEA, or as a stove's OVEN DOOR takes a GREEN
  /// DOOR.
  bool answers_by_chance(const std::string& id, const prose::Phrase& phrase) const;
  std::string likely_owner(const prose::Phrase& phrase, const std::string& described) const;

  const prose::WordNet* wordnet_;
  const Namer* namer_;
  Excuses* excuses_;
  SceneFile file_;
  Cast cast_;
};

}  // namespace hearken::tools
