#include "match/noun_phrase.hpp"

#include <algorithm>
#include <limits>

#include "english/words.hpp"
#include "match/scores.hpp"

namespace hearken::match {
namespace {

using Quantity = Member::Quantity;

/// Enough for a list as long as a line may be, and a bound on the work that any line can cause.
constexpr std::size_t most_stretches = 600;
/// No name, with its determiners and holder, is longer.
constexpr std::size_t longest_member = 16;

int best_score(const std::vector<Named>& things) {
  return things.empty() ? 0 : std::ranges::max(things, {}, &Named::score).score;
}

std::optional<Member> quantified(const Member* member, Quantity quantity, std::int64_t number = 0) {
  if (member == nullptr || (member->quantity != Quantity::one && member->quantity != Quantity::every))
    return std::nullopt;
  return Member{member->things, quantity, number, member->score};
}

}  // namespace

const NounPhrase* NounReader::phrase(std::size_t begin, std::size_t end) {
  if (begin >= end || !could_be_in_phrase(begin, end)) return nullptr;
  auto known = phrases_.find({begin, end});
  if (known == phrases_.end()) {
    if (phrases_.size() >= most_stretches) return nullptr;
    context_.effort.read_list(end - begin);
    std::optional<NounPhrase> read;
    if (const Member* whole = member(begin, end)) read = NounPhrase{{*whole}, {}, whole->score};
    if (!read) read = read_exception(begin, end);
    if (!read) read = read_list(begin, end);
    known = phrases_.emplace(Stretch{begin, end}, std::move(read)).first;
  }
  return known->second ? &*known->second : nullptr;
}

/// A long stretch has many ways to be cut, and none can work if one word belongs to nothing.
bool NounReader::could_be_in_phrase(std::size_t begin, std::size_t end) {
  constexpr std::size_t quicker_to_read = 5;
  if (end - begin <= quicker_to_read) return true;
  for (std::size_t at = is_stranger_.size(); at < end; ++at) {
    const Token& token = tokens_[at];
    const lexicon::WordInfo& info = context_.words()[token.word];
    const bool doubles_comma =
        at > 1 && token.word == "," && tokens_[at - 1].is_mark() && tokens_[at - 2].word == ",";
    is_stranger_.push_back(doubles_comma ||
                           (token.kind == Token::Kind::word && !info.is_function_word && !info.is_in_phrase &&
                            !context_.words().ordinal(token) && !context_.names(token.word)));
  }
  const auto first = is_stranger_.begin();
  return std::none_of(first + static_cast<std::ptrdiff_t>(begin), first + static_cast<std::ptrdiff_t>(end),
                      std::identity{});
}

std::optional<NounPhrase> NounReader::read_exception(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end && at <= begin + longest_member + 1; ++at) {
    const std::size_t length = context_.words().phrase_at(stretch(at, end), WordClass::except);
    if (length == 0) continue;
    const Member* wanted = member(begin, tokens_[at - 1].word == "," ? at - 1 : at);
    if (wanted == nullptr) return std::nullopt;
    const bool several = wanted->quantity == Quantity::all || wanted->quantity == Quantity::every ||
                         std::ranges::any_of(wanted->things, &Named::plural);
    const NounPhrase* unwanted = several ? phrase(at + length, end) : nullptr;
    if (unwanted == nullptr || !unwanted->excepted.empty()) return std::nullopt;
    return NounPhrase{{*wanted}, unwanted->members, wanted->score + unwanted->score};
  }
  return std::nullopt;
}

std::optional<NounPhrase> NounReader::read_list(std::size_t begin, std::size_t end) {
  const auto separates = [&](std::size_t at) {
    return tokens_[at].word == "," || context_.is(tokens_[at], WordClass::conjunction);
  };
  // The longest first member comes first, so that a name keeps its own AND.
  for (std::size_t at = std::min(end - 1, begin + longest_member); at > begin; --at) {
    const Member* first = separates(at) ? member(begin, at) : nullptr;
    if (first == nullptr) continue;
    const NounPhrase* rest = phrase(at + 1 < end && separates(at + 1) ? at + 2 : at + 1, end);
    if (rest == nullptr) continue;
    context_.effort.read_list(8 * rest->members.size());
    NounPhrase list = *rest;
    list.members.insert(list.members.begin(), *first);
    list.score += first->score;
    return list;
  }
  return std::nullopt;
}

