#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hearken {

enum class Tone { friendly, neutral, hostile };

/// The enumerator's own name, as the protocol writes it.
constexpr std::string_view to_string(Tone tone) {
  if (tone == Tone::friendly) return "friendly";
  return tone == Tone::hostile ? "hostile" : "neutral";
}

/// What an utterance does, and how it sounds.
struct Analysis {
  /// The main act: greeting, farewell, yes, no, thanks, apology, question, request, insult, threat or
  /// statement. Later releases may add more.
  std::string act{};
  std::vector<std::string> acts{};  ///< Every act in the line, the main one among them.
  Tone tone = Tone::neutral;
  double strength = 0;  ///< How marked the tone is, from 0 to 1.
  bool polite = false;
  std::vector<std::string> keywords{};
  std::vector<std::string> topics{};  ///< Ids of the host's topics.
  /// What the hearer is asked to do, cut from the text: "hand me the lamp". Empty if it is negated.
  std::string request{};

  bool operator==(const Analysis&) const = default;
};

}  // namespace hearken
