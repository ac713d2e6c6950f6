#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/audit.hpp"
#include "hearken/scene.hpp"

namespace hearken::tools::mine {

using Words = std::vector<std::string>;
using WordSet = std::set<std::string, std::less<>>;

/// The words of a text as the parser has them, without punctuation or articles.
Words words_of(std::string_view text);
std::string joined(std::span<const std::string> words, std::string_view between = " ");
/// "1 case", "2 cases"
std::string counted(std::size_t count, std::string_view noun);

/// A scene of the things that these phrases name.
Scene scene_of(std::vector<Words> phrases, const Lexicon& lexicon);

/// What the lexicon says of single words, which is enough to take another parser's commands apart.
class Vocabulary {
 public:
  explicit Vocabulary(const Audit& audit);

  const Lexicon& lexicon() const { return lexicon_; }
  const WordSet& all() const { return all_; }
  /// A preposition, a pronoun or the like, which names nothing.
  bool is_small(std::string_view word) const { return small_.contains(word); }
  bool is_direction(std::string_view word) const { return directions_.contains(word); }
  bool is_verb(std::string_view word) const { return actions_.contains(word); }
  /// The action for which it starts most lines; the word itself if it is no verb.
  std::string action_of(const std::string& verb) const;

  /// Whether a line is short, and starts as commands do.
  bool looks_like_command(const Words& line) const;
  /// The runs of words after a command's verb that could name things. Topics and speech are left out.
  std::vector<Words> phrases_of(const Words& command) const;
  /// The command with a blank for each of those, and a sign for a direction: PUT _ IN _, PUSH _ >.
  std::string shape_of(const Words& command) const;

 private:
  /// Where a topic or speech begins, or else the end.
  std::size_t end_of_names(const Words& command) const;
  bool may_name(const std::string& word) const { return !is_small(word) && !is_direction(word); }

  Lexicon lexicon_;
  WordSet all_;
  WordSet small_;
  WordSet directions_;
  WordSet text_leaders_;
  std::map<std::string, std::string, std::less<>> actions_;
};

}  // namespace hearken::tools::mine
