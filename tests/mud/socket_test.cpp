#include "mud/client.hpp"

namespace mud {
namespace {

using Catch::Contains;
using Catch::EndsWith;
using namespace std::chrono_literals;

/// Several clients on one server, and a bystander who does nothing.
struct Party : Hosted {
  /// All send the line before any reads a reply.
  static void all(const std::vector<Client*>& clients, const std::string& line, const std::string& expected) {
    CAPTURE(line);
    for (Client* each : clients) each->write(line + "\r\n");
    for (Client* each : clients) REQUIRE_THAT(each->reply(), Contains(expected));
  }
  void finish_fights() {
    const auto is_fighting = [](const auto& entry) { return !entry.second->foe.empty(); };
    for (int round = 0; round < 200 && std::ranges::any_of(mud.realm().players, is_fighting); ++round)
      mud.tick();
  }
  void ticks(int count) {
    while (count-- > 0) mud.tick();
  }
  std::size_t kings() const { return mud.realm().things.of_kind("king", "vault").size(); }

  void play_tutorial() {
    all(three, "north", "room: Guildhall");
    all(three, "talk to rennet", "A volunteer!");
    all(three, "s. e. look in crate", "a cheese knife");
    all(three, "get knife", "Get a knife (1/1)");
    for (const char* news : {"Kill dairy rats (1/2)", "REST to heal"}) {
      ada("kill 1.rat");
      bob("kill 2.rat");
      cyd("kill 3.rat");
      finish_fights();
      all(three, "", news);
      ticks(10);
    }
    all(three, "rest", "two rat tails");
    ticks(10);
    all(three, "stand. w. buy onion. n", "room: Guildhall");
    all(three, "talk to rennet", "Quest complete: Apprentice.");
    all(three, "score", "experience 40/100, gold 13");
  }