const Member* NounReader::member(std::size_t begin, std::size_t end) {
  if (begin >= end || end - begin > longest_member || !could_be_in_phrase(begin, end)) return nullptr;
  auto known = members_.find({begin, end});
  if (known == members_.end()) {
    if (members_.size() >= most_stretches) return nullptr;
    context_.effort.read_name(end - begin);
    std::optional<Member> read = read_member(begin, end);
    known = members_.emplace(Stretch{begin, end}, std::move(read)).first;
  }
  return known->second ? &*known->second : nullptr;
}

std::optional<Member> NounReader::read_member(std::size_t begin, std::size_t end) {
  if (end - begin == 1) {
    if (auto pronoun = read_pronoun(tokens_[begin])) return pronoun;
  }
  std::optional<Member> named;
  if (std::vector<Named> things = things_named(context_, stretch(begin, end)); !things.empty()) {
    const int score = best_score(things);
    named = Member{std::move(things), Quantity::one, 0, score};
    if (named->things.front().thing.at != At::away) return named;
  }
  std::optional<Member> built = read_quantity(begin, end);
  if (!built) built = read_determiner(begin, end);
  if (!built) built = read_possessive(begin, end);
  if (!built) built = read_location(begin, end);
  if (!built) built = read_bearing(begin, end);
  const bool is_near = built && !built->things.empty() && built->things.front().thing.at != At::away;
  return named && !is_near ? named : built;
}

std::optional<Member> NounReader::read_pronoun(const Token& token) const {
  const lexicon::WordInfo& info = context_.words()[token.word];
  Member member{{}, Quantity::any, 0, score::pronoun};
  if (info.is(WordClass::self) || (info.is(WordClass::you) && context_.pronouns.you.empty())) {
    member.things.push_back({context_.view.self()});
    return member;
  }
  if (info.is(WordClass::all)) {
    member.quantity = Quantity::all;
    for (const Thing& thing : context_.view.near()) {
      if (scene::in_scope(thing.at)) member.things.push_back({thing});
    }
    return member;
  }

  const Pronouns& pronouns = context_.pronouns;
  const std::vector<std::string>* ids = nullptr;
  if (info.is(WordClass::it)) ids = &pronouns.it;
  if (info.is(WordClass::you)) ids = &pronouns.you;
  if (info.is(WordClass::him)) ids = &pronouns.him;
  if (info.is(WordClass::her)) ids = &pronouns.her;
  if (info.is(WordClass::them) || info.is(WordClass::both)) ids = &pronouns.them;
  if (ids == nullptr) return std::nullopt;
  if (ids == &pronouns.them) member.quantity = Quantity::every;
  for (const std::string& id : *ids) {
    if (const auto thing = context_.view.find(id)) member.things.push_back({*thing});
  }
  return member;
}

std::optional<Member> NounReader::read_quantity(std::size_t begin, std::size_t end) {
  const Token& first = tokens_[begin];
  if (begin + 1 == end) return std::nullopt;
  const bool dotted = tokens_[begin + 1].word == ".";
  const Member* const counted = [&] {
    const bool may_count = context_.words()[first.word].is_function_word ||
                           first.kind == Token::Kind::number || context_.words().ordinal(first);
    return may_count
               ? member(dotted || context_.is(tokens_[begin + 1], WordClass::of) ? begin + 2 : begin + 1, end)
               : nullptr;
  }();

  if (context_.is(first, WordClass::all)) {
    // ALL CRATE is short for all from the crate, not for every crate.
    const auto is_one_holder = [](const Named& named) {
      return !named.plural && (named.thing.is("container") || named.thing.is("supporter"));
    };
    if (counted != nullptr && !dotted && counted->things.size() == 1 &&
        is_one_holder(counted->things.front()))
      return std::nullopt;
    return quantified(counted, Quantity::all);
  }
  if (const auto number = context_.words().number(first)) {
    if (!dotted) return quantified(counted, Quantity::count, *number);
    const std::int64_t position = std::clamp<std::int64_t>(*number, -1, std::numeric_limits<int>::max());
    return quantified(counted, Quantity::nth, position + 1 - context_.settings.count_from);
  }
  if (dotted) return std::nullopt;
  if (context_.is(first, WordClass::both)) return quantified(counted, Quantity::count, 2);
  if (context_.is(first, WordClass::last)) return quantified(counted, Quantity::last);
  if (const auto position = context_.words().ordinal(first))
    return quantified(counted, Quantity::nth, *position);
  return std::nullopt;
}

