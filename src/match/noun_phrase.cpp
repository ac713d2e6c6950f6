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
/// Nor is any with its landmarks.
constexpr std::size_t longest_loose_member = 32;

int best_score(const std::vector<Named>& things) {
  return things.empty() ? 0 : std::ranges::max(things, {}, &Named::score).score;
}

/// Whose a determiner says that a thing is, the likeliest first: HIS is first of all whoever HIM is.
std::vector<Member> owners_by(const Context& context, const Token& determiner) {
  if (context.is(determiner, WordClass::my)) return {Member{{Named{context.view.self()}}}};
  if (!context.is(determiner, WordClass::their)) return {};
  const bool is_her = context.is(determiner, WordClass::her);
  const std::string_view other_sex = is_her ? "male" : context.is(determiner, WordClass::his) ? "female" : "";
  const std::vector<std::string>& recent = is_her ? context.pronouns.her : context.pronouns.him;
  std::vector<Member> owners(2);
  for (const Thing& thing : context.view.near()) {
    if (thing.is("person") && thing != context.view.self() && !thing.is(other_sex))
      owners[!other_sex.empty() && text::contains(recent, thing.id()) ? 0 : 1].things.push_back({thing});
  }
  return owners;
}

/// ALL BUT FIVE COINS is the rest of that stack.
std::optional<NounPhrase> all_but_some(NounPhrase kept) {
  Member& some = kept.members.front();
  if (kept.members.size() > 1 || some.quantity != Quantity::count || some.things.size() != 1 ||
      !is_stack(some.things.front().thing))
    return std::nullopt;
  some.number = some.things.front().thing.record->entity.count - some.number;
  kept.score += score::except_word;
  return kept;
}

/// HIM, when nobody has been mentioned, is the only one here who could be.
std::optional<Thing> only_candidate(const scene::View& view, std::string_view sex,
                                    std::string_view other_sex) {
  std::vector<Thing> sure;
  std::vector<Thing> possible;
  for (const Thing& thing : view.near()) {
    if (thing.is("person") && scene::in_scope(thing.at) && thing != view.self() && !thing.is(other_sex) &&
        !thing.is("unlisted"))
      (thing.is(sex) ? sure : possible).push_back(thing);
  }
  const std::vector<Thing>& people = sure.empty() ? possible : sure;
  return people.size() == 1 ? std::optional{people.front()} : std::nullopt;
}

}  // namespace

const NounPhrase* NounReader::phrase(std::size_t begin, std::size_t end) {
  if (begin >= end || !could_be_in_phrase(begin, end)) return nullptr;
  auto known = phrases_.find({begin, end});
  if (known == phrases_.end()) {
    if (phrases_.size() >= most_stretches) return nullptr;
    context_.effort.read_list(end - begin);
    std::optional<NounPhrase> read;
    if (const Member* whole = member(begin, end))
      read = NounPhrase{std::vector<Member>(1, *whole), {}, whole->score};
    if (!read) read = read_exception(begin, end);
    if (!read) read = read_list(begin, end);
    known = phrases_.emplace(Stretch{begin, end}, std::move(read)).first;
  }
  return known->second ? &*known->second : nullptr;
}

/// Whether no exact noun phrase can have the word.
bool NounReader::is_stranger(const Token& token) const {
  const lexicon::WordInfo& info = context_.words()[token.word];
  return token.kind == Token::Kind::word && !info.is_function_word && !info.is_in_phrase &&
         !context_.names(token.word) && !context_.words().ordinal(token) && !token.word.ends_with("ing");
}

/// A long stretch has many ways to be cut, and none can work if one word belongs to nothing.
bool NounReader::could_be_in_phrase(std::size_t begin, std::size_t end) {
  constexpr std::size_t quicker_to_read = 5;
  if (end - begin <= quicker_to_read || is_loose_ || context_.settings.name_prefixes) return true;
  for (std::size_t at = is_stranger_.size(); at < end; ++at) {
    const Token& token = tokens_[at];
    const bool doubles_comma =
        at > 1 && token.is(',') && tokens_[at - 1].is_mark() && tokens_[at - 2].is(',');
    is_stranger_.push_back(doubles_comma || is_stranger(token));
  }
  const auto first = is_stranger_.begin();
  return std::none_of(first + static_cast<std::ptrdiff_t>(begin), first + static_cast<std::ptrdiff_t>(end),
                      std::identity{});
}

std::optional<NounPhrase> NounReader::read_exception(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end && at <= begin + longest_member + 1; ++at) {
    const std::size_t length = phrase_at(at, end, {WordClass::except, WordClass::sparing});
    if (length == 0) continue;
    const Member* wanted = member(begin, tokens_[at - 1].is_mark() ? at - 1 : at);
    if (wanted == nullptr) continue;
    // THE KEY BUT NOT THE RUSTY ONE is clear, but THE KEY BUT THE RUSTY ONE is not.
    const bool several = wanted->quantity == Quantity::all || wanted->quantity == Quantity::every ||
                         std::ranges::any_of(wanted->things, &Named::plural);
    const bool denies = context_.is(tokens_[at + length - 1], WordClass::negation) &&
                        context_.is(tokens_[at], WordClass::except);
    const NounPhrase* unwanted = several || denies ? phrase(at + length, end) : nullptr;
    if (unwanted == nullptr || !unwanted->excepted.empty()) continue;
    if (const Member& some = unwanted->members.front();
        some.quantity >= Quantity::both && some.quantity <= Quantity::count)
      return all_but_some(*unwanted);
    return NounPhrase{{*wanted}, unwanted->members, wanted->score + score::except_word + unwanted->score};
  }
  return std::nullopt;
}

