#include "session/remarks.hpp"

#include <algorithm>

#include "english/meanings.hpp"
#include "pipeline/account.hpp"

namespace hearken::session {

Change::Kind weight_before(const Context& context, const Clause& clause, const Clause& after) {
  const Link link = after.joint.link == Link::hesitation ? Link::pause : after.joint.link;
  const bool is_own_resolve = link >= Link::contrast || after.opening.lead != sentence::LeadIn::Kind::idle;
  if ((context.has(clause.words, WordClass::supposing) && link != Link::result) ||
      (context.has(clause.words, WordClass::reporting) && !is_own_resolve && link <= Link::pause &&
       clause.opening.mood != Mood::aside))
    return Change::Kind::long_shot;
  if (std::ranges::any_of(clause.words, [&](const Token& word) {
        return context.is_misspelt(word) && pipeline::may_change_meaning(context, word);
      }))
    return Change::Kind::long_shot;
  if (link != Link::run_on || clause.opening.mood == Mood::aside) return Change::Kind::chat;
  // With nothing to part them, the order may be part of the remark: I SAW THE TROLL EAT THE APPLE. Only
  // DARK, HERE and their like show that a remark is over.
  const Token& last = clause.words.back();
  const english::Meanings meanings{last.word};
  const bool is_over = (meanings.can_be_adjective() && !context.is(last, WordClass::preposition) &&
                        !last.word.ends_with("ing") && !context.names(last.word)) ||
                       context.is(last, {WordClass::filler, WordClass::it});
  const bool is_introduction = is_own_resolve && context.ends_noun(last) &&
                               clause.opening.mood == Mood::remark &&
                               !context.has(clause.words, WordClass::reporting);
  if ((!is_over && !is_introduction) || context.has(clause.words, WordClass::misgiving) ||
      (context.is(last, WordClass::interjection) && !meanings.is_mostly_adjective()))
    return Change::Kind::context;
  return is_own_resolve && !context.has(clause.words, WordClass::negation) ? Change::Kind::chat
                                                                           : Change::Kind::qualm;
}

Change::Kind weight_after(const Context& context, const Clause& clause, TokenSpan order, bool is_correcting) {
  if (is_correcting && clause.opening.mood != Mood::aside) return Change::Kind::long_shot;
  if (context.has(clause.words, {WordClass::misgiving, WordClass::supposing})) return Change::Kind::long_shot;
  // DROP EVERYTHING, THE SWORD STAYS.
  const bool may_except =
      context.has(order, WordClass::all) &&
      std::ranges::any_of(clause.words, [&](const Token& word) { return context.names(word.word); });
  if (clause.joint.link == Link::alternative || may_except) return Change::Kind::long_shot;
  if (clause.opening.mood == Mood::aside)
    return clause.words.back().is('?') && !context.has(clause.words, WordClass::request)
               ? Change::Kind::question_mark
               : Change::Kind::chat;
  if (clause.opening.mood == Mood::fragment || clause.joint.link == Link::contrast ||
      clause.joint.link == Link::hesitation)
    return Change::Kind::context;
  // I HAVEN'T HAD BREAKFAST is not about the scone, as IT ISN'T SAFE may be.
  const bool is_about_it = std::ranges::any_of(clause.words, [&](const Token& word) {
    return context.ends_noun(word) || context.is(word, WordClass::it_is);
  });
  return clause.opening.mood == Mood::remark &&
                 !(is_about_it && context.has(clause.words, WordClass::negation))
             ? Change::Kind::chat
             : Change::Kind::qualm;
}

}  // namespace hearken::session
