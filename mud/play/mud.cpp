#include "play/mud.hpp"

#include "hearken/printable.hpp"
#include "play/vitals.hpp"

namespace mud {
namespace {

/// Some fights never end, as between two who cannot hurt each other.
constexpr Tick most_ticks_without_link = 200;

struct NoLink final : Link {
  void send(const Message& /*message*/) override {}
  void set_prompt(const std::string& /*text*/) override {}
  void set_style(Style /*style*/) override {}
  void run(Errand /*errand*/) override {}
  void close() override {}
};

}  // namespace

Content load_game(const std::vector<std::filesystem::path>& folders) {
  return load_content(folders, dialogue_host(nullptr, nullptr));
}

Mud::Mud(const Content& content, Dice& dice, GameOptions options)
    : options_{std::move(options)}, realm_{content, dice, options_.store}, actions_{all_actions(content)} {
  restock(realm_);
  commit();
}

void Mud::connect(Link& link) {
  const Seat& seat = seats_[&link] = {.link = &link};
  tell(seat, Type::system, "login.banner");
  link.send(prompt_for(seat));
}

void Mud::hear(Link& link, std::string_view typed) {
  const auto found = seats_.find(&link);
  if (found == seats_.end() || found->second.awaiting == Awaiting::errand) return;
  Seat& seat = found->second;
  if (seat.awaiting == Awaiting::name) {
    take_name(seat, hearken::printable(typed));
  } else if (seat.awaiting == Awaiting::command) {
    take_command(seat, typed);
  } else {
    // As after REGISTER, the blanks around a password are no part of it.
    std::string password = split_first_word("password " + std::string{typed}).second;
    seat.awaiting == Awaiting::password ? take_password(seat, std::move(password))
                                        : take_new_password(seat, password);
  }
  finish(seat);
}

void Mud::take_command(Seat& seat, std::string_view typed) {
  const auto [first, rest] = split_first_word(typed);
  const std::string word = in_small_letters(first);
  // A password never reaches the parser, which might quote it back, or keep it for AGAIN.
  if (word == "register") return begin_registering(seat, rest);
  if (resembles_register(word)) return tell(seat, Type::error, "register.slip");
  // The only way in for a player's words, so no control character gets any further.
  if (seat.player != nullptr) return play_line(realm_, actions_, *seat.player, hearken::printable(typed));
  if (word == "restart") return embody(seat, std::nullopt);
  seat.closing = word == "quit";
  tell(seat, Type::system, seat.closing ? "logout" : "death.choice");
}

/// Ends the reply to a line, unless an errand is to do so.
void Mud::finish(Seat& seat) {
  if (!is_leaving(seat) && seat.awaiting != Awaiting::errand) seat.link->send(prompt_for(seat));
  settle();
}

Message Mud::prompt_for(const Seat& seat) const {
  switch (seat.awaiting) {
    case Awaiting::name:
      return {Type::prompt, realm_.text("prompt.name")};
    case Awaiting::password:
      return {Type::prompt, realm_.text("prompt.password"), true};
    case Awaiting::new_password:
      return {Type::prompt, realm_.text("prompt.new_password"), true};
    case Awaiting::confirmation:
      return {Type::prompt, realm_.text("prompt.confirmation"), true};
    default:
      if (seat.player == nullptr) return {Type::prompt, realm_.text("prompt.dead")};
      return {Type::prompt, realm_.text("prompt", Vitals{realm_, *seat.player}.arguments())};
  }
}

void Mud::disconnect(Link& link) {
  auto entry = seats_.extract(&link);
  if (!entry) return;
  Seat& seat = entry.mapped();
  if (!is_held_by_fight(seat)) return remove_player(seat);
  seat.stand_in = std::make_unique<NoLink>();
  entry.key() = seat.link = seat.player->link = seat.stand_in.get();
  seat.stays_until = realm_.things.now() + most_ticks_without_link;
  realm_.narrate(*seat.player->body, Type::info, "link.lost");
  seats_.insert(std::move(entry));
}

/// A guest who goes is gone for good, and so escapes nothing.
bool Mud::is_held_by_fight(const Seat& seat) const {
  return seat.player != nullptr && seat.player->registered && realm_.foe_of(*seat.player->body) != nullptr;
}

bool Mud::is_leaving(const Seat& seat) const {
  if (seat.closing || (seat.player != nullptr && seat.player->leaving)) return true;
  return seat.stand_in && (!is_held_by_fight(seat) || seat.stays_until <= realm_.things.now());
}

void Mud::tick() {
  upkeep(realm_);
  std::erase_if(guesses_, [&](const auto& entry) {
    return entry.second.next + std::chrono::hours{1} < options_.now();
  });
  settle();
}

bool Mud::has_entered(Link& link) const {
  const auto found = seats_.find(&link);
  return found != seats_.end() && found->second.entered;
}

/// Everything of theirs has been committed by now, so this writes nothing.
void Mud::remove_player(Seat& seat) {
  Player* player = std::exchange(seat.player, nullptr);
  if (player == nullptr) return;
  break_ties(realm_, *player);
  if (!player->dead) realm_.narrate(*player->body, Type::info, "logout");
  realm_.things.unload(*player->body);
  realm_.players.erase(seat.name);
}

/// Nobody is removed while a command or a round runs, so an action's players stay valid.
void Mud::settle() {
  commit();
  std::vector<Link*> gone;
  for (auto& [link, seat] : seats_) {
    if (seat.player != nullptr && seat.player->dead) {
      remove_player(seat);
      tell(seat, Type::system, seat.registered ? "death.kept" : "death");
      tell(seat, Type::system, "death.choice");
      if (seat.awaiting == Awaiting::command) link->set_prompt(prompt_for(seat).text);
    }
    if (is_leaving(seat)) gone.push_back(link);
  }
  for (Link* link : gone) {
    const auto entry = seats_.extract(link);
    remove_player(entry.mapped());
    link->close();
  }
}

void Mud::collect(Seat& seat, Changes& changes) {
  Player& player = *seat.player;
  const bool sheet_edited = player.sheet.take_edited();
  const bool talk_edited = player.talk.take_edited();
  const bool hurt = std::exchange(seat.shown_wounds, player.body->wounds) != player.body->wounds;
  if ((sheet_edited || hurt) && seat.awaiting == Awaiting::command)
    seat.link->set_prompt(prompt_for(seat).text);
  if (!player.registered) return;

  SavedCharacter& saved = seat.saved;
  bool differs = saved.id != player.id() || player.dead;
  if (differs || (sheet_edited && saved.sheet != *player.sheet)) {
    saved = {player.id(), player.name, player.dead, *player.sheet, std::move(saved.dialogue)};
    differs = true;
  }
  if (differs || talk_edited) {
    const std::string before = std::exchange(saved.dialogue, player.talk->save());
    differs = differs || before != saved.dialogue;
  }
  if (differs) changes.characters.push_back(saved);
  if (!player.dead) return;
  // The body's row goes in the transaction that marks the character dead.
  player.registered = false;
  realm_.things.touch_all(*player.body);
}

void Mud::commit() {
  Changes changes{.accounts = std::exchange(new_accounts_, {})};
  for (auto& [link, seat] : seats_) {
    if (seat.player != nullptr) collect(seat, changes);
  }
  if (realm_.spawners.take_edited()) changes.spawners = *realm_.spawners;
  realm_.things.collect(changes);
  if (options_.store != nullptr && !changes.empty()) options_.store->commit(changes);
}

}  // namespace mud
