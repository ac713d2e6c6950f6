#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hearken {

/// Where a thing is, as one player knows it. The first three are in scope.
enum class At {
  held,
  worn,
  here,
  obscured,  ///< Known and present, but not perceivable, as in the dark.
  away,      ///< Known, but somewhere else.
  hidden,    ///< Not yet discovered: the parser acts as if it did not exist.
};

/// Anything that a player can name.
struct Entity {
  std::string id{};
  /// As printed, without an article. Its head word is a `name`; the rest are `adj`.
  std::string label{};
  std::vector<std::string> name{};    ///< More words or phrases, worth 3.
  std::vector<std::string> adj{};     ///< Worth 2.
  std::vector<std::string> supp{};    ///< Parts and associations, worth 1, and only while in scope.
  std::vector<std::string> plural{};  ///< Plurals that English rules would not derive.
  std::vector<std::string> is{};      ///< Traits: "person", "container", "closed", or the host's own.
  std::optional<At> at{};             ///< Unset, it follows its holder.
  std::string in{};                   ///< The id of the container, supporter or person that holds it.
  /// Unset, it is "the", or none for a capitalised label.
  std::optional<std::string> article{};
  int count = 1;     ///< The size of a stack, such as 50 gold.
  int priority = 0;  ///< Among things that fit equally well, the highest wins.

  bool operator==(const Entity&) const = default;
};

/// A way out of the player's location.
struct Exit {
  std::string direction{};           ///< May be empty if it has an `id` and `words`.
  std::vector<std::string> words{};  ///< What else it is called: "archway", "stone steps".
  std::string door{};                ///< The id of the entity that stands in it.
  std::string to{};                  ///< The id of the place that it leads to.
  std::string id{};                  ///< A command that takes this exit has it as `exit`.
};

/// A location that the player knows.
struct Place {
  std::string id{};
  std::string label{};
  std::string toward{};  ///< The direction of the first step there.
};

/// Something that can be talked about.
struct Topic {
  std::string id{};
  std::vector<std::string> words{};  ///< Words or phrases that raise it.
};

}  // namespace hearken
