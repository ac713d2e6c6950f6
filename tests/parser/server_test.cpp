#include "parser/player.hpp"

namespace hearken::tests {
namespace {

using Catch::Contains;

struct Host {
  Host() {
    send(R"("scene": {"entities": [{"id": "lamp", "label": "lamp"}, {"id": "brass", "label": "brass key"},
                                   {"id": "iron", "label": "iron key"}]})");
  }
  std::string send(const std::string& members) { return server.answer('{' + members + '}'); }

  Server server{Lexicon::english(), {.max_sessions = 3}};
};

TEST_CASE_METHOD(Host, "the server can trace an input") {
  Trace trace;
  server.answer(R"({"input": "taek lamp"})", &trace);
  REQUIRE(trace.steps.size() == 2);
  CHECK(trace.steps.back().stage == Stage::spelling);
}

TEST_CASE_METHOD(Host, "the server echoes an id of any type, even to a bad request") {
  CHECK(
      send(R"("id": 7, "input": "x lamp")") ==
      R"({"id":7,"kind":"command","action":"examine","verb":"x","noun":["lamp"],"understood":"examine the lamp"})");
  CHECK(send(R"("id": {"turn": ["a"]})") == R"({"id":{"turn":["a"]},"kind":"none"})");
  CHECK_THAT(send(R"("id": "b", "input": 1)"), Catch::StartsWith(R"({"id":"b","kind":"bad_request")"));
}

TEST_CASE_METHOD(Host, "a scene may be given again in a shared world") {
  for (const std::string session : {"a", "a", "b"}) {
    CHECK_THAT(
        send(R"("session": ")" + session +
             R"(", "world": "w", "scene": {"entities": [{"id": "oar", "label": "oar"}]}, "input": "x oar")"),
        Contains("examine the oar"));
  }
}

TEST_CASE_METHOD(Host, "a thing that is put again in the same holder stays where it was") {
  send(
      R"("put": [{"id": "box", "label": "box", "is": ["closed"]}, {"id": "gem", "label": "gem", "in": "box"}], "at": {"gem": "held"})");
  CHECK_THAT(send(R"("put": [{"id": "gem", "label": "ruby", "in": "box"}], "input": "x ruby")"),
             Contains("examine the ruby"));
}

TEST_CASE_METHOD(Host, "an empty list of options is no yes-or-no question") {
  CHECK_THAT(send(R"("ask": {"prompt": "Sell which?", "options": []})"),
             Contains("ask.options: there must be at least one"));
}

TEST_CASE("no setting lets nesting use up the stack") {
  Server server{Lexicon::english(), {.limits = {.depth = 1'000'000}}};
  CHECK_THAT(server.answer(R"({"id": )" + std::string(100'000, '[') + std::string(100'000, ']') + '}'),
             Contains("limit of 1024"));
}

TEST_CASE_METHOD(Host, "sessions are apart, and last until they end") {
  send(R"("input": "x lamp")");
  CHECK_THAT(send(R"("session": "b", "input": "x lamp")"), Contains("unknown_noun"));
  CHECK_THAT(send(R"("session": "b", "input": "take it")"), Contains("no_referent"));
  CHECK_THAT(send(R"("input": "take it")"), Contains("take the lamp"));
  CHECK_THAT(send(R"("reset": true, "input": "take it")"), Contains("no_referent"));
  CHECK_THAT(send(R"("mention": ["iron"], "input": "take it")"), Contains("take the iron key"));

  send(R"("session": "c")");
  CHECK_THAT(send(R"("session": "d")"), Contains("the limit of 3 sessions is reached"));
  send(R"("end": true)");
  CHECK_THAT(send(R"("input": "x lamp")"), Contains("unknown_noun"));
  send(R"("session": "c", "end": true)");
  CHECK(send(R"("session": "d")") == R"({"kind":"none"})");
}

TEST_CASE_METHOD(Host, "sessions in a world share its things, but not where they are") {
  send(R"("world": "mud", "put": [{"id": "orb", "label": "orb"}])");
  CHECK_THAT(send(R"("session": "b", "world": "mud", "input": "x orb")"), Contains("unknown_noun"));
  CHECK_THAT(send(R"("session": "b", "at": {"orb": "away"}, "input": "x orb")"), Contains("not_here"));
  send(R"("session": "b", "put": [{"id": "orb", "label": "glass globe"}])");
  CHECK_THAT(send(R"("input": "x globe")"), Contains("examine the glass globe"));
  CHECK_THAT(send(R"("session": "c", "world": "moo", "at": {"orb": "here"})"), Contains("bad_request"));
  send(R"("session": "b", "remove": ["orb"])");
  CHECK_THAT(send(R"("input": "x globe")"), Contains("unknown_noun"));
}

TEST_CASE_METHOD(Host, "a bad request changes nothing") {
  const std::string world = GENERATE("", "mud");
  const std::string change = GENERATE(
      R"("reset": true)", R"("end": true)", R"("remove": ["lamp"])", R"("at": {"lamp": "away"})",
      R"("settings": {"take_first": true})", R"("world": "other")", R"("state": {})",
      R"("mention": ["brass"])",
      R"("put": [{"id": "lamp", "label": "torch", "at": "away"}, {"id": "orb", "label": "orb"}])",
      R"("put": [{"id": "lamp", "label": "lamp", "in": "orb"}, {"id": "orb", "label": "orb", "is": ["closed"]}])",
      R"("scene": {"entities": [{"id": "lamp", "label": "orb"}]})");
  INFO(world << ' ' << change);
  send(R"("world": ")" + world +
       R"(", "put": [{"id": "lamp", "label": "lamp"}, {"id": "brass", "label": "brass key"},
                                             {"id": "iron", "label": "iron key"}], "input": "x lamp")");
  const auto survey = [&] {
    return send(R"("save": true)") + send(R"("input": "take key")") + send(R"("input": "take all")") +
           send(R"("input": "x orb")") + send(R"("input": "x lamp")");
  };
  survey();
  const std::string before = survey();
  CHECK_THAT(send(change + R"(, "talk_to": "ghost")"), Contains("bad_request"));
  CHECK(survey() == before);
}

TEST_CASE_METHOD(Host, "a state that one session saved goes on in another") {
  const std::string reply = send(R"("input": "take key then x lamp", "save": true)");
  const std::size_t begin = reply.find(R"("state":{"version":2)");
  REQUIRE(begin != std::string::npos);
  Host other;
  CHECK_THAT(other.send(reply.substr(begin, reply.size() - begin - 1) + R"(, "input": "2")"),
             Contains(R"("understood":"take the iron key","more":true)"));
  CHECK_THAT(other.send(R"("at": {"lamp": "away"}, "next": true)"), Contains("not_here"));
  CHECK(other.send(R"("next": true)") == R"({"kind":"none"})");
}

TEST_CASE_METHOD(Host, "the server completes, asks, and keeps a session's settings") {
  CHECK(send(R"("complete": "take br")") == R"({"kind":"none","completions":{"begin":5,"words":["brass"]}})");
  CHECK_THAT(send(R"("ask": {"prompt": "Tea?", "options": ["green", {"label": "none", "action": "wait"}]})"),
             Contains("Tea? (1) green or (2) none"));
  CHECK(send(R"("input": "2")") == R"({"kind":"command","action":"wait"})");
  send(R"("settings": {"take_first": true, "without": ["spelling"]})");
  CHECK_THAT(send(R"("reset": true, "input": "take key")"), Contains(R"("kind":"command")"));
  CHECK_THAT(send(R"("input": "taek lamp")"), Contains("unknown_verb"));
}

}  // namespace
}  // namespace hearken::tests
