#include "protocol/preparation.hpp"

#include <algorithm>
#include <array>

#include "scene/scene_json.hpp"
#include "session/follow.hpp"
#include "session/state.hpp"

namespace hearken::protocol {
namespace {

using detail::Access;

std::size_t bytes_of(const Lexicon& lexicon) { return Access::data(lexicon).definitions.bytes; }

std::size_t bytes_of_aliases(const Settings& settings) {
  constexpr std::size_t entry_bytes = 128;
  std::size_t bytes = 0;
  for (const auto& [word, meaning] : settings.aliases) bytes += entry_bytes + word.size() + meaning.size();
  return bytes;
}

/// The host's topics, and then those of the script that it has not given itself.
std::vector<Topic> with_topics_of(const LoadedScript* script, std::vector<Topic> topics) {
  if (script == nullptr) return topics;
  text::WordSet given;
  for (const Topic& topic : topics) given.insert(topic.id);
  for (Topic& topic : script->script.topics()) {
    if (!given.contains(topic.id)) topics.push_back(std::move(topic));
  }
  return topics;
}

}  // namespace

Preparation::Preparation(House& house, Seat& seat, const Request& request, json::Budget& budget)
    : house_{house},
      seat_{seat},
      request_{request},
      budget_{budget},
      servers_layers_{house.layers},
      own_layers_{Access::data(seat.session).layers} {
  choose_realm();
  stack_layers();
  stock_shelf();
  read_settings();
  edit_scene();
  read_memory();
  story_ = read_story_request(request.node, shelf_, budget);
}

void Preparation::choose_realm() {
  realm_ = seat_.realm;
  if (const auto& name = request_.world) {
    const auto* known = text::lookup(house_.realms, *name);
    if (known == nullptr && !name->empty()) {
      budget_.spend(empty_tenant_bytes + 2 * name->size());
      new_realm_ = house_.new_realm(*name);
    }
    realm_ = known != nullptr ? known->get() : new_realm_.get();
  }
  if (realm_ != seat_.realm)
    new_scene_ = realm_ != nullptr ? Scene{realm_->world} : Scene{house_.layers.origin()};
  audience_ = request_.audience.value_or(realm_ != nullptr ? Audience::world : Audience::session);
  if (audience_ == Audience::world && realm_ == nullptr)
    request_.node.at("for").fail("the session is in no world");
}

void Preparation::stack_layers() {
  restack(servers_layers_, servers_layers_.base(), Audience::server);
  if (realm_ != nullptr)
    restack(realms_layers_.emplace(realm_->layers), servers_layers_.top(), Audience::world);
  restack(own_layers_, (realms_layers_ ? *realms_layers_ : servers_layers_).top(), Audience::session);
}

void Preparation::restack(scene::Layers& layers, const Lexicon& base, Audience audience) {
  const auto layer = audience == audience_ ? request_.node.find("layer") : std::nullopt;
  if (!layer && (layers.empty() || scene::is_same(base, layers.base()))) {
    layers.rebase(base);
    return;
  }
  // The lexicon beneath is copied. A session that is ending gives its copy back at once.
  const std::size_t copied = bytes_of(base) + bytes_of(layers.top()) - bytes_of(layers.base());
  const bool is_kept = layer || !request_.end || audience != Audience::session;
  if (is_kept) budget_.spend(copied + (layer ? 2 * json::bytes_of(*layer) : 0));
  layers.rebase(base);
  if (layer) layers.add(layer->dump(), "layer", house_.options.limits);
  const std::size_t bytes = bytes_of(layers.top());
  if (is_kept) budget_.spend(bytes - std::min(bytes, copied));
  house_.ledger.watch(Access::pointer(layers.top()), bytes);
}

void Preparation::stock_shelf() {
  given_ = read_shelf(request_.node, budget_, house_.ledger);
  const auto take = [&](const Shelf& held, Audience audience) {
    shelf_.take(held);
    if (audience == audience_) shelf_.take(given_);
  };
  take(house_.shelf, Audience::server);
  if (realm_ != nullptr) take(realm_->shelf, Audience::world);
  take(seat_.shelf, Audience::session);
  if (request_.spell && !shelf_.speller)
    request_.node.at("spell").fail(R"(this needs a "dictionary", and the session has none)");
}

void Preparation::read_settings() {
  if (const auto node = request_.node.find("settings"))
    settings_ = protocol::read_settings(*node, seat_.session.settings(), house_.options.settings.limits);
  const auto aliases = request_.node.find("aliases");
  if (!aliases) return;
  Settings& settings = settings_ ? *settings_ : settings_.emplace(seat_.session.settings());
  for (const auto& [word, meaning] : aliases->members())
    set_alias(settings, word, meaning.is_null() ? "" : meaning.string());
  const std::size_t bytes = bytes_of_aliases(settings);
  budget_.spend(bytes - std::min(bytes, seat_.alias_bytes));
}

void Preparation::edit_scene() {
  const json::Node& node = request_.node;
  scene::Edit& edit = edit_.emplace(Access::data(scene()), scenes_lexicon(), budget_);
  if (const auto whole = node.find("scene")) scene::read_scene(edit, *whole, request_.unchanged);
  scene::read_changes(edit, node);
  const auto existing = [&](const json::Node& id) {
    if (edit.find(id.string()) == nullptr) id.fail(scene::no_such_entity(id.string()));
    return id.string();
  };
  for (const json::Node& id : node.items("mention")) mentioned_.push_back(existing(id));
  if (const auto id = node.find("talk_to")) partner_ = id->string().empty() ? "" : existing(*id);
}

void Preparation::read_memory() {
  // A word among the options becomes a whole command.
  constexpr std::size_t option_bytes = 1024;
  if (request_.ask) memory_bytes_ = request_.ask->options.size() * option_bytes;
  for (const char* key : {"state", "ask", "mention"}) {
    if (const auto node = request_.node.find(key)) memory_bytes_ += 2 * json::bytes_of(*node);
  }
  budget_.spend(memory_bytes_ - std::min(memory_bytes_, seat_.memory_bytes));
  // To check it. It is read for good once the scene has had its changes.
  if (const auto state = request_.node.find("state")) memory_ = read_state(*state);
}

session::Memory Preparation::read_state(const json::Node& state) const {
  return session::read_state(state, Access::data(own_layers_.top()),
                             scene::View{Access::data(new_scene_ ? *new_scene_ : seat_.scene)});
}

void Preparation::commit(Tidings& tidings) {
  commit_realm();
  commit_scene();
  commit_memory();
  if (!seat_.story && (shelf_.script || shelf_.book || story_.facts || story_.journal || story_.hearing))
    seat_.story = std::make_unique<Story>();
  if (Story* story = seat_.story.get()) {
    story->use(shelf_);
    if (request_.reset || (partner_ && partner_->empty())) story->end_conversation();
    story->prepare(story_, seat_.scene, tidings);
  }
}

void Preparation::commit_realm() {
  if (new_realm_) house_.realms.emplace(realm_->name, std::move(new_realm_));
  house_.move(seat_, realm_);
  house_.layers = servers_layers_;
  if (realms_layers_) realm_->layers = *realms_layers_;
  Access::data(seat_.session).layers = own_layers_;
  if (audience_ == Audience::server) house_.shelf.take(given_);
  if (audience_ == Audience::world) realm_->shelf.take(given_);
  if (audience_ == Audience::session) seat_.shelf.take(given_);
}

void Preparation::commit_scene() {
  scene::Edit& edit = edit_.value();
  const bool has_new_topics = new_scene_ || edit.sets_topics();
  edit.apply();
  if (new_scene_) seat_.scene = *std::exchange(new_scene_, std::nullopt);
  Access::data(seat_.scene).store->grow_lexicon(scenes_lexicon());
  note_entities();
  add_topics(has_new_topics);
}

void Preparation::note_entities() {
  const auto is_given = [&](const char* key) { return request_.node.find(key).has_value(); };
  if (request_.skim.entities.empty() || request_.end ||
      std::ranges::any_of(std::array{"put", "traits", "in", "remove"}, is_given))
    return;
  if (!seat_.recall) seat_.recall = std::make_unique<Recall>();
  seat_.recall->remember(request_.skim, request_.node.at("scene"), seat_.scene);
}

void Preparation::add_topics(bool has_new_topics) {
  if (has_new_topics) {
    seat_.hosts_topics = seat_.scene.topics().size();
    seat_.topics_script.reset();
  }
  if (seat_.topics_script == shelf_.script) return;
  std::vector<Topic> topics = seat_.scene.topics();
  topics.resize(seat_.hosts_topics);
  seat_.scene.set_topics(with_topics_of(shelf_.script.get(), std::move(topics)));
  seat_.topics_script = shelf_.script;
}

void Preparation::commit_memory() {
  Session& session = seat_.session;
  if (settings_) {
    session.settings() = *std::move(settings_);
    seat_.alias_bytes = bytes_of_aliases(session.settings());
  }
  if (request_.reset || memory_) {
    session.reset();
    seat_.memory_bytes = 0;
  }
  session::follow(Access::data(session), seat_.scene);
  if (memory_) {
    try {
      memory_ = read_state(request_.node.at("state"));
    } catch (const LoadError&) {
      // It is too late to refuse a question that only the new scene shows to be at fault.
      memory_->question.reset();
      memory_->chain.reset();
    }
    Access::data(session).memory = *std::move(memory_);
  }
  seat_.memory_bytes = std::max(seat_.memory_bytes, memory_bytes_);
  if (!mentioned_.empty()) session.mention(mentioned_, seat_.scene);
  if (partner_) session.start_conversation(*partner_);
}

}  // namespace hearken::protocol
