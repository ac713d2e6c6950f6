#include <future>

#include "mud/client.hpp"

namespace mud {
namespace {

using namespace std::chrono_literals;

/// A party of two, and a bystander who does nothing. Only typed lines and ticks move the game.
struct Party : Hosted {
  /// Both send the line before either reads a reply.
  void both(const std::string& line, const std::string& expected) {
    CAPTURE(line);
    for (Client* each : {&ada, &bob}) each->write(line + "\r\n");
    for (Client* each : {&ada, &bob}) REQUIRE_THAT(each->reply(), Contains(expected));
  }
  void fight(const std::string& foe) {
    REQUIRE_THAT(ada("kill " + foe), Contains("You attack"));
    REQUIRE_THAT(bob("assist"), Contains("You attack"));
    finish_fights();
  }
  void recover() {
    both("rest", "You sit down");
    ticks(15);
    both("stand", "You stand up");
  }

  void play_tutorial() {
    ada("north");
    both("talk to rennet", "A volunteer!");
    ada("s. w");
    both("get knife. wield knife", "Wield a weapon (1/1)");
    for (Client* each : {&ada, &bob}) {
      fight("dummy");
      REQUIRE_THAT((*each)("get head from corpse"), Contains("You take the turnip head."));
    }
    ada("e. n");
    both("talk to rennet", "Quest complete: Apprentice.");
  }

  void play_ratting() {
    both("ask rennet about work", "Will you?");
    both("yes", "New quest: Ratting");
    ada("s. e");
    both("wear ring", "You put on the rind ring.");
    for (Client* each : {&ada, &bob, &ada, &bob}) {
      fight("rat");
      REQUIRE_THAT((*each)("loot"), Contains("rat tail"));
    }
    ada("west");
    both("buy onion", "You buy a pickled onion");
    ada("north");
    both("buy lid. wear lid", "in your off hand");
    both("talk to rennet", "Quest complete: Ratting.");
  }

  Client ada{*this, "Ada"};
  Client bob{*this, "Bob"};
  Client dee{*this, "Dee"};
};

TEST_CASE_METHOD(Party, "a party of two finishes the quests, and nothing leaks to a bystander") {
  dice.faces.clear();
  ada("class fighter");
  bob("class priest. follow ada");
  ada("group bob");
  play_tutorial();
  play_ratting();

  CHECK(things_of("king", "vault").empty());
  both("ask rennet about the king", "Will you be one?");
  both("yes please", "New quest: Regicide");
  CHECK(things_of("king", "vault").size() == 1);

  // Only Ada reads the primer.
  ada("west");
  ada("read primer. east. open n. north. east");
  both("talk to skrit", "New quest: In a Pickle");
  both("give onion to skrit", "Quest complete: In a Pickle.");
  const std::string secret = "The rats keep their gold under the old helmets in the gallery.";
  CHECK_THAT(ada("ask skrit about treasure"), Contains(secret));
  CHECK_THAT(bob("ask skrit about treasure"), Contains("says in Goblin") && !Contains(secret));
  ada("west");
  both("wield wire", "You wield the cheese wire.");
  recover();
  ada("north");
  CHECK_THAT(ada("search helmets"), Contains("12 gold"));
  ada("north");
  bob("chant healing");
  fight("king");
  CHECK_THAT(bob("loot"), Contains("wax crown"));
  ada("s. s. s");
  both("talk to rennet", "Quest complete: Regicide.");
  both("score", "level 3");

  CHECK_THAT(bob.transcript, Contains("Arise, Bob") && !Contains("Arise, Ada"));
  CHECK_THAT(dee("quests"), EndsWith("Talk to Mother Rennet (0/1)\n"));
  CHECK_THAT(dee("score"), Contains("Experience 0/75, gold 5") && Contains("the Guild 5"));
  CHECK_THAT(dee.transcript,
             !Contains("Rennet says") && !Contains("You receive") && !Contains("Quest updated"));
}

TEST_CASE_METHOD(Party, "pronouns, questions and AGAIN are each player's own") {
  ada("x notice");
  bob("x bell");
  CHECK_THAT(ada("x it"), Contains("WANTED"));
  CHECK_THAT(bob("again"), Contains("inspectors"));
  CHECK_THAT(dee("x it"), Contains("error: "));
  CHECK_THAT(ada("give 1 gold"), Contains("Who do you want"));
  CHECK_THAT(bob("2"), Contains("error: "));
}

TEST_CASE("a password is hidden from the screen, and hashed while the game goes on") {
  Database database{":memory:"};
  std::promise<void> may_finish;
  const auto hash = [wait = may_finish.get_future().share()](const std::string& password) {
    wait.wait_for(1min);
    return password;
  };
  Hosted host{Hosted::unhurried(), {.store = &database, .passwords = {hash, std::equal_to<std::string>{}}}};
  Client ada{host, "Ada"};
  Client bob{host};
  bob.write("Bob\r\nregister curds&whey\r\nemote waits\r\n");
  bob.bytes_through("Welcome, Bob.");
  for (int i = 0; i < 10; ++i) CHECK_THAT(ada("who"), Contains("Playing (2)") && !Contains("waits"));
  may_finish.set_value();
  CHECK_THAT(bob.bytes_through("Bob waits"), Contains("Bob is registered"));

  Client again{host};
  again.write("Bob\r\n");
  CHECK_THAT(again.bytes_through("Password: \xFF\xF9"), Contains("\xFF\xFB\x01"));
  again.write(
      "\xFF\xFD\x01"
      "curds&whey\r\n");
  CHECK_THAT(again.bytes_through("Welcome back"), StartsWith("\xFF\xFC\x01") && !Contains("curds"));
  CHECK_THAT(bob.bytes_until_closed(), Contains("somewhere else"));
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

TEST_CASE_METHOD(Hosted, "telnet options are refused and never taken for text, and Go Ahead ends a prompt") {
  Client ada{*this};
  CHECK_THAT(ada.bytes_through("What is your name? "), !Contains("\xFF"));
  ada.write(
      "\xFF\xFD\x03\xFF\xFB\x18\xFF\xFA\x1F\x01\x50\x01\x18\xFF\xF0"
      "Ada\r\n");
  CHECK_THAT(ada.bytes_through("> \xFF\xF9"),
             Contains("\xFF\xFC\x03\xFF\xFE\x18") && Contains("\x1B[35mWelcome, Ada."));
}

TEST_CASE_METHOD(Hosted, "Go Ahead is for a client that ends lines as telnet does, and is waiting") {
  Client telnet{*this};
  telnet.write("Ada\r\n");
  CHECK_THAT(telnet.bytes_through("\xFF\xF9"), EndsWith("en > \xFF\xF9"));
  const std::string script = GENERATE("Bob\n", "Bob\r\noutput json\r\n");
  Client other{*this};
  other.write(script);
  other.stop_writing();
  CHECK_THAT(other.bytes_until_closed(), Contains("en > ") && !Contains("\xFF"));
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
  const std::size_t things = realm().things.all().size();
  Client{*this, "Bob"}("buy pie. east. kill rat");
  run_until([&] { return mud.realm().players.size() == 1; });
  mud.tick();
  CHECK(realm().things.all().size() == things);
  CHECK_THAT(Client(*this, "Bob")("i"), Contains("5 gold") && !Contains("pie"));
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
