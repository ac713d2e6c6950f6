// What the promises ask of the sentence reader. It repairs and prints nothing, so 4 and 5 ask nothing.
#include <algorithm>

#include "checks.hpp"
#include "rooms.hpp"
#include "sentence/reader.hpp"
#include "sentence/terse.hpp"
#include "targets.hpp"
#include "text/unicode.hpp"

namespace hearken::fuzz {
namespace {

using sentence::Clause;
using sentence::Glossary;
using sentence::Sentence;
using text::TokenSpan;

bool is_read_alike(const Clause& one, const Clause& other) {
  const auto parts = [](const Clause& clause) {
    const auto& [joint, words, opening] = clause;
    return std::tuple{joint.tokens.size(), joint.link,      joint.is_marked,   joint.corrects,
                      joint.starts_afresh, words.size(),    opening.addressee, opening.verb,
                      opening.mood,        opening.negated, opening.lead};
  };
  return parts(one) == parts(other);
}

void require_no_word_lost(const Glossary& glossary, TokenSpan rest, const Sentence& clauses,
                          std::string_view line) {
  require(!clauses.empty() && clauses.size() <= rest.size() + 1, "a sentence ends", line);
  for (const Clause& clause : clauses) {
    for (const TokenSpan part : {clause.joint.tokens, clause.words}) {
      require(part.empty() || (part.data() == rest.data() && part.size() <= rest.size()),
              "clauses and joints follow one another", line);
      rest = rest.subspan(part.size());
    }
    require(clause.opening.addressee <= clause.opening.verb && clause.opening.verb <= clause.words.size(),
            "an opening is inside its clause", line);
    const bool starts_negated = clause.words.size() > 1 && clause.words.front().word == "don't" &&
                                glossary.is(clause.words[1], lexicon::WordClass::common_verb);
    require(!starts_negated || clause.opening.negated || clause.opening.mood != sentence::Mood::order,
            "DON'T makes no order", line);
  }
  require(rest.empty() || clauses.back().opening.mood == sentence::Mood::retraction,
          "every word is in a clause or a joint", line);
}

}  // namespace

void fuzz_sentence(const Input& input) {
  const auto heading = Heading::of(input.first);
  if (!heading) return;
  const promises::Game& game = game_in(heading->room);
  const scene::View view{detail::Access::data(game.scene)};
  const scene::View bare_view{detail::Access::data(game.bare_scene)};
  // Speech may be read with no scene.
  const bool has_scene = heading->seed % 8 != 7;
  const Glossary glossary{detail::Access::data(game.lexicon), has_scene ? &view : nullptr};
  const Glossary innocent{detail::Access::data(Lexicon::english()), has_scene ? &bare_view : nullptr};
  for (const std::string_view line : input.rest) {
    if (!text::is_utf8(line)) continue;
    const text::Tokens tokens = text::tokenize(line);
    const Sentence clauses = sentence::read(glossary, tokens);
    require_no_word_lost(glossary, tokens, clauses, line);
    const sentence::Opening& first = clauses.front().opening;
    require(sentence::shape_of(glossary, tokens) != sentence::Shape::terse ||
                (clauses.size() == 1 && clauses.front().joint.tokens.empty() && first.may_be_command()),
            "a terse line is one plain clause", line);
    require(std::ranges::equal(clauses, sentence::read(innocent, tokens), is_read_alike),
            "secrets change no clause", line);
  }
}

}  // namespace hearken::fuzz
