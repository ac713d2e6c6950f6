#include "hearken/load_error.hpp"
#include "play/mud.hpp"

namespace mud {
namespace {

constexpr int most_login_failures = 5;
constexpr std::size_t shortest_password = 6;
constexpr std::size_t longest_password = 128;
/// Each guess at one account doubles the wait before the next, up to this.
constexpr int most_doublings = 4;
constexpr std::chrono::seconds longest_wait{30};

}  // namespace

void Mud::tell(const Seat& seat, Type type, std::string_view message, Arguments arguments) const {
  arguments.emplace("name", seat.name);
  seat.link->send({type, realm_.text(message, std::move(arguments))});
}

Mud::Seat* Mud::seat_called(const std::string& name) {
  for (auto& [link, seat] : seats_) {
    if (seat.entered && seat.name == name) return &seat;
  }
  return nullptr;
}

void Mud::send_errand(Seat& seat, Errand errand, std::function<void(Seat&)> then) {
  seat.awaiting = Awaiting::errand;
  errand.then = [this, link = seat.link, then = std::move(then)] {
    const auto found = seats_.find(link);
    if (found == seats_.end()) return;
    found->second.awaiting = Awaiting::command;
    then(found->second);
    finish(found->second);
  };
  seat.link->run(std::move(errand));
}

void Mud::take_name(Seat& seat, const std::string& line) {
  const auto [word, key] = split_first_word(line);
  seat.name = as_name(word);
  seat.admin = !key.empty() && key == options_.admin_key;
  // A wrong key is answered as any two words are, so nothing shows that there is one.
  const bool is_one_word = key.empty() || seat.admin;
  if (is_one_word && options_.store != nullptr && options_.store->password_hash(seat.name)) {
    seat.awaiting = Awaiting::password;
    return;
  }
  const std::string fault = !is_one_word                        ? "name.form"
                            : seat_called(seat.name) != nullptr ? "name.taken"
                                                                : fault_in_name(realm_.content, seat.name);
  if (fault.empty()) return enter(seat);
  seat.closing = ++seat.failures >= most_login_failures;
  tell(seat, Type::error, fault);
}

void Mud::take_password(Seat& seat, std::string password) {
  using std::chrono::milliseconds;
  if (password.empty()) {
    seat.awaiting = Awaiting::name;
    return;
  }
  // A guess is booked as wrong before it is checked, so that many links together guess no faster than one.
  const Time now = options_.now();
  Guesses& guesses = guesses_[seat.name];
  const Time turn = std::max(now, guesses.next);
  if (turn - now > longest_wait) {
    seat.closing = true;
    return tell(seat, Type::error, "password.later");
  }
  guesses.next = turn + std::chrono::seconds{1 << guesses.count};
  guesses.count = std::min(guesses.count + 1, most_doublings);

  const auto is_right = std::make_shared<bool>(false);
  auto work = [is_right, matches = options_.passwords.matches,
               hash = *options_.store->password_hash(seat.name),
               guess = std::move(password)] { *is_right = matches(hash, guess); };
  send_errand(seat, {std::chrono::ceil<milliseconds>(turn - now), std::move(work)},
              [this, is_right](Seat& waiting) {
                if (*is_right) {
                  guesses_.erase(waiting.name);
                  waiting.registered = true;
                  return enter(waiting);
                }
                waiting.awaiting = Awaiting::password;
                waiting.closing = ++waiting.failures >= most_login_failures;
                tell(waiting, Type::error, "password.wrong");
              });
}

void Mud::begin_registering(Seat& seat, const std::string& password) {
  if (options_.store == nullptr) return tell(seat, Type::error, "register.off");
  if (seat.registered) return tell(seat, Type::error, "register.already");
  if (password.empty()) {
    seat.awaiting = Awaiting::new_password;
    return;
  }
  seat.awaiting = Awaiting::confirmation;
  seat.new_password = password;
  take_new_password(seat, password);
}

void Mud::take_new_password(Seat& seat, const std::string& password) {
  const bool is_first = std::exchange(seat.awaiting, Awaiting::command) == Awaiting::new_password;
  const std::string earlier = std::exchange(seat.new_password, {});
  if (!is_first && password != earlier) return tell(seat, Type::error, "register.differs");
  if (password.size() < shortest_password || password.size() > longest_password) {
    return tell(seat, Type::error, "register.length",
                {{"least", std::to_string(shortest_password)}, {"most", std::to_string(longest_password)}});
  }
  if (is_first) {
    seat.awaiting = Awaiting::confirmation;
    seat.new_password = password;
    return;
  }
  const auto hash = std::make_shared<std::string>();
  auto work = [hash, make = options_.passwords.hash, password] { *hash = make(password); };
  send_errand(seat, {.work = std::move(work)}, [this, hash](Seat& waiting) {
    if (hash->empty()) return tell(waiting, Type::error, "register.failed");
    new_accounts_[waiting.name] = *hash;
    waiting.registered = true;
    tell(waiting, Type::system, "register.done");
    if (waiting.player == nullptr) return;
    waiting.player->registered = true;
    realm_.things.touch_all(*waiting.player->body);
  });
}

void Mud::enter(Seat& seat) {
  Seat* former = seat_called(seat.name);
  seat.awaiting = Awaiting::command;
  seat.entered = true;
  if (former != nullptr) take_over(seat, *former);
  if (seat.player != nullptr) return;
  try {
    const auto saved = seat.registered ? options_.store->living_character(seat.name) : std::nullopt;
    if (seat.registered && !saved) tell(seat, Type::system, "death.earlier");
    embody(seat, saved);
  } catch (const hearken::LoadError& error) {
    // One damaged row must not stop the game for everyone, nor be saved over.
    tell(seat, Type::error, "login.damaged", {{"cause", error.what()}});
    seat.closing = true;
  }
}

void Mud::take_over(Seat& seat, Seat& former) {
  tell(former, Type::system, "login.displaced");
  former.entered = false;
  former.closing = true;
  seat.saved = std::move(former.saved);
  seat.player = std::exchange(former.player, nullptr);
  if (seat.player == nullptr) return;
  Player& player = *seat.player;
  player.link = seat.link;
  player.admin = seat.admin;
  player.scene.set_sets(seat.admin ? std::vector<std::string>{"admin"} : std::vector<std::string>{});
  player.session.reset();
  player.last_line.clear();
  tell(seat, Type::system, "login.resumed");
  show_room(realm_, player);
}

void Mud::embody(Seat& seat, const std::optional<SavedCharacter>& saved) {
  const Content& content = realm_.content;
  hearken::dialogue::Player talk{content.script};
  if (saved) talk.restore(saved->dialogue);
  Character sheet = saved ? saved->sheet : new_character(content.rules);
  if (talk.skill(sheet.language) == 0) sheet.language = content.start.language;
  hearken::Settings habits = hearken::Settings::mud();
  habits.count_from = options_.count_from;
  habits.limits = {
      .line_bytes = longest_line, .command_words = longest_line / 4, .speech_words = longest_line / 4};
  habits.aliases = {sheet.aliases.begin(), sheet.aliases.end()};

  auto& made = realm_.players[seat.name] = std::make_unique<Player>(
      Player{seat.link, seat.name, hearken::Session{content.lexicon, habits},
             hearken::Scene{realm_.things.entities()}, Tracked{std::move(talk)}, Tracked{std::move(sheet)}});
  Player& player = *(seat.player = made.get());
  player.admin = seat.admin;
  player.registered = seat.registered;
  saved ? realm_.things.load_body(player, saved->id) : realm_.things.make_body(player, content.start.room);
  player.host = dialogue_host(&realm_, &player);
  player.scene.set_self(player.id());
  player.scene.set_topics(content.script.topics());
  // For any other scene these grammar lines do not exist, so they are never matched, guessed or suggested.
  if (seat.admin) player.scene.set_sets({"admin"});

  tell(seat, Type::system, saved ? "login.back" : "login.welcome", {{"guest", flag(!seat.registered)}});
  enter_room(realm_, player, std::string{player.room()});
  realm_.narrate(*player.body, Type::info, "login");
  learn_skills(realm_, player);
  if (!saved) start_quest(realm_, player, content.start.quest);
}

}  // namespace mud
