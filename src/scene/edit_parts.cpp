// An edit's changes to all that is not an entity.
#include <fmt/format.h>

#include "english/words.hpp"
#include "hearken/load_error.hpp"
#include "json/node.hpp"
#include "lexicon/lexicon_data.hpp"
#include "scene/edit.hpp"
#include "text/unicode.hpp"

namespace hearken::scene {
namespace {

/// They are searched for each thing that might be a door.
constexpr std::size_t most_exits = 256;
constexpr std::size_t prose_word_bytes = 72;

std::vector<KnownExit> known_exits(std::vector<Exit> exits, std::span<KnownExit> before,
                                   const lexicon::Vocabulary& vocabulary) {
  std::vector<KnownExit> known;
  known.reserve(exits.size());
  for (Exit& exit : exits) {
    const bool is_as_before = known.size() < before.size() && before[known.size()].exit.words == exit.words;
    Terms terms = is_as_before ? std::move(before[known.size()].terms) : Terms{exit.words, vocabulary};
    known.push_back({std::move(exit), std::move(terms)});
  }
  return known;
}

std::vector<KnownPlace> known_places(std::vector<Place> places, std::span<KnownPlace> before,
                                     const lexicon::Vocabulary& vocabulary) {
  std::vector<KnownPlace> known;
  known.reserve(places.size());
  for (Place& place : places) {
    const bool is_as_before = known.size() < before.size() && before[known.size()].place.label == place.label;
    Terms terms = is_as_before ? std::move(before[known.size()].terms) : Terms{{&place.label, 1}, vocabulary};
    known.push_back({std::move(place), std::move(terms)});
  }
  return known;
}

/// A few thousand bytes from its start, up to a space if there is one.
std::string_view first_piece(std::string_view prose) {
  constexpr std::size_t piece_bytes = 4096;
  if (prose.size() <= piece_bytes) return prose;
  return prose.substr(0, std::min(prose.find_last_of(" \n", piece_bytes), piece_bytes) + 1);
}

/// Read by pieces, since tokens take many times the memory of their text.
text::WordSet words_of_prose(std::string_view prose, json::Budget& budget) {
  text::WordSet words;
  while (!prose.empty()) {
    const std::string_view piece = first_piece(prose);
    const std::size_t before = words.size();
    for (text::Token& token : text::tokenize(piece)) {
      if (token.kind != text::Token::Kind::word) continue;
      const std::string_view owner = english::owner_in(token.word);
      if (!owner.empty()) words.emplace(owner);
      words.insert(std::move(token.word));
    }
    budget.spend(2 * piece.size() + (words.size() - before) * prose_word_bytes);
    prose.remove_prefix(piece.size());
  }
  return words;
}

/// No less than it takes to work out a name's terms.
std::size_t cost_of_name(std::string_view name) {
  constexpr std::size_t word_bytes = 400;
  const auto may_end_word = [](char byte) {
    return (byte < 'a' || byte > 'z') && (byte < 'A' || byte > 'Z');
  };
  return 4 * name.size() +
         word_bytes * (1 + static_cast<std::size_t>(std::ranges::count_if(name, may_end_word)));
}

std::size_t bytes_of(const std::vector<std::string>& texts) {
  std::size_t bytes = 0;
  for (const std::string& each : texts) bytes += sizeof(std::string) + each.size();
  return bytes;
}

std::size_t bytes_of(const std::vector<Topic>& topics) {
  std::size_t bytes = 0;
  for (const Topic& topic : topics) bytes += sizeof(Topic) + topic.id.size() + bytes_of(topic.words);
  return bytes;
}

std::size_t part_bytes_of(const Outlook& scene) {
  std::size_t bytes = 2 * scene.text.size() + scene.prose.size() * prose_word_bytes + bytes_of(scene.sets) +
                      scene.self_id.size();
  for (const auto& [exit, terms] : scene.exits ? std::span{*scene.exits} : std::span<const KnownExit>{}) {
    bytes += sizeof(KnownExit) + bytes_of(exit.words) + exit.id.size() + exit.door.size() + exit.to.size() +
             terms.bytes();
  }
  for (const auto& [place, terms] : scene.places)
    bytes += sizeof(KnownPlace) + place.id.size() + place.label.size() + terms.bytes();
  return bytes + bytes_of(scene.topics.list()) + scene.topics.phrase_bytes();
}

}  // namespace

/// The full name of a direction, however it is written.
std::string Edit::direction_named(std::string_view written, std::string place) const {
  const detail::LexiconData& lexicon = detail::Access::data(lexicon_);
  const text::Tokens tokens = text::tokenize(written);
  const auto [direction, length, is_local] = lexicon.vocabulary.direction_at(tokens);
  if (length > 0 && length == tokens.size()) return std::string{direction};

  std::vector<std::string_view> known;
  known.reserve(lexicon.definitions.directions.size());
  for (const auto& [name, words] : lexicon.definitions.directions) known.emplace_back(name);
  throw LoadError{"scene", std::move(place), json::unknown("direction", written, known)};
}

void Edit::forget_parts() {
  self_ = default_self;
  forgets_exits_ = true;
  exits_.reset();
  places_.emplace();
  back_.emplace();
  topics_.emplace();
  sets_.emplace();
  set_text({});
}

void Edit::set_self(std::string id) {
  existing(id, "self");
  self_ = std::move(id);
}

void Edit::set_exits(std::vector<Exit> exits) {
  if (exits.size() > most_exits)
    throw LoadError{"scene", "exits", fmt::format("past the limit of {} exits", most_exits)};
  for (std::size_t at = 0; at < exits.size(); ++at) {
    Exit& exit = exits[at];
    const std::string place = fmt::format("exits[{}]", at);
    if (!exit.direction.empty()) {
      exit.direction = direction_named(exit.direction, place + ".direction");
    } else if (exit.id.empty() || exit.words.empty()) {
      throw LoadError{"scene", place,
                      R"("direction" is missing; an exit without one needs an "id" and "words")"};
    }
    if (!exit.door.empty()) existing(exit.door, place + ".door");
    budget_.spend(sizeof(KnownExit) + exit.id.size() + exit.to.size());
    for (std::string& words : exit.words) {
      budget_.spend(cost_of_name(words));
      words = text::without_controls(words);
    }
  }
  exits_ = std::move(exits);
}

void Edit::set_places(std::vector<Place> places) {
  for (std::size_t at = 0; at < places.size(); ++at) {
    Place& place = places[at];
    if (!place.toward.empty())
      place.toward = direction_named(place.toward, fmt::format("places[{}].toward", at));
    budget_.spend(sizeof(KnownPlace) + place.id.size() + cost_of_name(place.label));
    place.label = text::without_controls(place.label);
  }
  places_ = std::move(places);
}

void Edit::set_back(std::string_view direction) {
  back_ = direction.empty() ? "" : direction_named(direction, "back");
}

void Edit::set_topics(std::vector<Topic> topics) {
  budget_.spend(bytes_of(topics));
  topics_ = std::move(topics);
}

void Edit::set_text(std::string_view text) {
  text_.reset();
  if (text == scene_.text) return;
  prose_ = words_of_prose(text, budget_);
  text_ = text;
}

void Edit::set_sets(std::vector<std::string> sets) {
  budget_.spend(bytes_of(sets));
  for (std::string& set : sets) set = text::fold(set);
  sets_ = std::move(sets);
}

void Edit::apply_parts() {
  const lexicon::Vocabulary& vocabulary = detail::Access::data(lexicon_).vocabulary;
  if (self_) scene_.set_self(*std::move(self_));
  if (back_) scene_.back = *std::move(back_);
  if (!forgets_exits_ && !exits_ && !places_ && !topics_ && !sets_ && !text_) return;

  if (exits_) {
    scene_.exits = known_exits(*std::move(exits_),
                               scene_.exits ? std::span{*scene_.exits} : std::span<KnownExit>{}, vocabulary);
  } else if (forgets_exits_) {
    scene_.exits.reset();
  }
  if (places_) scene_.places = known_places(*std::move(places_), scene_.places, vocabulary);
  if (topics_) scene_.topics.assign(*std::move(topics_));
  if (sets_) scene_.sets = *std::move(sets_);
  if (text_) {
    scene_.prose = std::move(prose_);
    scene_.text = *std::move(text_);
  }
  scene_.part_bytes = part_bytes_of(scene_);
}

}  // namespace hearken::scene
