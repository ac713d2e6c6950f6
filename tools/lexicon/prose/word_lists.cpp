#include "word_lists.hpp"

#include "hearken/audit.hpp"

namespace hearken::tools::prose {

bool is_preposition(std::string_view word) {
  static const WordList in_prose_only{
      "aboard alongside amid among amongst as before besides despite during except like per since than "
      "throughout till unlike until via"};
  // In prose these are seldom prepositions: A ROUND TABLE.
  static const WordList in_commands_only{"round away using"};
  static const auto in_lexicon = [] {
    std::set<std::string, std::less<>> words;
    for (const Audit::Word& each : Audit{}.words()) {
      if (each.kind == "word class" && each.meaning == "preposition") words.insert(each.text);
    }
    return words;
  }();
  return in_prose_only(word) || (in_lexicon.contains(word) && !in_commands_only(word));
}

}  // namespace hearken::tools::prose
