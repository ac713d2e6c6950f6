// The part of NounReader that finds the thing among words that the scene cannot check.

#include <algorithm>

#include "english/meanings.hpp"
#include "match/noun_phrase.hpp"
#include "match/other_names.hpp"
#include "match/qualities.hpp"
#include "match/scores.hpp"

namespace hearken::match {
namespace {

Member with_liberty(Member member, Liberty::Kind kind, std::size_t begin, std::size_t end) {
  member.liberties.push_back({kind, begin, end});
  return member;
}

bool is_named(const Member* member) {
  return member != nullptr && !member->things.empty() && member->quantity != Member::Quantity::latest &&
         member->things.front().score > 0;
}

bool is_participle(const Context& context, const Token& token) {
  return (token.word.ends_with("ing") || token.word.ends_with("ed")) && token.word.size() > 4 &&
         !context.names(token.word);
}

bool starts_description(const Context& context, TokenSpan words) {
  if (words.front().is(',') || words.front().is('(')) words = words.subspan(1);
  if (words.empty()) return false;
  const std::size_t length =
      context.phrase_at(words, {WordClass::locator, WordClass::nearby, WordClass::holding_preposition,
                                WordClass::containing, WordClass::relative, WordClass::of});
  // Neither ON FOR A WHILE nor IN IT says where a thing is.
  if (length == 1 && words.size() > 1 && context.is(words.front(), WordClass::preposition) &&
      ((context.is(words[1], WordClass::preposition) && context.words()[words[1].word].values.empty()) ||
       (context.is(words[1], {WordClass::it, WordClass::them}) &&
        (words.size() == 2 || context.is(words[2], WordClass::copula)))))
    return false;
  // Nor does FROM DRINKING IT.
  if (length == 1 && words.size() > 2 && words[1].word.ends_with("ing") && context.starts_noun(words[2]) &&
      !context.names(words[2].word))
    return false;
  if (length > 0)
    return length > 1 || words.size() > 1 || !context.words()[words.front().word].is_function_word;
  if (words.size() < 2) return false;
  // THE BOX SITTING ON THE SHELF, THE KEY I FOUND.
  return (is_participle(context, words.front()) &&
          (context.is(words[1], WordClass::preposition) || context.is_determiner(words[1]))) ||
         (context.is(words.front(), {WordClass::statement, WordClass::hearer}) &&
          !context.is_pronoun(words.front()) && !context.is_determiner(words.front()));
}

/// Whether an AND or a comma in it may start another member of a list.
bool may_go_on_with_list(const Context& context, TokenSpan words) {
  const bool is_closed = words.size() > 2 && context.is(words.back(), {WordClass::it, WordClass::them}) &&
                         context.has(words, WordClass::containing);
  bool awaits_and = false;
  for (std::size_t at = 1; at < words.size() && !is_closed; ++at) {
    awaits_and = awaits_and || context.is(words[at - 1], WordClass::between);
    if (context.is(words[at], WordClass::conjunction)) {
      if (!std::exchange(awaits_and, false) && at + 1 < words.size() &&
          !starts_description(context, words.subspan(at + 1)))
        return true;
    } else if (words[at].is(',') && at + 1 < words.size() &&
               !starts_description(context, words.subspan(at + 1))) {
      return true;
    }
  }
  return false;
}

bool is_name_here(const Context& context, const Token& token) {
  return context.words()[token.word].values.empty() && context.view.is_name_nearby(token.word);
}

bool could_modify(const Context& context, const Token& token) {
  const lexicon::WordInfo& info = context.words()[token.word];
  if (token.kind != Token::Kind::word || context.is_determiner(token) || context.is_pronoun(token))
    return false;
  if (!info.values.empty()) return true;
  if (info.is({WordClass::preposition, WordClass::conjunction, WordClass::except, WordClass::copula,
               WordClass::both, WordClass::last, WordClass::then}))
    return false;
  return !info.number && !context.words().ordinal(token);
}

}  // namespace

/// Whether the description puts the thing in or on something here, and the scene puts it in something else.
bool NounReader::is_elsewhere(const Member& head, std::size_t begin, std::size_t end) {
  begin += phrase_at(begin, end, WordClass::relative);
  if (begin < end && context_.is(tokens_[begin], WordClass::copula)) ++begin;
  const std::size_t length = phrase_at(begin, end, WordClass::holding_preposition);
  const Member* holders = length > 0 && phrase_at(begin, end, WordClass::locator) <= length
                              ? member(begin + length, end)
                              : nullptr;
  if (!is_named(holders) || !holders->liberties.empty()) return false;
  return std::ranges::all_of(head.things, [&](const Named& named) {
    const auto holder = context_.view.holder_of(named.thing);
    return holder && *holder != context_.view.self();
  });
}

NounReader::Read NounReader::read_with_tail(std::size_t begin, std::size_t end, bool may_have_and) {
  // NEXT TO is not cut in two.
  for (std::size_t at = std::max(begin + 1, end - std::min<std::size_t>(end, 3)); at < end; ++at) {
    if (at + phrase_at(at, tokens_.size(), WordClass::nearby) > end) return std::nullopt;
  }
  const Member* best = nullptr;
  std::size_t best_end = end;
  for (std::size_t at = begin + 1; at < end; ++at) {
    if (!starts_description(context_, stretch(at, end)) ||
        (!may_have_and && may_go_on_with_list(context_, stretch(at, end))))
      continue;
    // What can be checked narrows the choice first. ALL with a description that can't be is not all.
    const Member* head = member(begin, at);
    if (!is_named(head) || head->quantity == Member::Quantity::all) continue;
    if (best == nullptr || head->score > best->score) std::tie(best, best_end) = std::pair{head, at};
  }
  if (best == nullptr) return std::nullopt;
  // THE BUTTON NEXT TO THE RED BUTTON is not the red one.
  Member head = *best;
  const std::size_t nearby = phrase_at(best_end, end, WordClass::nearby);
  if (const Member* landmark = nearby > 0 ? member(best_end + nearby, end) : nullptr;
      landmark != nullptr && landmark->liberties.empty() && landmark->things.size() == 1)
    std::erase_if(head.things,
                  [&](const Named& named) { return named.thing == landmark->things.front().thing; });
  if (head.things.empty()) return std::nullopt;
  return with_liberty(
      std::move(head),
      is_elsewhere(*best, best_end, end) ? Liberty::Kind::elsewhere : Liberty::Kind::description, best_end,
      end);
}

/// THE SMALLER OF THE TWO CHESTS.
NounReader::Read NounReader::read_one_of(std::size_t begin, std::size_t end) {
  if (begin + 2 >= end || !context_.is(tokens_[begin + 1], WordClass::of) ||
      context_.is(tokens_[begin], WordClass::part))
    return std::nullopt;
  const Member* all = member(begin + 2, end);
  if (!is_named(all) || all->things.size() < 2) return std::nullopt;
  Member one{{}, Member::Quantity::one, 0, all->score + score::state, all->liberties};
  for (const Named& named : all->things) {
    if (is_described_by(context_, named.thing, stretch(begin, begin + 1)) ||
        bearing_of(context_, tokens_[begin], named.thing) == Bearing::agrees)
      one.things.push_back({named.thing, named.score});
  }
  return one.things.empty() ? std::nullopt : Read{std::move(one)};
}

NounReader::Read NounReader::read_part(std::size_t begin, std::size_t end) {
  constexpr std::size_t longest_part = 4;
  for (std::size_t of = begin + 1; of + 1 < end && of <= begin + longest_part; ++of) {
    if (!context_.is(tokens_[of], WordClass::of)) continue;
    const Member* whole = member(of + 1, end);
    const auto is_plain = [&](const Token& token) {
      return context_.is(token, WordClass::part) ||
             (could_modify(context_, token) && !is_name_here(context_, token));
    };
    const bool is_in_locator = begin > 0 && context_.is(tokens_[begin - 1], WordClass::preposition) &&
                               begin - 1 + phrase_at(begin - 1, end, WordClass::nearby) == of + 1;
    if (!is_named(whole) || is_in_locator || !std::ranges::all_of(stretch(begin, of), is_plain))
      return std::nullopt;
    // THE SHELF OF THE DESK is the shelf, if there is one. A SLICE OF BREAD is bread, whatever else is
    // sliced.
    if (is_name_here(context_, tokens_[of - 1]) && whole->things.front().thing.is("fixed"))
      return std::nullopt;
    // A PIECE OF GOLD is not the whole stack.
    const auto says_which_part = [&](const Token& token) {
      return context_.is(token, WordClass::part) || english::Meanings{token.word}.can_be_adjective();
    };
    const bool is_part =
        context_.is(tokens_[of - 1], WordClass::part) &&
        std::ranges::all_of(stretch(begin, of), says_which_part) &&
        std::ranges::none_of(whole->things, [](const Named& named) { return is_stack(named.thing); });
    if (!is_part && context_.names(tokens_[of - 1].word)) return std::nullopt;
    return with_liberty(*whole, is_part ? Liberty::Kind::part : Liberty::Kind::other_noun, begin, of + 1);
  }
  return std::nullopt;
}

NounReader::Read NounReader::read_with_modifier(std::size_t begin, std::size_t end) {
  const Token& first = tokens_[begin];
  if (begin + 1 >= end || !could_modify(context_, first)) return std::nullopt;
  // SMALL, ROUND TABLE and BLACK AND WHITE CAT.
  const bool is_joined =
      begin + 2 < end &&
      (tokens_[begin + 1].is(',') || context_.is(tokens_[begin + 1], WordClass::conjunction)) &&
      !context_.names(first.word) && !context_.names(tokens_[begin + 2].word) &&
      english::Meanings{first.word}.can_be_adjective();
  // ROLLED UP NEWSPAPER.
  const bool has_particle = begin + 2 < end && is_participle(context_, first) &&
                            context_.is(tokens_[begin + 1], WordClass::particle);
  const std::size_t next = begin + (is_joined || has_particle ? 2 : 1);
  const Member* rest = could_modify(context_, tokens_[next]) || context_.names(tokens_[next].word)
                           ? member(next, end)
                           : nullptr;
  if (!is_named(rest) || rest->quantity != Member::Quantity::one) return std::nullopt;

  // The word may be the thing's own after all, with one that is not in between. Or it may name its holder.
  Member own = *rest;
  std::erase_if(own.things, [&](const Named& named) {
    return !is_described_by(context_, named.thing, stretch(begin, next));
  });
  own.score += score::state;
  if (!own.things.empty()) return own;
  if (Read held = context_.names(first.word) ? held_by(rest, member(begin, next), 0) : std::nullopt;
      held && !context_.is_person(stretch(begin, next)))
    return held;
  // LARGE picks the big key, and passes over the small one.
  Member fitting = *rest;
  const auto bearing = [&](const Named& named) { return bearing_of(context_, first, named.thing); };
  const Bearing best = bearing(std::ranges::min(fitting.things, {}, bearing));
  std::erase_if(fitting.things, [&](const Named& named) { return bearing(named) != best; });
  return with_liberty(std::move(fitting), Liberty::Kind::modifier, begin, next);
}

/// APPLE PIECE, KEY RING.
NounReader::Read NounReader::read_with_last_noun(std::size_t begin, std::size_t end) {
  const Token& last = tokens_[end - 1];
  if (begin + 1 >= end || context_.names(last.word) || !could_modify(context_, last)) return std::nullopt;
  const bool is_part = context_.is(last, WordClass::part);
  if (!is_part &&
      (context_.words()[last.word].is_function_word || !english::Meanings{last.word}.is_physical()))
    return std::nullopt;
  const Member* named = member(begin, end - 1);
  // BRASS LANTERN is not the brass key.
  const auto is_its_name = [&](const Named& each) {
    return is_called(each.thing, tokens_[end - 2].word) && scene::in_scope(each.thing.at);
  };
  if (!is_named(named) || std::ranges::none_of(named->things, is_its_name)) return std::nullopt;
  return with_liberty(*named, is_part ? Liberty::Kind::part : Liberty::Kind::other_noun, end - 1, end);
}

NounReader::Read NounReader::read_loosely(std::size_t begin, std::size_t end) {
  Read best;
  // The reading that explains most words wins; then the one whose liberties are the milder.
  const auto merit = [](const Member& member) {
    return std::pair{-std::ranges::count_if(member.liberties,
                                            [](const Liberty& each) {
                                              return each.kind == Liberty::Kind::other_noun ||
                                                     each.kind == Liberty::Kind::other_name;
                                            }),
                     member.score};
  };
  const auto offer = [&](Read read) {
    if (read && (!best || merit(*read) > merit(*best))) best = std::move(read);
  };
  offer(read_one_of(begin, end));
  offer(read_part(begin, end));
  offer(read_with_tail(begin, end, false));
  offer(read_with_modifier(begin, end));
  if (std::vector<Named> things = things_otherwise_named(context_, stretch(begin, end)); !things.empty())
    offer(with_liberty({std::move(things), Member::Quantity::one, 0, score::other_name},
                       Liberty::Kind::other_name, begin, end));
  offer(read_with_last_noun(begin, end));
  return best;
}

std::optional<NounPhrase> NounReader::single_phrase(std::size_t begin, std::size_t end) {
  const Read single = is_loose_ ? read_with_tail(begin, end, true) : std::nullopt;
  return single ? std::optional{NounPhrase{{*single}, {}, single->score}} : std::nullopt;
}

}  // namespace hearken::match
