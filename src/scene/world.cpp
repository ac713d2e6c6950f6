#include "hearken/world.hpp"

#include "scene/store.hpp"

namespace hearken {

World::World(Lexicon lexicon) : data_{std::make_shared<detail::Store>(std::move(lexicon))} {}

void World::put(Entity entity) { data_->put(std::move(entity)); }

void World::move(std::string_view id, std::string_view holder) { data_->move(id, holder); }

void World::set_trait(std::string_view id, std::string_view trait, bool has) {
  data_->set_trait(id, trait, has);
}

bool World::remove(std::string_view id) { return data_->remove(id); }

const Entity* World::find(std::string_view id) const {
  const scene::Record* record = data_->find(id);
  return record != nullptr ? &record->entity : nullptr;
}

std::vector<const Entity*> World::entities() const { return data_->entities(); }

void World::add_layer(std::string_view json, std::string_view source, JsonLimits limits) {
  data_->grow_lexicon(lexicon().with_json(json, source, limits));
}

Lexicon World::lexicon() const { return data_->lexicon(); }

}  // namespace hearken
