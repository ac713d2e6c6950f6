#include "rules/mud.hpp"

#include <algorithm>
#include <sstream>

#include "hearken/printable.hpp"

namespace mud {
namespace {

constexpr int most_login_attempts = 5;
/// So that one line cannot take many players' share of time.
constexpr int most_commands_in_a_line = 8;

const Content& shared_content() {
  static const Content content = load_content(dialogue_host(nullptr, nullptr));
  return content;
}

}  // namespace

Mud::Mud(GameOptions options) : options_{std::move(options)}, realm_{shared_content(), options_.seed} {
  for (const auto group : {admin_actions, fighting_actions, moving_actions, status_actions, talking_actions})
    actions_.merge(group());
  actions_["give"] = give;
  actions_["buy"] = buy;
  restock(realm_, Restock::at_once);
}

void Mud::connect(Link& link) {
  guests_[&link] = {};
  link.send({Type::system, realm_.text("login.banner")});
  link.send({Type::prompt, realm_.text("login.prompt")});
}

void Mud::hear(Link& link, std::string_view typed) {
  const auto found = guests_.find(&link);
  if (found == guests_.end()) return;
  Guest& guest = found->second;
  // The only way in for a player's words, so no control character gets any further.
  const std::string line = hearken::printable(typed);
  if (guest.player != nullptr) {
    play(*guest.player, line);
  } else {
    log_in(link, guest, line);
  }

  const Player* player = guest.player;
  const char* prompt = player == nullptr                      ? "login.prompt"
                       : player->session.talking_to().empty() ? "prompt"
                                                              : "prompt.talking";
  if (player == nullptr || !player->leaving) link.send({Type::prompt, realm_.text(prompt)});

  // Nobody is removed while a command runs, so an action's players stay valid.
  std::vector<Link*> gone;
  for (const auto& [each, other] : guests_) {
    if (other.player != nullptr ? other.player->leaving : other.attempts >= most_login_attempts)
      gone.push_back(each);
  }
  for (Link* each : gone) {
    disconnect(*each);
    each->close();
  }
}

void Mud::disconnect(Link& link) {
  const auto guest = guests_.extract(&link);
  Player* player = guest ? guest.mapped().player : nullptr;
  if (player == nullptr) return;
  realm_.narrate(*player, Type::info, "logout");
  const std::string id = player->id();
  realm_.things.destroy(id);
  realm_.players.erase(id);
}

void Mud::tick() {
  fight_round(realm_);
  upkeep(realm_);
}

bool Mud::is_playing(Link& link) const {
  const auto found = guests_.find(&link);
  return found != guests_.end() && found->second.player != nullptr;
}

void Mud::log_in(Link& link, Guest& guest, const std::string& line) {
  std::string word;
  std::string key;
  std::istringstream words{line};
  std::getline(words >> word >> std::ws, key);
  const std::string name = as_name(word);
  const bool admin = !key.empty() && key == options_.admin_key;
  // A wrong key is answered as any two words are, so nothing shows that there is one.
  const std::string fault = key.empty() || admin ? fault_in_name(realm_, name) : "name.form";
  if (fault.empty()) {
    guest.player = &admit(link, name, admin);
  } else {
    ++guest.attempts;
    link.send({Type::error, realm_.text(fault, {{"name", name}})});
  }
}

Player& Mud::admit(Link& link, const std::string& name, bool admin) {
  const auto& [atlas, life, script] = realm_.content;
  const hearken::Settings habits{
      .take_first = true,
      .count_from = options_.count_from,
      .limits = {
          .line_bytes = longest_line, .command_words = longest_line / 4, .speech_words = longest_line / 4}};
  auto made = std::make_unique<Player>(Player{link, hearken::Session{atlas.lexicon, habits},
                                              hearken::Scene{realm_.things.entities()},
                                              hearken::dialogue::Player{script}});
  Player& player = *made;
  player.name = name;
  player.admin = admin;
  player.language = life.language;
  player.self.id = realm_.things.make_body(name, life.start, player.scene);
  player.scene.set_self(player.id());
  player.scene.set_topics(script.topics());
  // For any other scene these grammar lines do not exist, so they are never matched, guessed or suggested.
  if (admin) player.scene.set_sets({"admin"});
  realm_.players[player.id()] = std::move(made);
  realm_.things.make("gold", player.id(), life.starting_gold);

  realm_.tell(player, Type::system, "login.welcome", {{"name", name}});
  enter_room(realm_, player, life.start);
  realm_.narrate(player, Type::info, "login");
  start_tutorial(realm_, player);
  return player;
}

void Mud::play(Player& player, const std::string& line) {
  // To the parser an empty line means WAIT. In a MUD it asks for the prompt.
  if (line.find_first_not_of(' ') == std::string::npos) return;
  player.refused = false;
  hearken::Result result = player.session.parse(line, player.scene);
  for (int done = 1;; ++done) {
    act(player, result);
    if (!result.more || player.refused || player.leaving) return;
    if (done == most_commands_in_a_line)
      return realm_.refuse(player, "chain.long", {{"most", std::to_string(done)}});
    result = player.session.next(player.scene);
  }
}

void Mud::act(Player& player, const hearken::Result& result) {
  if (result.message)
    send(player, {result.error() != nullptr ? Type::error : Type::system, result.message->text});
  const Command* command = result.command();
  if (const hearken::Speech* speech = result.speech()) {
    if (speech->to == player.room) return realm_.refuse(player, "room.as_noun");
    speak(realm_, player, *speech);
  }
  if (!converse(realm_, player, result) && command != nullptr) perform(player, *command);
  if (command == nullptr || player.refused) return;

  using Deed = hearken::dialogue::Deed;
  record(realm_, player, {Deed::Kind::other, command->action});
  for (const std::string& id : command->noun)
    record(realm_, player, {Deed::Kind::other, command->action + ' ' + world::kind_of(id)});
}

void Mud::perform(Player& player, const Command& command) {
  if (!command.actor.empty() && command.actor != player.id())
    return realm_.refuse(player, "order", {{"target", realm_.the(command.actor)}});
  // A room is an entity to the parser, but no thing to the world model.
  if (std::ranges::count(command.noun, player.room) + std::ranges::count(command.second, player.room) > 0) {
    if (world::Act{command.action}.is({"examine", "search", "look_in"})) return show_room(realm_, player);
    return realm_.refuse(player, "room.as_noun");
  }
  const auto& socials = realm_.content.life.socials;
  if (const auto action = actions_.find(command.action); action != actions_.end()) {
    action->second(realm_, player, command);
  } else if (const auto social = socials.find(command.action); social != socials.end()) {
    gesture(realm_, player, command, social->second);
  } else {
    handle(realm_, player, command);
  }
}

}  // namespace mud
