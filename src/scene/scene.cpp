#include "hearken/scene.hpp"

#include <fmt/format.h>

#include "english/words.hpp"
#include "hearken/load_error.hpp"
#include "json/node.hpp"
#include "lexicon/lexicon_data.hpp"
#include "scene/scene_data.hpp"
#include "text/unicode.hpp"

namespace hearken {
namespace {

using detail::Access;
using detail::SceneData;

const detail::LexiconData& lexicon_of(const SceneData& data) { return Access::data(data.store->lexicon()); }

const scene::Record& record_for(const SceneData& data, std::string_view id, std::string place) {
  const scene::Record* record = data.store->find(id);
  if (record == nullptr)
    throw LoadError{"scene", std::move(place), fmt::format(R"(no entity has the id "{}")", id)};
  return *record;
}

/// The full name of a direction, however it is written.
std::string direction_named(const SceneData& data, std::string_view written, std::string place) {
  const text::Tokens tokens = text::tokenize(written);
  const auto [direction, length] = lexicon_of(data).vocabulary.direction_at(tokens);
  if (length > 0 && length == tokens.size()) return std::string{direction};

  std::vector<std::string_view> known;
  for (const auto& [name, words] : lexicon_of(data).definitions.directions) known.emplace_back(name);
  throw LoadError{"scene", std::move(place), json::unknown("direction", written, known)};
}

/// Others may remove entities from a shared world, so now and then we forget where those were.
void sweep(SceneData& data) {
  if (data.placements.size() < 2 * data.placements_after_sweep + 64) return;
  const auto is_gone = [&](scene::Serial serial) { return data.store->find(serial) == nullptr; };
  const auto is_stale = [&](const auto& placement) { return is_gone(placement.first); };
  std::erase_if(data.placements, is_stale);
  std::erase_if(data.placed_near, is_stale);
  std::erase_if(data.placed_away, is_gone);
  data.placements_after_sweep = data.placements.size();
}

void set_placement(SceneData& data, scene::Serial serial, std::optional<At> at) {
  data.placements.erase(serial);
  data.placed_near.erase(serial);
  data.placed_away.erase(serial);
  if (!at) return;
  data.placements.emplace(serial, *at);
  if (scene::is_near(*at)) data.placed_near.emplace(serial, *at);
  if (*at == At::away) data.placed_away.insert(serial);
  sweep(data);
}

}  // namespace

Scene::Scene(Lexicon lexicon) : data_{std::make_unique<SceneData>()} {
  data_->store = std::make_shared<detail::Store>(std::move(lexicon));
}

Scene::Scene(World& world) : data_{std::make_unique<SceneData>()} {
  data_->store = Access::pointer(world);
  data_->shares_store = true;
}

Scene::Scene(const Scene& other) : data_{std::make_unique<SceneData>(*other.data_)} {
  if (!data_->shares_store) data_->store = std::make_shared<detail::Store>(*data_->store);
}

Scene& Scene::operator=(const Scene& other) { return *this = Scene{other}; }
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::add(Entity entity) {
  const scene::Record* old = data_->store->find(entity.id);
  std::optional<At> at = entity.at;
  const bool stays = !at && old != nullptr && old->entity.in == entity.in;
  if (!at && entity.in.empty()) at = At::here;
  entity.at = old != nullptr && old->entity.in == entity.in ? old->entity.at : std::nullopt;
  const scene::Record& record = data_->store->put(std::move(entity));
  if (!stays) set_placement(*data_, record.serial, at);
}

bool Scene::remove(std::string_view id) {
  const scene::Record* record = data_->store->find(id);
  if (record == nullptr) return false;
  if (record->holder == 0) {
    // With no holder to pass to, what it held stays just as known as it was.
    for (const scene::Serial serial : record->contents) {
      set_placement(*data_, serial, data_->position(*data_->store->find(serial)));
    }
  }
  set_placement(*data_, record->serial, std::nullopt);
  return data_->store->remove(id);
}

void Scene::move(std::string_view id, std::string_view holder) {
  data_->store->move(id, holder);
  place(id, std::nullopt);
}

void Scene::set_trait(std::string_view id, std::string_view trait, bool has) {
  data_->store->set_trait(id, trait, has);
}

const Entity* Scene::find(std::string_view id) const {
  const scene::Record* record = data_->store->find(id);
  return record != nullptr ? &record->entity : nullptr;
}

void Scene::place(std::string_view id, std::optional<At> at) {
  set_placement(*data_, record_for(*data_, id, "").serial, at);
}

At Scene::at(std::string_view id) const {
  const scene::Record* record = data_->store->find(id);
  return record != nullptr ? data_->position(*record) : At::hidden;
}

void Scene::set_self(std::string id) {
  record_for(*data_, id, "self");
  data_->self_id = std::move(id);
}

void Scene::set_exits(std::vector<Exit> exits) {
  // They are searched for each thing that might be a door.
  constexpr std::size_t most_exits = 256;
  if (exits.size() > most_exits)
    throw LoadError{"scene", "exits", fmt::format("past the limit of {} exits", most_exits)};
  std::vector<scene::KnownExit> known;
  for (Exit& exit : exits) {
    if (!exit.direction.empty()) {
      exit.direction =
          direction_named(*data_, exit.direction, fmt::format("exits[{}].direction", known.size()));
    } else if (exit.id.empty() || exit.words.empty()) {
      throw LoadError{"scene", fmt::format("exits[{}]", known.size()),
                      R"("direction" is missing; an exit without one needs an "id" and "words")"};
    }
    for (std::string& words : exit.words) words = text::without_controls(words);
    if (!exit.door.empty()) record_for(*data_, exit.door, fmt::format("exits[{}].door", known.size()));
    scene::Terms terms{exit.words, lexicon_of(*data_).vocabulary};
    known.push_back({std::move(exit), std::move(terms)});
  }
  data_->exits = std::move(known);
}

void Scene::set_places(std::vector<Place> places) {
  std::vector<scene::KnownPlace> known;
  for (Place& place : places) {
    if (!place.toward.empty()) {
      place.toward = direction_named(*data_, place.toward, fmt::format("places[{}].toward", known.size()));
    }
    place.label = text::without_controls(place.label);
    scene::Terms terms{{&place.label, 1}, lexicon_of(*data_).vocabulary};
    known.push_back({std::move(place), std::move(terms)});
  }
  data_->places = std::move(known);
}

void Scene::set_back(std::string_view direction) {
  data_->back = direction.empty() ? "" : direction_named(*data_, direction, "back");
}

void Scene::set_topics(std::vector<Topic> topics) { data_->topics = std::move(topics); }

const std::vector<Topic>& Scene::topics() const { return data_->topics; }

void Scene::set_sets(std::vector<std::string> sets) {
  for (std::string& set : sets) set = text::fold(set);
  data_->sets = std::move(sets);
}

void Scene::set_text(std::string_view text) {
  data_->prose.clear();
  for (text::Token& token : text::tokenize(text)) {
    if (token.kind != text::Token::Kind::word) continue;
    const std::string_view owner = english::owner_in(token.word);
    if (!owner.empty()) data_->prose.emplace(owner);
    data_->prose.insert(std::move(token.word));
  }
}

}  // namespace hearken
