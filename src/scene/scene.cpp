#include "hearken/scene.hpp"

#include "hearken/load_error.hpp"
#include "json/document.hpp"
#include "lexicon/lexicon_data.hpp"
#include "scene/edit.hpp"
#include "scene/scene_json.hpp"
#include "scene/view.hpp"

namespace hearken {
namespace {

using detail::Access;
using detail::SceneData;
using detail::Store;
using scene::Edit;

template <typename Changes>
void change(SceneData& data, Changes changes) {
  json::Budget unlimited;
  Edit edit{data, data.store->lexicon(), unlimited};
  changes(edit);
  edit.apply();
}

}  // namespace

Scene::Scene(Lexicon lexicon)
    : data_{std::make_unique<SceneData>(std::make_shared<Store>(std::move(lexicon)), false)} {}

Scene::Scene(World& world) : data_{std::make_unique<SceneData>(Access::pointer(world), true)} {}

Scene::Scene(const Scene& other)
    : data_{std::make_unique<SceneData>(
          other.data_->shares_store ? other.data_->store : std::make_shared<Store>(*other.data_->store),
          other.data_->shares_store, static_cast<const scene::Outlook&>(*other.data_))} {}

Scene& Scene::operator=(const Scene& other) { return *this = Scene{other}; }
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

Scene Scene::from_json(Lexicon lexicon, std::string_view json, std::string_view source, JsonLimits limits) {
  Scene loaded{std::move(lexicon)};
  loaded.set_json(json, source, limits);
  return loaded;
}

Scene Scene::from_file(Lexicon lexicon, const std::filesystem::path& file, JsonLimits limits) {
  Scene loaded{std::move(lexicon)};
  change(*loaded.data_,
         [&](Edit& edit) { scene::read_scene(edit, json::Document::from_file(file, limits).root()); });
  return loaded;
}

void Scene::set_json(std::string_view json, std::string_view source, JsonLimits limits) {
  change(*data_, [&](Edit& edit) { scene::read_scene(edit, json::Document{json, source, limits}.root()); });
}

void Scene::set_entities(std::vector<Entity> entities) {
  change(*data_, [&](Edit& edit) {
    edit.forget_entities();
    std::vector<std::string> held;
    for (Entity& entity : entities) {
      if (edit.touches(entity.id)) scene::refuse(entity, "id", "an earlier entity has this id");
      if (!entity.in.empty()) held.push_back(entity.id);
      edit.put(std::move(entity));
    }
    for (const std::string& id : held) edit.check_holder(id);
  });
}

void Scene::add(Entity entity) {
  change(*data_, [&](Edit& edit) {
    const std::string id = entity.id;
    edit.put(std::move(entity));
    edit.check_holder(id);
  });
}

bool Scene::remove(std::string_view id) {
  const scene::Record* record = data_->store->find(id);
  const scene::Serial serial = record != nullptr ? record->serial : 0;
  if (!data_->store->remove(id)) return false;
  data_->place(serial, std::nullopt);
  return true;
}

void Scene::move(std::string_view id, std::string_view holder) {
  change(*data_, [&](Edit& edit) {
    edit.move(id, holder);
    edit.check_holder(id);
  });
}

void Scene::set_trait(std::string_view id, std::string_view trait, bool has) {
  data_->store->set_trait(id, trait, has);
}

const Entity* Scene::find(std::string_view id) const {
  const scene::Record* record = data_->store->find(id);
  return record != nullptr ? &record->entity : nullptr;
}

std::vector<const Entity*> Scene::entities() const { return data_->store->entities(); }

std::vector<const Entity*> Scene::in_scope() const {
  const scene::View view{*data_};
  std::vector<const Entity*> found;
  for (const scene::Thing& thing : view.near()) {
    if (scene::in_scope(thing.at)) found.push_back(&thing.record->entity);
  }
  return found;
}

void Scene::place(std::string_view id, std::optional<At> at) {
  const scene::Record* record = data_->store->find(id);
  if (record == nullptr) throw LoadError{"scene", "", scene::no_such_entity(id)};
  data_->place(record->serial, at);
}

At Scene::at(std::string_view id) const {
  const scene::Record* record = data_->store->find(id);
  return record != nullptr ? data_->position(*record) : At::hidden;
}

void Scene::set_self(std::string id) {
  change(*data_, [&](Edit& edit) { edit.set_self(std::move(id)); });
}

const std::string& Scene::self() const { return data_->self().entity.id; }

void Scene::set_exits(std::vector<Exit> exits) {
  change(*data_, [&](Edit& edit) { edit.set_exits(std::move(exits)); });
}

std::vector<Exit> Scene::exits() const {
  std::vector<Exit> all;
  if (!data_->exits) return all;
  for (const scene::KnownExit& known : *data_->exits) all.push_back(known.exit);
  return all;
}

void Scene::set_places(std::vector<Place> places) {
  change(*data_, [&](Edit& edit) { edit.set_places(std::move(places)); });
}

std::vector<Place> Scene::places() const {
  std::vector<Place> all;
  all.reserve(data_->places.size());
  for (const scene::KnownPlace& known : data_->places) all.push_back(known.place);
  return all;
}

void Scene::set_back(std::string_view direction) {
  change(*data_, [&](Edit& edit) { edit.set_back(direction); });
}

const std::string& Scene::back() const { return data_->back; }

void Scene::set_topics(std::vector<Topic> topics) {
  change(*data_, [&](Edit& edit) { edit.set_topics(std::move(topics)); });
}

const std::vector<Topic>& Scene::topics() const { return data_->topics.list(); }

void Scene::set_sets(std::vector<std::string> sets) {
  change(*data_, [&](Edit& edit) { edit.set_sets(std::move(sets)); });
}

const std::vector<std::string>& Scene::sets() const { return data_->sets; }

void Scene::set_text(std::string_view text) {
  change(*data_, [&](Edit& edit) { edit.set_text(text); });
}

const std::string& Scene::text() const { return data_->text; }

void Scene::add_layer(std::string_view json, std::string_view source, JsonLimits limits) {
  data_->store->grow_lexicon(lexicon().with_json(json, source, limits));
}

Lexicon Scene::lexicon() const { return data_->store->lexicon(); }

}  // namespace hearken
