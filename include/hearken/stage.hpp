#pragma once

#include <optional>
#include <string_view>

#include "hearken/export.h"

namespace hearken {

/// The repair stages. Later releases may add more.
enum class Stage {
  spelling,
  punctuation,
  insertion,
  leading_words,
  irrelevant_words,
  verb_and_next_word,
  verb_alone,
  sense_check,  ///< Supplies the only plausible noun or exit. Switched off, it asks instead.
};

/// The enumerator's own name, as the protocol writes it.
HEARKEN_API std::string_view to_string(Stage stage);
HEARKEN_API std::optional<Stage> stage_named(std::string_view name);

}  // namespace hearken
