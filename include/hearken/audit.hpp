#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/lexicon.hpp"
#include "hearken/scene.hpp"

namespace hearken {

namespace detail {
struct AuditData;
}

/// Examines a game's language for its author. It remembers which layer said what, as a Lexicon does not.
class HEARKEN_API Audit {
 public:
  /// Something that loads, but is probably not what the author meant.
  struct Finding {
    std::string code{};     ///< "shadowed_line", "twins" and so on. Later releases may add more.
    std::string subject{};  ///< The action, flag, message or entity.
    std::string source{};   ///< The layer; empty for a finding about an entity.
    std::string place{};    ///< A JSON path in the layer.
    std::string cause{};    ///< For people: its wording may differ between releases.
    bool minor = false;     ///< Worth knowing, though the game works.
  };

  /// One thing that the lexicon knows, worded for people.
  struct Fact {
    std::string kind{};
    std::string text{};
    std::string source{};  ///< The layer that added it, or that removed it.
    bool removed = false;
  };

  /// One part that a single word plays.
  struct Word {
    std::string text{};
    std::string kind{};       ///< "verb", "grammar word", "direction" or "word class".
    std::string meaning{};    ///< The action, direction or class.
    bool leads_text = false;  ///< In this grammar line, free text or a topic follows it.
  };

  /// Starts from the built-in English lexicon.
  Audit();

  /// This audit with one more layer. Throws LoadError.
  [[nodiscard]] Audit with_json(std::string_view json, std::string_view source = "lexicon") const;
  [[nodiscard]] Audit with_file(const std::filesystem::path& file) const;

  const Lexicon& lexicon() const;

  /// Checks the game's layers, or with none, the built-in ones. Given all the game's entities, it also
  /// compares their traits with those that the grammar asks for.
  std::vector<Finding> check_lexicon(std::span<const Entity> entities = {}) const;
  /// Checks the names of these entities, each as if it were in scope in a scene made with lexicon().
  std::vector<Finding> check_names(const Scene& scene, std::span<const std::string> ids) const;

  /// What is known of a word, a phrase, an action or a message id.
  std::vector<Fact> look_up(std::string_view name) const;
  /// Every word of every grammar line, and the directions and class members that are one word long.
  std::vector<Word> words() const;
  /// Whether the speller's English word list has this word, in lower case and without accents.
  static bool is_english(std::string_view word);

 private:
  explicit Audit(std::shared_ptr<const detail::AuditData> data);

  std::shared_ptr<const detail::AuditData> data_;
};

}  // namespace hearken
