#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hearken/dialogue/host.hpp"
#include "hearken/dialogue/quest.hpp"
#include "hearken/result.hpp"

namespace hearken::dialogue {

/// Something that the player can say next, by its number or its label.
struct Choice {
  int number = 0;  ///< It changes only when a reply lists the topics again, so there may be gaps.
  std::string label{};
  std::string topic{};  ///< Empty unless the choice is a topic.

  bool operator==(const Choice&) const = default;
};

/// A character's answer. Its effects have been run; `order` and `taken` are left for the host to do.
struct Reply {
  std::string character{};  ///< The id of who answers.
  std::string text{};       ///< Ready to print: the narration, the speech, then the news.
  std::string narration{};  ///< What the character does. Never garbled.
  std::string words{};      ///< What the character says, as this player hears it.
  std::string speech{};     ///< The words with who says them, for a host that shows the parts apart.
  std::vector<QuestNews> news{};
  std::vector<Choice> choices{};
  std::optional<Command> order{};  ///< An order that the character agrees to carry out.
  std::vector<Stack> taken{};      ///< What passes from the player to the character.
  bool ends = false;               ///< The conversation is over.
  std::string language{};          ///< The id of the last language that the words are in, if they have one.

  bool operator==(const Reply&) const = default;
};

}  // namespace hearken::dialogue
