#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hearken::tools::prose {

using Words = std::vector<std::string>;

enum class Part { noun, verb, adjective, adverb };

/// WordNet's broad classes of noun, by their numbers in lexnames(5WN). Only those in use are named.
enum class Field {
  none = 0,
  animal = 5,
  artifact = 6,
  body = 8,
  communication = 10,
  food = 13,
  object = 17,
  person = 18,
  phenomenon = 19,
  plant = 20,
  possession = 21,
  shape = 25,
  substance = 27,
};

/// One meaning, and the nouns that share it.
struct Synset {
  struct Member {
    std::string word;  ///< With its capitals, and spaces between its parts.
    int id = 0;
    bool is_marked = false;  ///< Slang, a slur, a trade name or the like.
  };

  Field field{};
  std::vector<Member> members;
  std::vector<std::size_t> kinds;  ///< What it is a kind of.
  std::vector<std::size_t> parts;
  std::string gloss;
  bool is_jargon = false;  ///< It belongs to one trade or sport.
};

struct Sense {
  const Synset* synset = nullptr;
  int uses = 0;  ///< How often WordNet's sample of texts has the word in this sense.
};

/// Reads the database files of WordNet 3, which wndb(5WN) describes. Words are in lower case.
class WordNet {
 public:
  /// Throws LoadError.
  explicit WordNet(const std::filesystem::path& folder);

  bool has(std::string_view lemma, Part part) const;
  /// The uses of all its senses; unset if it is no such word.
  std::optional<int> uses(std::string_view lemma, Part part) const;
  /// The dictionary forms that a word may be an inflection of.
  Words bases(const std::string& word, Part part) const;
  Words irregular_plurals(const std::string& noun) const;

  /// A common noun's senses, the commonest first.
  std::vector<Sense> senses(const std::string& noun) const;
  const Synset& synset(std::size_t offset) const;

 private:
  std::string folder_;
  std::array<std::string, 4> indexes_;
  std::array<std::string, 4> exceptions_;
  std::string counts_;
  std::string nouns_;
  std::multimap<std::string, std::string> plurals_;
  mutable std::map<std::size_t, Synset> synsets_;
};

/// The parts of a text between spaces.
Words split(std::string_view text);

}  // namespace hearken::tools::prose
