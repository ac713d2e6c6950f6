#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "json/node.hpp"
#include "lexicon/definitions.hpp"

namespace hearken::lexicon {

/// In order of precedence: the first that a line has is its main act.
enum class Act { threat, request, insult, farewell, greeting, question, apology, no, thanks, yes, statement };
inline constexpr std::array<std::string_view, 11> act_names{"threat",   "request",  "insult",   "farewell",
                                                            "greeting", "question", "apology",  "no",
                                                            "thanks",   "yes",      "statement"};

/// What it means to find a word of a class, or a match of a pattern.
struct Cue {
  std::optional<Act> act;
  double tone = 0;  ///< Friendly above zero, hostile below.
  double polite = 0;
  bool always = false;  ///< Negation does not cancel it.
};

struct SpeechClass {
  std::string name;
  Cue cue;
  bool aimed = false;    ///< Its tone depends on whom it is said of.
  bool plurals = false;  ///< Its words are nouns, whose plurals count too.
  std::vector<Phrase> phrases;
};

struct SpeechPattern {
  Cue cue;
  std::string match;
  bool whole_line = false;  ///< It is tried on the line, and not on each clause.
  bool idiom = false;       ///< What it matches is no order, though it may look like one.
};

/// The "speech" part of a stack of layers. Once loaded, any number of threads may read it.
class SpeechRules {
 public:
  /// A phrase of a class that stands at the start of some words.
  struct Found {
    const SpeechClass* word_class;
    std::size_t length;
  };
  /// The standard words for the first `length` of some words.
  struct Respelling {
    std::span<const std::string> words;
    std::size_t length = 0;
  };

  /// The built-in rules, which are loaded on first use.
  static const SpeechRules& english();

  /// Merges one more layer in. Throws LoadError, and is then unchanged.
  void layer(const json::Node& speech, Allowance& allowance);

  Respelling respell(std::span<const std::string> words) const;
  /// Longest first.
  std::vector<Found> classes_at(std::span<const std::string> words) const;
  /// The patterns that match standard words with a space between each two.
  std::vector<const SpeechPattern*> patterns_in(std::string_view words) const;
  /// Whether the word is in any class, pattern or spelling.
  bool knows(std::string_view word) const;
  /// The words of all classes and patterns that start with the same letter as this one, sorted.
  std::span<const std::string> words_like(std::string_view word) const;

  struct Lists {
    Table<std::vector<Phrase>> spellings;  ///< By the standard form.
    Table<SpeechClass> classes;
    Table<SpeechPattern> patterns;
  };

 private:
  explicit SpeechRules(Lists lists);

  struct Index;
  std::shared_ptr<const Index> index_;
};

/// Merges a layer's "speech" into the lists. Throws LoadError.
void add_speech(SpeechRules::Lists& lists, const json::Node& speech, Allowance& allowance);

/// A pattern in RE2's own syntax: each <class> in it is replaced by what `expand` gives for the name.
std::string expand_classes(std::string_view pattern,
                           const std::function<std::string(const std::string&)>& expand);

}  // namespace hearken::lexicon