std::optional<NounPhrase> NounReader::read_list(std::size_t begin, std::size_t end) {
  // BOTH THE CUP AND THE PLATE.
  if (context_.is(tokens_[begin], WordClass::both)) ++begin;
  const auto separates = [&](std::size_t at) {
    return tokens_[at].is(',') || context_.is(tokens_[at], WordClass::conjunction);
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
  if (begin >= end || end - begin > (is_loose_ ? longest_loose_member : longest_member) ||
      !could_be_in_phrase(begin, end))
    return nullptr;
  auto known = members_.find({begin, end});
  if (known == members_.end()) {
    if (members_.size() >= most_stretches) return nullptr;
    context_.effort.read_name(end - begin);
    std::optional<Member> read = read_member(begin, end);
    known = members_.emplace(Stretch{begin, end}, std::move(read)).first;
  }
  return known->second ? &*known->second : nullptr;
}

NounReader::Read NounReader::read_member(std::size_t begin, std::size_t end) {
  // SELL RITA'S WATCH does not sell to Rita.
  if (end < tokens_.size() && !english::owner_in(tokens_[end - 1].word).empty() &&
      context_.names(tokens_[end].word))
    return std::nullopt;
  if (end - begin == 1) {
    if (auto pronoun = read_pronoun(begin)) return pronoun;
  }
  std::optional<Member> named;
  if (std::vector<Named> things = things_named(context_, stretch(begin, end)); !things.empty()) {
    const int score = best_score(things);
    named = Member{std::move(things), Quantity::one, 0, score};
    if (named->things.front().thing.at != At::away) return named;
  }
  // A misspelling would otherwise be tried in every way.
  const auto is_unknown = [&](const Token& token) {
    return !context_.words().has(token.word) && is_stranger(token);
  };
  if (!is_loose_ && !context_.settings.name_prefixes && !named && is_unknown(tokens_[end - 1]))
    return std::nullopt;
  Read built;
  for (const auto read :
       {&NounReader::read_position, &NounReader::read_amount, &NounReader::read_determiner,
        &NounReader::read_distinction, &NounReader::read_possessive, &NounReader::read_described,
        &NounReader::read_bearing, &NounReader::read_alternatives}) {
    if (!built) built = (this->*read)(begin, end);
  }
  if (!built && !named && is_loose_) built = read_loosely(begin, end);
  const bool is_near = built && !built->things.empty() && built->things.front().thing.at != At::away &&
                       built->liberties.empty();
  return std::move(named && !is_near ? named : built);
}

NounReader::Read NounReader::read_pronoun(std::size_t at) const {
  const lexicon::WordInfo& info = context_.words()[tokens_[at].word];
  Member member{{}, Quantity::latest, 0, score::pronoun};
  if (info.is(WordClass::self) || (info.is(WordClass::you) && context_.pronouns.you.empty())) {
    member.things.push_back({context_.view.self()});
    return member;
  }
  if (info.is(WordClass::all)) {
    member.quantity = Quantity::all;
    for (const Thing& thing : context_.view.near()) {
      if (scene::in_scope(thing.at) && !thing.is("unlisted")) member.things.push_back({thing});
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
  const bool is_him = ids == &pronouns.him;
  if (ids->empty() && (is_him || ids == &pronouns.her) && context_.is_switched_on(Stage::sense_check)) {
    if (const auto only =
            only_candidate(context_.view, is_him ? "male" : "female", is_him ? "female" : "male")) {
      member.things.push_back({*only});
      member.liberties.push_back({Liberty::Kind::only_one, at, at + 1});
    }
  }
  return member;
}

NounReader::Read NounReader::read_determiner(std::size_t begin, std::size_t end) {
  const Token& first = tokens_[begin];
  if (!context_.is_determiner(first) || begin + 1 == end) return std::nullopt;
  // EITHER OF THE KEYS, THAT ONE.
  const bool is_any = context_.is(first, WordClass::any);
  if (begin + 2 == end && context_.is(first, WordClass::it) &&
      context_.is(tokens_[begin + 1], WordClass::placeholder))
    return read_pronoun(begin);
  const Member* rest =
      member(begin + (is_any && context_.is(tokens_[begin + 1], WordClass::of) ? 2 : 1), end);
  if (rest == nullptr) return std::nullopt;
  if (is_any && rest->quantity == Quantity::one) {
    Member any = *rest;
    any.quantity = Quantity::any;
    return any;
  }

  // MY BED is still the bed, though it is not carried.
  for (const Member& owner : owners_by(context_, first)) {
    if (Read owned = held_by(rest, &owner, 0)) return owned;
  }
  return *rest;
}

NounReader::Read NounReader::read_alternatives(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin + 1; at + 1 < end; ++at) {
    if (!context_.is(tokens_[at], {WordClass::alternative})) continue;
    const Member* one = member(begin, tokens_[at - 1].is(',') ? at - 1 : at);
    const Member* other = one != nullptr ? member(at + 1, end) : nullptr;
    if (other == nullptr) continue;
    Member either{{}, Quantity::either, 0, one->score + other->score};
    for (const Member* each : {one, other}) {
      if (each->quantity > Quantity::either || each->things.empty()) return std::nullopt;
      std::vector<Named> best = each->things;
      keep_best_named(best);
      for (const Named& named : best) either.things.push_back({named.thing, 1});
      either.liberties.insert(either.liberties.end(), each->liberties.begin(), each->liberties.end());
    }
    return either;
  }
  return std::nullopt;
}

NounReader::Read NounReader::read_possessive(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    const std::string_view owner = english::owner_in(tokens_[at].word);
    const bool bare_apostrophe = tokens_[at].is('\'') && at > begin && touching(tokens_[at - 1], tokens_[at]);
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
