#include "pipeline/routes.hpp"

#include <algorithm>

#include "match/names.hpp"
#include "match/ways.hpp"
#include "pipeline/account.hpp"
#include "pipeline/costs.hpp"

namespace hearken::pipeline {
namespace {

/// Some words that say which way to go.
struct Landmark {
  /// The later kinds say more.
  enum class Kind { back, particle, compass, exit, place };
  Kind kind = Kind::back;
  std::string direction;
  TokenSpan words;
};

std::optional<Landmark> landmark_at(const Context& context, TokenSpan tokens) {
  using enum Landmark::Kind;
  constexpr std::size_t longest_name = 4;
  const std::size_t returning = context.phrase_at(tokens, WordClass::back);
  for (std::size_t length = std::min(tokens.size(), longest_name); length > returning; --length) {
    const TokenSpan words = tokens.first(length);
    if (!context.names(words.front().word) || context.words()[words.back().word].is_function_word) continue;
    if (const match::Ways ways = match::places_named(context, words); !ways.best.empty())
      return Landmark{ways.best.front().place.empty() ? exit : place,
                      ways.best.size() == 1 ? ways.best.front().direction : "", words};
    std::vector<match::Named> doors = match::things_named(context, words);
    std::erase_if(doors,
                  [&](const match::Named& door) { return context.view.direction_of(door.thing).empty(); });
    if (doors.size() == 1)
      return Landmark{compass, std::string{context.view.direction_of(doors.front().thing)}, words};
  }
  if (returning > 0) return Landmark{back, context.view.back(), tokens.first(returning)};
  const lexicon::DirectionMatch way = context.direction_at(tokens);
  if (way.length == 0) return std::nullopt;
  // One goes DOWN to the village, or OUT to the yard, whichever way it lies.
  const bool is_particle = context.is(tokens.front(), {WordClass::preposition, WordClass::route});
  return Landmark{is_particle ? particle : compass, std::string{way.direction}, tokens.first(way.length)};
}

/// Reads on for as long as the words are about the way.
std::vector<Landmark> take_landmarks(const Context& context, TokenSpan& rest) {
  const Token* first = rest.data();
  std::vector<Landmark> landmarks;
  while (!rest.empty()) {
    const std::size_t idle =
        context.phrase_at(rest, {WordClass::route, WordClass::toward, WordClass::article, WordClass::any,
                                 WordClass::filler, WordClass::manner, WordClass::courtesy});
    std::optional<Landmark> landmark = landmark_at(context, rest);
    // MOVE THE DOOR is not to go through it.
    const bool is_door =
        landmark && landmark->kind == Landmark::Kind::compass && !context.is_direction(landmark->words);
    if (is_door && !context.has({first, rest.data()}, WordClass::route)) landmark.reset();
    const std::size_t length = landmark ? landmark->words.size() : 0;
    if (length + idle == 0) break;
    if (length >= idle) landmarks.push_back(*landmark);
    rest = rest.subspan(std::max(idle, length));
  }
  return landmarks;
}

bool leads_elsewhere(const Landmark& one, const Landmark& best) {
  return (one.kind >= Landmark::Kind::compass || one.kind == best.kind) && !one.direction.empty() &&
         !best.direction.empty() && one.direction != best.direction;
}

/// WALK STRAIGHT ACROSS THE ROOM TO THE STOVE.
void add_way_to_thing(const Context& context, const Candidate& candidate, std::size_t verb, Candidates& out) {
  std::size_t last = 0;
  for (std::size_t at = verb + 1; at + 1 < candidate.tokens.size();) {
    if (context.is(candidate.tokens[at], WordClass::toward)) last = at;
    const std::size_t length = context.phrase_at(
        candidate.from(at),
        {WordClass::route, WordClass::toward, WordClass::back, WordClass::filler, WordClass::manner});
    if (length == 0) break;
    at += length;
  }
  if (last <= verb + 1) return;
  Candidate& shorter = out.emplace_back(candidate);
  shorter.remove(context, Stage::irrelevant_words, verb + 1, last, cost::route, Change::Kind::slip);
  shorter.is_loose = true;
}

}  // namespace

void offer_destination(const Context& context, const Candidate& candidate, std::size_t verb,
                       Candidates& out) {
  constexpr std::size_t longest_idiom = 4;
  const TokenSpan words = candidate.from(verb);
  const std::string_view go = context.verb_for(Duty::go);
  for (std::size_t at = 1;
       at < words.size() && at <= longest_idiom && !go.empty() && !candidate.has(Change::Kind::long_shot);
       ++at) {
    if (may_change_meaning(context, words[at - 1]) || (at > 1 && context.names(words[at - 1].word))) return;
    const std::optional<Landmark> landmark = landmark_at(context, words.subspan(at));
    if (!landmark || landmark->words.size() < words.size() - at) continue;
    const bool is_place = landmark->kind == Landmark::Kind::place &&
                          context.has(words.first(at), {WordClass::toward, WordClass::route});
    const bool is_compass = landmark->kind == Landmark::Kind::compass &&
                            context.is_direction(landmark->words) &&
                            landmark->words.front().word.size() > 2 && !context.is_verb(words.front().word);
    if (!is_place && !is_compass) continue;
    Tokens command{supplied(go, words.front().begin)};
    command.insert(command.end(), landmark->words.begin(), landmark->words.end());
    return out.emplace_back(candidate).reword(context, Stage::insertion, verb, command,
                                              cost::unknown_way_of_going, Change::Kind::long_shot);
  }
}

void straighten_route(const Context& context, const Candidate& candidate, std::size_t verb, Candidates& out) {
  using enum Landmark::Kind;
  const std::string_view go = context.verb_for(Duty::go);
  const auto moves = [](const lexicon::Line& line) { return line.action->duty == Duty::go; };
  const bool is_direction = context.direction_at(candidate.from(verb)).length > 0;
  if (go.empty() || (!is_direction && !context.any_line(candidate.tokens[verb].word, moves))) return;
  add_way_to_thing(context, candidate, verb, out);

  TokenSpan rest = candidate.from(is_direction ? verb : verb + 1);
  const std::vector<Landmark> landmarks = take_landmarks(context, rest);
  if (landmarks.empty()) return;
  const Landmark& best = *std::ranges::max_element(landmarks, {}, &Landmark::kind);
  // TAKE, USE and FOLLOW move the player only by an exit. NORTH INTO THE DARK is north, but UP TO THE BLORP
  // is not up.
  const auto takes = [&](Slot::Type type) {
    return context.any_line(candidate.tokens[verb].word, [&](const lexicon::Line& line) {
      return moves(line) && line.elements.size() == 2 && line.elements.back().is_slot() &&
             line.elements.back().slot.type == type;
    });
  };
  const bool only_moves = is_direction || takes(Slot::Type::direction) || takes(Slot::Type::place);
  if (!only_moves && !takes(Slot::Type::exit)) return;
  const bool has_compass_word = std::ranges::any_of(landmarks, [&](const Landmark& each) {
    return each.kind == compass && context.is_direction(each.words);
  });
  const bool goes_on =
      !rest.empty() && context.is(rest.data()[-1], {WordClass::preposition, WordClass::article});
  if ((!only_moves && best.kind < exit) ||
      (!rest.empty() && (!goes_on || (best.kind < exit && !has_compass_word))))
    return;

  const std::size_t place_in_line = candidate.tokens[verb].begin;
  Tokens command{supplied(go, place_in_line)};
  if (best.kind == compass || best.kind == particle) {
    command.push_back(supplied(best.direction, place_in_line));
  } else {
    command.insert(command.end(), best.words.begin(), best.words.end());
  }
  const bool disagree =
      std::ranges::any_of(landmarks, [&](const Landmark& each) { return leads_elsewhere(each, best); });
  if (disagree && (best.kind == particle || std::ranges::count(landmarks, compass, &Landmark::kind) > 1))
    return;
  Candidate& plain = out.emplace_back(candidate);
  if (!rest.empty())
    plain.remove(context, Stage::irrelevant_words, plain.tokens.size() - rest.size(), plain.tokens.size(),
                 cost::description, Change::Kind::description);
  plain.reword(context, Stage::irrelevant_words, verb, command, cost::route,
               disagree ? Change::Kind::long_shot : Change::Kind::slip);
}

}  // namespace hearken::pipeline
