#include "match/mentions.hpp"

#include <algorithm>

namespace hearken::match {
namespace {

/// COLD, in IT IS COLD, is no mention of the cold tap.
bool is_only_adjective(const Context& context, const Member& member, const Token& last) {
  return !context.is(last, WordClass::placeholder) && !context.is_pronoun(last) &&
         std::ranges::all_of(member.things, [&](const Named& named) {
           const scene::Term* term = scene::term_for(named.thing, last.word);
           return term == nullptr || (term->weight == scene::adj_weight && !named.thing.is("person"));
         });
}

}  // namespace

std::vector<Mention> mentions_in(const Context& context, TokenSpan tokens) {
  constexpr std::size_t longest = 5;
  constexpr std::size_t enough = 4;
  std::vector<Mention> mentions;
  NounReader reader{context, tokens};
  for (std::size_t begin = 0; begin < tokens.size() && mentions.size() < enough; ++begin) {
    if (!context.starts_noun(tokens[begin]) || context.is(tokens[begin], {WordClass::all, WordClass::self}))
      continue;
    // CAN YOU is no mention of the watering can, nor LIGHT IT of the light.
    const lexicon::WordInfo& info = context.words()[tokens[begin].word];
    const bool has_other_part =
        info.starts({WordClass::request, WordClass::auxiliary, WordClass::question}) ||
        (context.is_verb(tokens[begin].word) && begin + 1 < tokens.size() &&
         (context.is_determiner(tokens[begin + 1]) || context.is_pronoun(tokens[begin + 1])));
    if (has_other_part && !context.is_pronoun(tokens[begin])) continue;
    for (std::size_t end = std::min(tokens.size(), begin + longest); end > begin; --end) {
      const TokenSpan words = tokens.subspan(begin, end - begin);
      const bool may_end =
          context.ends_noun(words.back()) || context.is(words.back(), WordClass::placeholder);
      const Member* member =
          may_end && (context.is_name(words) ||
                      !context.has(words, {WordClass::holding_preposition, WordClass::containing,
                                           WordClass::nearby, WordClass::copula}))
              ? reader.member(begin, end)
              : nullptr;
      // THE CHOCOLATE, with no noun after it, is the chocolate bar.
      const bool stands_for_noun =
          context.is_determiner(words.front()) && (end == tokens.size() || tokens[end].is_mark() ||
                                                   context.words()[tokens[end].word].is_function_word);
      if (member == nullptr || member->things.empty() ||
          (is_only_adjective(context, *member, words.back()) && !stands_for_noun))
        continue;
      std::vector<Named> best = member->things;
      keep_best_named(best);
      Mention& mention = mentions.emplace_back(
          Mention{begin, end, {}, words.size() == 1 && context.is_pronoun(words.front())});
      std::ranges::transform(best, std::back_inserter(mention.things), &Named::thing);
      begin = end - 1;
      break;
    }
  }
  return mentions;
}

}  // namespace hearken::match
