#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "hearken/entity.hpp"
#include "hearken/export.h"
#include "hearken/limits.hpp"
#include "hearken/result.hpp"

namespace hearken {

namespace detail {
struct Access;
struct LexiconData;
}  // namespace detail

/// A game's language: its actions, grammar lines, word classes and messages.
/// It never changes, copies are cheap, and one may serve any number of threads.
class HEARKEN_API Lexicon {
 public:
  /// The built-in English lexicon.
  static Lexicon english();

  /// This lexicon with a JSON layer over it. `source` names the layer in errors. Throws LoadError.
  [[nodiscard]] Lexicon with_json(std::string_view json, std::string_view source = "lexicon",
                                  JsonLimits limits = {}) const;
  [[nodiscard]] Lexicon with_file(const std::filesystem::path& file, JsonLimits limits = {}) const;

  bool has_action(std::string_view action) const;

  /// The label with its article, as the parser prints it: "the brass lamp", "Pia".
  std::string definite_name(const Entity& entity) const;

  /// Fills in a message, which may be one that a game's layer added. An unknown id is its own text.
  Message message(std::string_view id, Message::Arguments arguments = {}) const;

 private:
  friend detail::Access;
  explicit Lexicon(std::shared_ptr<const detail::LexiconData> data);

  std::shared_ptr<const detail::LexiconData> data_;
};

}  // namespace hearken