  Client ada{*this, "Ada"};
  Client bob{*this, "Bob"};
  Client cyd{*this, "Cyd"};
  Client dee{*this, "Dee"};
  std::vector<Client*> three{&ada, &bob, &cyd};
};

TEST_CASE_METHOD(Party, "several clients play the quests side by side, and nothing leaks between them") {
  // Pronouns, questions and AGAIN.
  ada("x notice");
  bob("x bell");
  CHECK_THAT(ada("x it"), Contains("WANTED"));
  CHECK_THAT(bob("again"), Contains("inspectors"));
  CHECK_THAT(cyd("x it"), Contains("error: I'm not sure what"));
  CHECK_THAT(ada("give 1 gold"), Contains("Who do you want"));
  CHECK_THAT(bob("2"), Contains("error: "));
  ada("cancel");

  play_tutorial();

  // One quest giver, with an offer open to two of the three who are talking to her.
  CHECK(kings() == 0);
  all({&ada, &bob}, "any work?", "Will you be one?");
  CHECK_THAT(cyd("yes"), !Contains("New quest"));
  CHECK_THAT(bob("no"), Contains("Sensible."));
  CHECK_THAT(ada("yes please"), Contains("New quest: Regicide") && Contains("a cellar key"));
  CHECK(kings() == 1);
  CHECK_THAT(bob("quests"), !Contains("Regicide"));
  CHECK_THAT(bob("open north.door"), Contains("you have no key"));
  all({&bob, &cyd}, "what about the king?", "Will you be one?");
  all({&bob, &cyd}, "yes", "New quest: Regicide");
  CHECK(kings() == 1);
  CHECK(cyd.prompt == ">> ");

  // Only Ada learns Goblin.
  CHECK_THAT(ada("west"), Contains("primer"));
  ada("read primer. east");
  all(three, "north", "room: Cheese Cellar");
  all(three, "east. talk to skrit", "New quest: In a Pickle");
  all(three, "give onion to skrit", "You receive a cheese wire.");
  const std::string secret = "The rats keep their gold under the old helmets in the gallery.";
  CHECK_THAT(ada("treasure"), Contains(secret));
  CHECK_THAT(bob("treasure"), Contains("says in Goblin") && !Contains(secret));
  all(three, "west. north", "room: Gnawed Gallery");
  CHECK_THAT(ada("search helmets"), Contains("12 gold"));

  // Cyd only watches, so the king comes back for her.
  all(three, "north", "Rat King");
  all({&ada, &bob}, "kill king", "You attack the Rat King!");
  finish_fights();
  all({&ada, &bob}, "quests", "Tell Mother Rennet.");
  CHECK_THAT(cyd("quests"), Contains("Kill the Rat King (0/1)"));
  CHECK(kings() == 0);
  ticks(12);
  all({&cyd, &ada, &bob}, "rest", "You sit down");
  ticks(12);
  all({&cyd, &ada}, "stand. kill king", "You attack the Rat King!");
  bob("stand");
  finish_fights();
  all(three, "s. s. s. talk to rennet", "Quest complete: Regicide.");
  ticks(20);
  CHECK(kings() == 0);

  CHECK_THAT(ada("score"), Contains("experience 340/400, gold 115"));
  all({&bob, &cyd}, "score", "experience 260/400, gold 83");
  CHECK_THAT(bob.transcript, Contains("Arise, Bob") && !Contains("Arise, Ada") && !Contains("Arise, Cyd"));
  CHECK_THAT(dee("quests"), EndsWith("Talk to Mother Rennet (0/1)\n"));
  CHECK_THAT(dee("score"), Contains("experience 0/25, gold 5\nStanding with the Guild: 5"));
  CHECK_THAT(dee.transcript,
             !Contains("Rennet says") && !Contains("You receive") && !Contains("Quest updated"));
  CHECK(dee.prompt == "> ");
}

TEST_CASE_METHOD(Hosted, "no control character of one player's reaches another's terminal") {
  Client ada{*this, "Ada sesame"};
  Client bob{*this};
  bob.write("Bob\noutput plain\n");
  bob.bytes_through("Output is now plain.");
  std::string nasty = "<\x1B[2J\xC2\x9B\x9B\xE2\x80\xAE\xFF\xFF\xFD\x01";
  for (char control = 0; control < ' '; ++control) {
    if (control != '\n' && control != '\r') nasty += control;
  }
  for (const char* verb : {"say ", "shout ", "whisper bob ", "emote ", "announce "}) {
    ada(verb + nasty + "end>");
    const std::string seen = bob.bytes_through("end>");
    CHECK(std::ranges::all_of(
        seen, [](char each) { return (each >= ' ' && each <= '~') || each == '\r' || each == '\n'; }));
  }
  Client cyd{*this};
  cyd.write("Cy\x1B[2Jd\n");
  CHECK_THAT(cyd.bytes_through("A to Z."), !Contains("\x1B[2J"));
}

TEST_CASE_METHOD(Hosted, "telnet options are refused, and never taken for text") {
  Client ada{*this};
  CHECK_THAT(ada.bytes_through("What is your name? "), !Contains("\xFF"));
  ada.write(
      "\xFF\xFD\x03\xFF\xFB\x18\xFF\xFA\x1F\x01\x50\x01\x18\xFF\xF0"
      "Ada\r\n");
  CHECK_THAT(ada.bytes_through("> "),
             Contains("\xFF\xFC\x03\xFF\xFE\x18") && Contains("\x1B[35mWelcome, Ada."));
}

TEST_CASE_METHOD(Hosted, "a piped script gets all its replies, whether it quits or just ends") {
  const std::string last = GENERATE("", "quit\nlook\n");
  Client ada{*this};
  ada.write("Ada\nnorth\nscore\n" + last);
  ada.stop_writing();
  CHECK_THAT(ada.bytes_until_closed(),
             Contains("Guildhall") && Contains("Ada, level 1") && Contains("Goodbye."));
  CHECK(mud.realm().players.empty());
}

TEST_CASE_METHOD(Hosted, "a client that vanishes in a fight leaves nothing behind") {
  Client ada{*this, "Ada"};
  const std::size_t things = mud.realm().things.state().size();
  Client{*this, "Bob"}("east. get knife. kill rat");
  run_until([&] { return mud.realm().players.size() == 1; });
  mud.tick();
  CHECK(mud.realm().things.state().size() == things);
  CHECK_THAT(Client(*this, "Bob")("i"), Contains("You are carrying 5 gold."));
}

TEST_CASE("a client that does not read is dropped, and the others lose nothing") {
  ServerOptions options = Hosted::unhurried();
  options.backlog_bytes = 16384;
  Hosted host{options};
  Client ada{host, "Ada"};
  Client bob{host, "Bob"};
  const Client slow{host, "Sloth"};
  const std::string filler(450, 'z');
  for (int said = 0; host.mud.realm().players.size() == 3; ++said) {
    REQUIRE(said < 2000);
    const std::string words = std::to_string(said) + ' ' + filler;
    REQUIRE_THAT(ada("emote " + words), Contains(words));
    REQUIRE_THAT(bob(""), Contains(words));
  }
  CHECK_THAT(ada("who"), Contains("Playing (2)"));
}

TEST_CASE_METHOD(Hosted, "a line that trickles in or never ends holds nobody up") {
  Client ada{*this, "Ada"};
  Client bob{*this, "Bob"};
  for (const char each : std::string{"score"}) {
    bob.write({&each, 1});
    CHECK_THAT(ada("i"), Contains("5 gold"));
  }
  CHECK_THAT(bob(""), Contains("Bob, level 1"));
  bob.write("say " + std::string(std::size_t{1} << 20U, 'a'));
  CHECK(ada("").empty());
  CHECK_THAT(bob(""), Contains("error: ") && Contains("512 bytes"));
  CHECK(ada("").empty());
}

TEST_CASE("a flood waits in its own socket") {
  ServerOptions options = Hosted::unhurried();
  options.line_interval = 1h;
  options.burst = 20;
  Hosted host{options};
  Client ada{host, "Ada"};
  Client flood{host, "Noah"};
  std::string lines;
  for (int i = 0; i < 10000; ++i) lines += "emote drips\n";
  // The server stops reading, so the kernel's buffers fill.
  for (int offers = 0; flood.offer(lines) > 0; ++offers) {
    REQUIRE(offers < 1000);
    host.server.run_for(1ms);
  }
  flood.bytes_through("drips");
  host.server.run_for(50ms);
  const std::string seen = ada("score");
  CHECK_THAT(seen, Contains("Noah drips") && Contains("Ada, level 1"));
  CHECK(std::ranges::count(seen, '*') <= options.burst);
}

TEST_CASE("lines past a burst are delayed, and none is lost") {
  ServerOptions options = Hosted::unhurried();
  options.line_interval = 1ms;
  options.burst = 2;
  Hosted host{options};
  Client ada{host, "Ada"};
  for (int i = 0; i < 100; ++i) ada.write("emote counts " + std::to_string(i) + '\n');
  for (int i = 0; i < 100; ++i) REQUIRE_THAT(ada.reply(), EndsWith("counts " + std::to_string(i) + '\n'));
}

TEST_CASE("a silent client is dropped, before a name or after") {
  const bool named = GENERATE(false, true);
  ServerOptions options = Hosted::unhurried();
  (named ? options.idle_timeout : options.login_timeout) = 20ms;
  Hosted host{options};
  Client quiet{host};
  if (named) quiet.write("Ada\n");
  CHECK_THAT(quiet.bytes_until_closed(), Contains("quiet for too long"));
  CHECK(host.mud.realm().players.empty());
}

TEST_CASE("a full server says so, and a busy port is an error") {
  ServerOptions options = Hosted::unhurried();
  options.most_clients = 1;
  Hosted host{options};
  Client ada{host, "Ada"};
  CHECK_THAT(Client{host}.bytes_until_closed(), Contains("full"));
  CHECK_THAT(ada("who"), Contains("Playing (1)"));
  options.port = host.server.port();
  CHECK_THROWS_WITH(Hosted{options}, Contains("cannot listen on 127.0.0.1"));
}

}  // namespace
}  // namespace mud