std::optional<Member> NounReader::read_determiner(std::size_t begin, std::size_t end) {
  const Token& first = tokens_[begin];
  const Member* rest = context_.is_determiner(first) ? member(begin + 1, end) : nullptr;
  if (rest == nullptr) return std::nullopt;
  if (context_.is(first, WordClass::any) && rest->quantity == Quantity::one)
    return quantified(rest, Quantity::any);

  std::optional<Member> owner;
  if (context_.is(first, WordClass::my)) owner = Member{{{context_.view.self()}}};
  if (context_.is(first, WordClass::their)) {
    owner = Member{};
    for (const Thing& thing : context_.view.near()) {
      if (thing.is("person") && thing != context_.view.self()) owner->things.push_back({thing});
    }
  }
  // MY BED is still the bed, though it is not carried.
  const std::optional<Member> owned = owner ? held_by(rest, &*owner, 0) : std::nullopt;
  return owned ? owned : *rest;
}

std::optional<Member> NounReader::read_possessive(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    const std::string_view owner = english::owner_in(tokens_[at].word);
    const bool bare_apostrophe =
        tokens_[at].word == "'" && at > begin && touching(tokens_[at - 1], tokens_[at]);
    if (owner.empty() && !bare_apostrophe) continue;
    Tokens name{tokens_.begin() + static_cast<std::ptrdiff_t>(begin),
                tokens_.begin() + static_cast<std::ptrdiff_t>(at)};
    if (!bare_apostrophe) name.push_back({std::string{owner}});
    context_.effort.read_name(name.size());
    Member owners{things_named(context_, name)};
    owners.score = best_score(owners.things);
    if (at + 1 == end && !owners.things.empty()) return owners;
    return held_by(member(at + 1, end), &owners, 0);
  }
  return std::nullopt;
}

std::optional<Member> NounReader::read_location(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end; ++at) {
    const std::size_t length = context_.words().phrase_at(stretch(at, end), WordClass::holding_preposition);
    const Member* things = length > 0 ? member(begin, at) : nullptr;
    if (things == nullptr) continue;
    if (auto held = held_by(things, member(at + length, end), score::holding_word)) return held;
  }
  return std::nullopt;
}

/// THE DOOR TO THE NORTH.
std::optional<Member> NounReader::read_bearing(std::size_t begin, std::size_t end) {
  if (end - begin < 4 || !context_.is(tokens_[end - 2], WordClass::article) ||
      !context_.is(tokens_[end - 3], WordClass::preposition))
    return std::nullopt;
  const std::string_view direction = context_.words().direction_at(stretch(end - 1, end)).direction;
  const Member* doors = direction.empty() ? nullptr : member(begin, end - 3);
  if (doors == nullptr) return std::nullopt;
  Member door = *doors;
  std::erase_if(door.things,
                [&](const Named& named) { return context_.view.direction_of(named.thing) != direction; });
  door.score += score::door_direction;
  return door.things.empty() ? std::nullopt : std::optional{door};
}

std::optional<Member> NounReader::held_by(const Member* things, const Member* holders, int bonus) const {
  if (things == nullptr || holders == nullptr) return std::nullopt;
  scene::Serials wanted;
  for (const Named& holder : holders->things) wanted.insert(holder.thing.record->serial);
  Member held = *things;
  std::erase_if(held.things, [&](const Named& named) {
    auto outer = context_.view.holder_of(named.thing);
    while (outer && !wanted.contains(outer->record->serial)) outer = context_.view.holder_of(*outer);
    return !outer;
  });
  if (held.things.empty()) return std::nullopt;
  held.score += holders->score + bonus;
  return held;
}

std::optional<NounPhrase> NounReader::rough_phrase(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end; ++at) {
    const Member* things = context_.is(tokens_[at], WordClass::preposition) ? member(begin, at) : nullptr;
    const Member* spot = things != nullptr ? member(at + 1, end) : nullptr;
    if (spot == nullptr || spot->things.empty() || !scene::in_scope(spot->things.front().thing.at)) continue;
    Member loose = *things;
    std::erase_if(loose.things,
                  [&](const Named& named) { return context_.view.holder_of(named.thing).has_value(); });
    if (!loose.things.empty()) return NounPhrase{{loose}, {}, loose.score};
  }
  return std::nullopt;
}

std::vector<Trace::Thing> NounReader::fitted() const {
  std::vector<Trace::Thing> things;
  for (const auto& [where, read] : members_) {
    if (!read) continue;
    for (const Named& named : read->things) {
      things.push_back({text::join(stretch(where.first, where.second)), named.thing.id(), named.score});
    }
  }
  return things;
}

}  // namespace hearken::match
