#include "hearken/server.hpp"

#include <fmt/format.h>

#include "hearken/load_error.hpp"
#include "hearken/session.hpp"
#include "json/document.hpp"
#include "protocol/request.hpp"
#include "protocol/result_json.hpp"
#include "protocol/undo.hpp"
#include "scene/scene_json.hpp"
#include "session/state.hpp"

namespace hearken {
namespace {

using detail::Access;
using protocol::Reply;
using protocol::Request;

/// The parts of a request that cannot be taken back, so that they are all checked before any is applied.
struct Changes {
  std::vector<std::string> removed;
  std::vector<std::pair<std::string, std::optional<At>>> moved;
  std::vector<std::string> mentioned;
  std::optional<std::string> partner;
};

Changes checked_changes(const Request& request, const Scene& scene) {
  Changes changes;
  text::WordSet removed;
  const auto existing = [&](const std::string& id, const json::Node& place) {
    if (scene.find(id) == nullptr || removed.contains(id))
      place.fail(fmt::format(R"(no entity has the id "{}")", id));
    return id;
  };
  for (const json::Node& id : request.remove) {
    if (id.string() == scene::default_self) id.fail("every scene has this entity");
    removed.insert(changes.removed.emplace_back(existing(id.string(), id)));
  }
  for (const auto& [id, at] : request.at) {
    std::optional<At> position = at.is_null() ? std::nullopt : std::optional{scene::read_position(at)};
    changes.moved.emplace_back(existing(id, at), position);
  }
  for (const json::Node& id : request.mention) changes.mentioned.push_back(existing(id.string(), id));
  if (const auto& id = request.talk_to)
    changes.partner = id->string().empty() ? "" : existing(id->string(), *id);
  return changes;
}

Reply take_turn(const Request& request, Session& session, const Scene& scene, Trace* trace) {
  Reply reply;
  reply.result.talking_to = session.talking_to();
  if (request.input) reply.result = session.parse(*request.input, scene, trace);
  if (request.next) reply.result = session.next(scene, trace);
  if (const auto& ask = request.ask)
    reply.result =
        ask->options.empty() ? session.confirm(ask->prompt) : session.ask(ask->prompt, ask->options);
  if (request.complete) reply.completions = session.complete(*request.complete, scene);
  if (request.save) reply.state = session.save();
  return reply;
}

}  // namespace

class Server::Sessions {
 public:
  Sessions(Lexicon lexicon, ServerOptions options)
      : lexicon_{std::move(lexicon)}, options_{std::move(options)} {}

  std::string answer(std::string_view line, Trace* trace) {
    std::string id;
    try {
      const json::Document document{line, "request", options_.limits, json::Comments::refused};
      if (const auto given = document.root().find("id")) id = given->dump();
      Reply reply = carry_out(protocol::read_request(document.root()), trace);
      reply.id = id;
      return protocol::reply_json(reply);
    } catch (const LoadError& error) {
      return protocol::bad_request_json(id, error.what());
    }
  }

 private:
  struct Player {
    Session session;
    Scene scene;
    std::string world;
  };

  void check_room(std::size_t count, const char* what) const {
    if (count < options_.max_sessions) return;
    throw LoadError{"request", what,
                    fmt::format("the limit of {} {}s is reached", options_.max_sessions, what)};
  }

  Reply carry_out(const Request& request, Trace* trace) {
    Player* known = text::lookup(players_, request.session);
    if (known == nullptr && !request.end) check_room(players_.size(), "session");
    std::optional<Player> newcomer;
    Player& player =
        known != nullptr
            ? *known
            : newcomer.emplace(Player{Session{lexicon_, options_.settings}, Scene{lexicon_}, {}});

    prepare(request, player);
    Reply reply = take_turn(request, player.session, player.scene, trace);
    if (request.end) {
      players_.erase(request.session);
    } else if (newcomer) {
      players_.emplace(request.session, *std::move(newcomer));
    }
    return reply;
  }

  /// Applies all that comes before the input, or none of it.
  void prepare(const Request& request, Player& player) {
    Settings settings = request.settings
                            ? protocol::read_settings(*request.settings, player.session.settings())
                            : player.session.settings();
    for (const auto& [word, meaning] : request.aliases)
      protocol::set_alias(settings, word, meaning.is_null() ? "" : meaning.string());
    const std::string world_name = request.world.value_or(player.world);
    const World* known_world = text::lookup(worlds_, world_name);
    std::optional<World> world = known_world != nullptr ? std::optional{*known_world} : std::nullopt;
    if (!world && !world_name.empty()) {
      check_room(worlds_.size(), "world");
      world.emplace(lexicon_);
    }
    std::optional<Scene> replacement;
    if (request.scene || world_name != player.world) replacement = world ? Scene{*world} : Scene{lexicon_};
    const Changes changes = edit_scene(request, replacement ? *replacement : player.scene, world.has_value());

    if (world) worlds_.emplace(world_name, *world);
    if (replacement) player.scene = *std::move(replacement);
    player.world = world_name;
    player.session.settings() = settings;
    if (request.reset) player.session.reset();
    for (const std::string& id : changes.removed) player.scene.remove(id);
    for (const auto& [id, at] : changes.moved) player.scene.place(id, at);
    if (request.state) Access::data(player.session).memory = read_state(*request.state, player.scene);
    if (!changes.mentioned.empty()) player.session.mention(changes.mentioned, player.scene);
    if (changes.partner) player.session.start_conversation(*changes.partner);
  }

  Changes edit_scene(const Request& request, Scene& scene, bool is_shared) const {
    protocol::Undo undo;
    try {
      if (request.scene) {
        if (const auto entities = request.scene->find("entities"); entities && is_shared)
          undo.note(scene, *entities);
        scene::read_scene(scene, *request.scene);
      }
      if (request.put) {
        undo.note(scene, *request.put);
        scene::add_entities(scene, *request.put);
      }
      // Only to check it: it is read for good once the scene has had all its changes.
      if (request.state) read_state(*request.state, scene);
      return checked_changes(request, scene);
    } catch (const LoadError&) {
      undo.roll_back(scene);
      throw;
    }
  }

  session::Memory read_state(const json::Node& state, const Scene& scene) const {
    return session::read_state(state, Access::data(lexicon_), scene::View{Access::data(scene)});
  }

  Lexicon lexicon_;
  ServerOptions options_;
  text::WordMap<Player> players_;
  text::WordMap<World> worlds_;
};

Server::Server(Lexicon lexicon, ServerOptions options)
    : sessions_{std::make_unique<Sessions>(std::move(lexicon), std::move(options))} {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

std::string Server::answer(std::string_view request, Trace* trace) {
  return sessions_->answer(request, trace);
}

}  // namespace hearken
