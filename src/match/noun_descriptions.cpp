// The part of NounReader that reads descriptions which the scene can check.

#include <algorithm>

#include "match/noun_phrase.hpp"
#include "match/qualities.hpp"
#include "match/scores.hpp"

namespace hearken::match {
namespace {

template <typename Test>
std::optional<Member> those_that(Member member, Test test, int bonus) {
  std::erase_if(member.things, [&](const Named& named) { return !test(named.thing); });
  member.score += bonus;
  return member.things.empty() ? std::nullopt : std::optional{std::move(member)};
}

bool is_among(const Thing& thing, const Member& member) {
  return std::ranges::find(member.things, thing, &Named::thing) != member.things.end();
}

template <typename Test>
std::optional<Member> related_to(const Member& head, const Member* others, Test is_related) {
  if (others == nullptr) return std::nullopt;
  const auto has_relation = [&](const Thing& thing) {
    return std::ranges::any_of(others->things, [&](const Named& other) {
      return other.thing != thing && is_related(thing, other.thing);
    });
  };
  std::optional<Member> related = those_that(head, has_relation, others->score + score::holding_word);
  if (related)
    related->liberties.insert(related->liberties.end(), others->liberties.begin(), others->liberties.end());
  return related;
}

bool is_seen_empty(const scene::View& view, const Thing& thing) {
  return thing.is("container") && scene::in_scope(thing.at) && !thing.record->hides_contents() &&
         !view.holds_anything_near(thing);
}

}  // namespace

/// THE OTHER KEY is not the one last spoken of, and THE OTHER ONE has the same name as that.
NounReader::Read NounReader::read_other(std::size_t begin, std::size_t end) {
  std::vector<Thing> recent;
  for (const auto* ids : {&context_.pronouns.it, &context_.pronouns.him, &context_.pronouns.her}) {
    for (const std::string& id : *ids) {
      if (const auto thing = context_.view.find(id)) recent.push_back(*thing);
    }
  }
  Member kind;
  if (begin == end || (begin + 1 == end && context_.is(tokens_[begin], WordClass::placeholder))) {
    for (auto thing = recent.begin(); thing != recent.end() && kind.things.size() < 2; ++thing)
      kind.things = namesakes_of(context_, *thing);
    kind.score = score::pronoun;
  } else if (const Member* named = member(begin, end)) {
    kind = *named;
  }
  if (kind.things.size() < 2) return std::nullopt;
  const auto last = std::ranges::find_if(recent, [&](const Thing& thing) { return is_among(thing, kind); });
  return those_that(
      kind, [&](const Thing& thing) { return last == recent.end() || thing != *last; }, score::state);
}

NounReader::Read NounReader::read_distinction(std::size_t begin, std::size_t end) {
  const Token& first = tokens_[begin];
  if (context_.is(first, WordClass::other)) return read_other(begin + 1, end);
  if (context_.is(first, WordClass::empty)) {
    const Member* holders = member(begin + 1, end);
    return holders != nullptr ? narrowed_by_fact(*holders, begin, begin + 1, true) : std::nullopt;
  }
  // NON-RED POTION.
  if (!context_.is(first, WordClass::negation) ||
      context_.is(first, {WordClass::forgoing, WordClass::auxiliary}) || begin + 2 >= end)
    return std::nullopt;
  const Member* unwanted = member(begin + 1, end);
  const Member* kind = member(begin + 2, end);
  if (unwanted == nullptr || kind == nullptr || !unwanted->liberties.empty()) return std::nullopt;
  return those_that(*kind, [&](const Thing& thing) { return !is_among(thing, *unwanted); }, score::state);
}

/// With a description to follow, THE THING and WHAT may be anything.
NounReader::Read NounReader::head_of(std::size_t begin, std::size_t end) {
  if (begin + 1 != end || !context_.is(tokens_[begin], WordClass::placeholder)) {
    const Member* named = member(begin, end);
    return named != nullptr ? Read{*named} : std::nullopt;
  }
  Member anything;
  for (const Thing& thing : context_.view.near()) {
    if (context_.view.is_on_offer(thing)) anything.things.push_back({thing});
  }
  return anything;
}

/// What follows the WITH of THE JAR WITH HONEY IN IT, or WITH NO HONEY.
NounReader::Read NounReader::narrowed_by_contents(const Member& head, std::size_t begin, std::size_t end) {
  if (end > begin + 2 && context_.is(tokens_[end - 1], {WordClass::it, WordClass::them})) --end;
  if (end > begin + 1 && context_.is(tokens_[end - 1], WordClass::holding_preposition)) --end;
  const bool lacks = begin + 1 < end && context_.is(tokens_[begin], WordClass::negation);
  const Member* contents = member(begin + (lacks ? 1 : 0), end);
  if (contents == nullptr) return std::nullopt;
  const auto fits = [&](const Thing& thing) {
    return lacks != std::ranges::any_of(contents->things, [&](const Named& inner) {
             return context_.view.is_inside(inner.thing, thing);
           });
  };
  Read holder = those_that(head, fits, contents->score + score::grammar_word);
  if (holder)
    holder->liberties.insert(holder->liberties.end(), contents->liberties.begin(), contents->liberties.end());
  return holder;
}

NounReader::Read NounReader::narrowed_by_fact(const Member& head, std::size_t begin, std::size_t end,
                                              bool may_be_adjective) {
  const scene::View& view = context_.view;
  if (const std::size_t length = phrase_at(begin, end, WordClass::nearby); length > 0) {
    return related_to(head, member(begin + length, end), [&](const Thing& thing, const Thing& neighbour) {
      const auto holder = view.holder_of(thing);
      return holder && holder != view.self() && holder == view.holder_of(neighbour);
    });
  }
  if (const std::size_t length = phrase_at(begin, end, WordClass::holding_preposition);
      length > 0 && begin + length < end)
    return held_by(&head, member(begin + length, end), score::holding_word);
  if (const std::size_t length = phrase_at(begin, end, WordClass::containing); length > 0)
    return narrowed_by_contents(head, begin + length, end);
  // ...THAT THE FERN IS GROWING IN.
  for (std::size_t verb = begin + 1;
       verb + 1 < end && context_.is(tokens_[end - 1], WordClass::holding_preposition); ++verb) {
    if (context_.is(tokens_[verb], WordClass::copula))
      return related_to(head, member(begin, verb),
                        [&](const Thing& thing, const Thing& inner) { return view.is_inside(inner, thing); });
  }
  // ...THAT THE MILLER IS HOLDING, ...I HAVE.
  for (std::size_t verb = begin + 1; verb < end; ++verb) {
    if (phrase_at(verb, end, WordClass::having) != end - verb) continue;
    const bool is_player =
        context_.words().is_phrase(stretch(begin, verb), {WordClass::statement, WordClass::hesitant_lead}) &&
        !context_.is_pronoun(tokens_[begin]) &&
        context_.words()[tokens_[begin].word].starts(
            {WordClass::lead, WordClass::hesitant_lead, WordClass::hearer});
    const Member player{{{view.self()}}};
    return held_by(&head, is_player ? &player : member(begin, verb), score::holding_word);
  }
  if (!may_be_adjective) return std::nullopt;
  if (begin + 1 == end && context_.is(tokens_[begin], WordClass::empty))
    return those_that(
        head,
        [&](const Thing& thing) {
          return is_seen_empty(view, thing) &&
                 bearing_of(context_, tokens_[begin], thing) != Bearing::at_odds;
        },
        score::state);
  return those_that(
      head, [&](const Thing& thing) { return is_described_by(context_, thing, stretch(begin, end)); },
      score::state);
}

NounReader::Read NounReader::narrowed(const Member& head, std::size_t begin, std::size_t end) {
  if (tokens_[begin].is(',')) {
    // THE KEY, THE BRASS ONE.
    const Member* same =
        context_.is(tokens_[end - 1], WordClass::placeholder) ? member(begin + 1, end) : nullptr;
    if (same != nullptr && same->liberties.empty())
      return those_that(head, [&](const Thing& thing) { return is_among(thing, *same); }, same->score);
    ++begin;
    if (context_.is_determiner(tokens_[begin]) && !context_.is(tokens_[begin], WordClass::relative))
      return std::nullopt;
  }
  const std::size_t relative = phrase_at(begin, end, WordClass::relative);
  std::size_t at = begin + relative;
  const bool has_copula = at + 1 < end && context_.is(tokens_[at], WordClass::copula) &&
                          !context_.is(tokens_[at], WordClass::containing);
  if (has_copula && !context_.is(tokens_[at], WordClass::negation)) ++at;
  const bool is_negated = at + 1 < end && context_.is(tokens_[at], WordClass::negation);
  if (is_negated && relative == 0) return std::nullopt;
  if (is_negated) ++at;
  if (at + 2 < end && tokens_[at].word.ends_with("ing") &&
      context_.is(tokens_[at + 1], WordClass::preposition) && !context_.names(tokens_[at].word))
    ++at;
  if (at >= end) return std::nullopt;

  Read fitting = narrowed_by_fact(head, at, end, relative > 0 || has_copula);
  if (!is_negated || !fitting) return fitting;
  if (fitting->liberties.size() > head.liberties.size()) return std::nullopt;
  return those_that(head, [&](const Thing& thing) { return !is_among(thing, *fitting); }, score::state);
}

NounReader::Read NounReader::read_described(std::size_t begin, std::size_t end) {
  // WHICHEVER CASE IS OPEN.
  for (std::size_t at = begin + 2; at + 1 < end && context_.is(tokens_[begin], WordClass::placeholder);
       ++at) {
    const Member* kind = context_.is(tokens_[at], WordClass::copula) ? member(begin + 1, at) : nullptr;
    if (Read described = kind != nullptr ? narrowed_by_fact(*kind, at + 1, end, true) : std::nullopt)
      return described;
  }
  const bool ends_in_having =
      context_.is(tokens_[end - 1], {WordClass::having, WordClass::holding_preposition});
  for (std::size_t at = begin + 1; at + 1 < end; ++at) {
    const bool may_describe =
        ends_in_having || tokens_[at].is(',') || tokens_[at].word.ends_with("ing") ||
        phrase_at(at, end,
                  {WordClass::holding_preposition, WordClass::relative, WordClass::nearby,
                   WordClass::containing}) > 0 ||
        (context_.is(tokens_[at], WordClass::copula) && context_.is(tokens_[at - 1], WordClass::placeholder));
    const Read head = may_describe ? head_of(begin, at) : std::nullopt;
    if (!head) continue;
    if (Read described = narrowed(*head, at, end)) return described;
  }
  return std::nullopt;
}

/// THE DOOR TO THE NORTH.
NounReader::Read NounReader::read_bearing(std::size_t begin, std::size_t end) {
  if (end - begin < 4 || !context_.is(tokens_[end - 2], WordClass::article) ||
      !context_.is(tokens_[end - 3], WordClass::preposition))
    return std::nullopt;
  const std::string_view direction = context_.direction_at(stretch(end - 1, end)).direction;
  const Member* doors = direction.empty() ? nullptr : member(begin, end - 3);
  if (doors == nullptr) return std::nullopt;
  return those_that(
      *doors, [&](const Thing& door) { return context_.view.direction_of(door) == direction; },
      score::door_direction);
}

NounReader::Read NounReader::held_by(const Member* things, const Member* holders, int bonus) const {
  if (things == nullptr || holders == nullptr) return std::nullopt;
  scene::Serials wanted;
  for (const Named& holder : holders->things) wanted.insert(holder.thing.record->serial);
  const auto is_held = [&](const Thing& thing) {
    auto outer = context_.view.holder_of(thing);
    while (outer && !wanted.contains(outer->record->serial)) outer = context_.view.holder_of(*outer);
    return outer.has_value();
  };
  Read held = those_that(*things, is_held, holders->score + bonus);
  if (held)
    held->liberties.insert(held->liberties.end(), holders->liberties.begin(), holders->liberties.end());
  return held;
}

std::optional<NounPhrase> NounReader::rough_phrase(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end; ++at) {
    const Member* things = context_.is(tokens_[at], WordClass::preposition) ? member(begin, at) : nullptr;
    const Member* spot = things != nullptr ? member(at + 1, end) : nullptr;
    if (spot == nullptr || spot->things.empty() || !scene::in_scope(spot->things.front().thing.at)) continue;
    if (const Read loose =
            those_that(*things, [&](const Thing& thing) { return !context_.view.holder_of(thing); }, 0))
      return NounPhrase{{*loose}, {}, loose->score};
  }
  return std::nullopt;
}

}  // namespace hearken::match
