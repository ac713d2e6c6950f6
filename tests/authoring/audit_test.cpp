#include "hearken/audit.hpp"

#include <catch2/catch.hpp>

#include "hearken/dialogue/script.hpp"
#include "hearken/hints/book.hpp"
#include "hearken/load_error.hpp"

namespace {

using hearken::Audit;
using hearken::Entity;
using Lines = std::vector<std::string>;

const Lines none;

const Audit& english() {
  static const Audit audit;
  return audit;
}

Lines told(const std::vector<Audit::Finding>& findings) {
  Lines lines;
  lines.reserve(findings.size());
  for (const Audit::Finding& each : findings)
    lines.push_back(each.code + ' ' + each.subject + ": " + each.cause);
  return lines;
}

Lines faults_of(const std::string& layer, const std::vector<Entity>& entities = {}) {
  return told(english().with_json(layer).check_lexicon(entities));
}

Lines faults_of_actions(const std::string& actions, const std::vector<Entity>& entities = {}) {
  return faults_of(R"({"actions": {)" + actions + "}}", entities);
}

Lines faults_of_message(const std::string& id, const std::string& text) {
  return faults_of(R"({"messages": {")" + id + R"(": ")" + text + R"("}})");
}

Lines faults_of_names(const std::vector<Entity>& entities, const std::vector<hearken::Exit>& exits = {}) {
  hearken::Scene scene{english().lexicon()};
  Lines ids;
  ids.reserve(entities.size());
  for (const Entity& entity : entities) {
    scene.add(entity);
    ids.push_back(entity.id);
  }
  scene.set_exits(exits);
  return told(english().check_names(scene, ids));
}

Lines facts_of(const Audit& audit, std::string_view name) {
  Lines lines;
  for (const Audit::Fact& fact : audit.look_up(name))
    lines.push_back(fact.source + (fact.removed ? " removes " : " ") + fact.kind + ' ' + fact.text);
  return lines;
}

}  // namespace

TEST_CASE("the English lexicon has no faults") { CHECK(told(english().check_lexicon()) == none); }

TEST_CASE("a line that another always beats is shadowed") {
  CHECK(faults_of_actions(R"("a": ["zap <noun>"], "b": ["zot|zap <noun>"])") ==
        Lines{R"(shadowed_line b: "zap <noun>" always goes to the action "a")"});
  CHECK(faults_of_actions(R"("a": ["zap"], "b": ["zap [<noun>]"])") ==
        Lines{R"(shadowed_line b: "zap" always goes to the action "a")"});
  CHECK(faults_of_actions(R"("a": ["zap <noun> at <second>", "zap <second> at <noun>"])") ==
        Lines{R"(shadowed_line a: "zap <second> at <noun>" always goes to another line of the action)"});

  const auto findings = english()
                            .with_json(R"({"actions": {"a": ["zot", {"line": "zap"}]}})", "one.json")
                            .with_json(R"({"actions": {"b": ["zap"]}})", "two.json")
                            .check_lexicon();
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].source == "one.json");
  CHECK(findings[0].place == "actions.a[1].line");
}

TEST_CASE("a line that can win is not shadowed") {
  const std::string actions = GENERATE(
      R"("a": ["zap <noun>"], "b": ["zap <noun:many>"])", R"("a": ["zap <noun>"], "b": ["zap <noun:known>"])",
      R"("a": ["zap <noun:person>"], "b": ["zap <noun>"])",
      R"("a": ["zap <noun:!open>"], "b": ["zap <noun>"])",
      R"("a": ["zap <noun:portable>"], "b": ["zap <noun>"])",
      R"("a": ["zap <way=x|y>"], "b": ["zap <way=x|q>"])",
      R"("a": ["zap <noun:inside,only> in <second:holder,only>"])",
      R"("a": {"set": "s", "grammar": ["zap"]}, "b": {"set": "t", "grammar": ["zap"]})",
      R"("boot": ["kick <noun:person>"])");
  CAPTURE(actions);
  CHECK(faults_of_actions(actions) == none);
}

TEST_CASE("what no input reaches is found") {
  CHECK(faults_of_actions(R"("a": ["wash then dry <noun>"])") ==
        Lines{R"(unreachable_line a: "wash then dry <noun>" is cut into several commands)"});
  CHECK(faults_of_actions(R"("a": ["zap <noun:open,!open,only>"])") ==
        Lines{R"(unreachable_line a: "zap <noun>" does not parse as typed)"});
  CHECK(faults_of(R"({"rewrites": [{"from": "boo", "to": "scaer ghost"}, {"from": "up top", "to": "u"}]})") ==
        Lines{R"(dead_rewrite scaer: no grammar line starts with "scaer")"});
  const Audit audit =
      english().with_json(R"({"actions": {"a": ["zap"]}})").with_json(R"({"remove": {"verbs": ["zap"]}})");
  CHECK(told(audit.check_lexicon()) == Lines{"unreachable_action a: all its verbs have been removed"});
}

TEST_CASE("a line that starts with an article is found") {
  CHECK(
      faults_of_actions(R"("end": ["[the] finale [please]"])") ==
      Lines{
          R"(article_as_verb the: this makes "the" a verb, so lists are cut in two before it; use a rewrite instead)"});
  CHECK(faults_of_actions(R"("end": ["an encore"])").size() == 1);
  CHECK(faults_of_actions(R"("end": ["sing the finale"])") == none);

  const Audit audit = english().with_json(R"({"synonyms": {"A": "attack"}})");
  CHECK(audit.check_lexicon().at(0).place == "synonyms.A");
  CHECK(audit.with_json(R"({"remove": {"verbs": ["a"]}})").check_lexicon().empty());
}

TEST_CASE("every list of a layer can be looked up") {
  const Audit audit = english().with_json(R"({
    "actions": {"zap": {"grammar": ["blast <noun>"], "costly": true, "answers": ["how charged"]}},
    "qualities": {"colour": ["octarine"]}, "other_names": ["zither|psaltery"], "short_forms": {"zp": "blast"}})",
                                          "own");
  CHECK(facts_of(audit, "zap") == Lines{"own action zap", "own flag costly", "own line blast <noun>"});
  CHECK(facts_of(audit, "how charged") == Lines{"own answered by zap"});
  CHECK(facts_of(audit, "octarine") == Lines{"own quality colour"});
  CHECK(facts_of(audit, "psaltery") == Lines{"own other names zither|psaltery"});
  CHECK(facts_of(audit, "zp") == Lines{"own short for blast"});
}

TEST_CASE("a cycle of fallbacks is reported once, and not for what leads into it") {
  CHECK(faults_of_actions(R"("examine": {"fallback": "touch"}, "read": {"fallback": "examine"})") ==
        Lines{"fallback_cycle examine: the fallbacks go round for ever: examine -> touch -> examine"});
  CHECK(faults_of_actions(R"("read": {"fallback": "read"})").size() == 1);
}

TEST_CASE("a flag or trait that only one side uses is found") {
  CHECK(faults_of_actions(R"("a": ["zap <noun:mnay>"])") ==
        Lines{R"(misspelt_flag mnay: "mnay" is read as a trait; did you mean "many"?)"});
  CHECK(faults_of_actions(R"("a": ["zap <noun:!many>"])").size() == 1);

  const std::string own = R"("a": ["zap <noun:cursed>"])";
  const auto thing = [](const char* trait) {
    return std::vector<Entity>{{.id = "x", .label = "x", .is = {trait}}};
  };
  CHECK(faults_of_actions(own) == none);
  CHECK(faults_of_actions(R"("a": ["zap <noun:!unlisted>"])", thing("fixed")) == none);
  CHECK(
      faults_of("{}", thing("unlistd")) ==
      Lines{
          R"(misspelt_trait x: the trait "unlistd" means nothing to the parser; did you mean "unlisted"?)"});
  CHECK(faults_of_actions(own, thing("Cursed")) == none);
  CHECK(faults_of_actions(own, thing("curssed")) ==
        Lines{R"(misspelt_flag cursed: "cursed" is read as a trait; did you mean "curssed"?)"});
  CHECK(faults_of_actions(own, thing("shiny")) ==
        Lines{R"(unused_trait cursed: "cursed" is read as a trait, and no entity or state has it)"});
  CHECK(faults_of(R"({"states": {"cursed": ["cursed"]}, "actions": {)" + own + "}}", thing("shiny")) == none);
  CHECK(
      faults_of("{}", thing("scenary")) ==
      Lines{R"(misspelt_trait x: the trait "scenary" means nothing to the parser; did you mean "scenery"?)"});
}

TEST_CASE("a message that the parser would never print, or would print wrongly, is found") {
  const auto [id, text, wanted] = GENERATE(table<std::string, std::string, std::string>({
      {"no_here", "x", R"(misspelt_message no_here: the parser never prints it: did you mean "not_here"?)"},
      {"Dismissed", "x", R"(did you mean "dismissed"?)"},
      {"missing.putin.second", "x", R"(unknown action "putin"; did you mean "put_in"?)"},
      {"missing.put_in.secnd", "x", R"(unknown slot "secnd"; did you mean "second"?)"},
      {"mising.take.noun", "x", R"(did you mean "missing.take.noun"?)"},
      {"missing.take", "x", R"(it needs a slot, as in "missing.take.noun")"},
      {"missing.take.noun", "{{noun}}", "{{noun}} is always empty"},
      {"not_here", "{{#nuon}}x{{/nuon}}", "{{nuon}} is always empty"},
      {"not_here", "No {noun}.", "write {{noun}}"},
      {"which", "Which?", "it lacks {{options}}"},
      {"not_here", " ", "missing_message not_here"},
      {"not_here", "{{! a comment }}{{ noun }} {{{example}}}", ""},
      {"understood", "", ""},
      {"missing.cat", "{{anything}}", ""},
      {"lamp.examine", "{{anything}}", ""},
  }));
  CAPTURE(id, text);
  const Lines faults = faults_of_message(id, text);
  REQUIRE(faults.size() == (wanted.empty() ? 0 : 1));
  if (!wanted.empty()) CHECK_THAT(faults[0], Catch::Contains(wanted));
}

TEST_CASE("things that no input tells apart are twins, unless they are copies") {
  const Entity west{.id = "west_door", .label = "door"};
  const Entity east{.id = "east_door", .label = "door"};
  CHECK(faults_of_names({west, east}) ==
        Lines{R"(twins east_door: no input tells it from "west_door", which "door" always means)"});
  CHECK(faults_of_names({west, {.id = "east_door", .label = "door", .at = hearken::At::hidden}}).size() == 1);
  CHECK(faults_of_names({west, east}, {{.direction = "west", .door = "west_door"},
                                       {.direction = "east", .door = "east_door"}}) == none);
  CHECK(faults_of_names({{.id = "coin1", .label = "coin"}, {.id = "coin2", .label = "coin"}}) == none);
  CHECK(faults_of_names({{.id = "a", .label = "door", .at = hearken::At::away},
                         {.id = "b", .label = "door", .at = hearken::At::away}}) == none);
}

TEST_CASE("a label must parse back") {
  CHECK(faults_of_names(
            {{.id = "a", .label = "lamp"}, {.id = "b", .label = "torch", .name = {"lamp"}, .priority = 1}}) ==
        Lines{R"(bad_label a: its label, "lamp", means "b")"});
  CHECK(faults_of_names({{.id = "a", .label = "Mr. Down"}, {.id = "b", .label = "bow and arrow"}}) == none);
}

TEST_CASE("a name one slip from a risky verb is found") {
  CHECK(
      faults_of_names({{.id = "a", .label = "suit of armour"}}) ==
      Lines{
          R"(risky_name a: "suit" is one slip from "quit", which typed alone is the risky command "quit")"});
  CHECK(faults_of_names({{.id = "a", .label = "boat"}, {.id = "b", .label = "hat"}}) == none);
}

TEST_CASE("each fact has the layer that added or removed it") {
  const Audit audit = english()
                          .with_json(R"({"actions": {"zap": {"grammar": ["zap|zot <noun>"], "set": "mage"}},
                                         "speech": {"classes": {"name_calling": ["zot"]}}})",
                                     "one")
                          .with_json(R"({"remove": {"verbs": ["zot"]}, "synonyms": {"blast": "zap"},
                                         "actions": {"zap": {"risky": true}}, "directions": {"aft": ["astern"]}})",
                                     "two");
  const std::string line = "zap|zot <noun> (in the set mage)";
  CHECK(facts_of(audit, "zap") == Lines{"one action zap", "one line " + line, "two flag risky"});
  CHECK(facts_of(audit, "Blast") == Lines{"two verb zap: " + line});
  CHECK(facts_of(audit, "zot") == Lines{"two removes verb zap: " + line, "one speech class name_calling"});
  CHECK(facts_of(audit, "astern") == Lines{"two direction aft"});
  CHECK(facts_of(audit, "get rid") ==
        Lines{"en/standard_actions.json verb drop: get rid of <noun:many,held>"});
  CHECK(facts_of(audit, "a_number") == Lines{"en/messages.json message a_number: a number"});
  CHECK(facts_of(audit, " ") == none);
  CHECK_THROWS_AS(audit.with_json(R"({"action": {}})"), hearken::LoadError);
}

TEST_CASE("the words of a lexicon are listed with their parts") {
  const Audit audit = english().with_json(R"({"actions": {"zap": ["zap <noun> anent <topic>"]},
      "directions": {"aft": ["astern"]}, "words": {"preposition": ["anent", "zap in"]}})");
  Lines parts;
  for (const Audit::Word& word : audit.words()) {
    if (word.text == "zap" || word.text == "anent" || word.text == "astern")
      parts.push_back(word.text + ", " + word.kind + ", " + word.meaning + (word.leads_text ? ", text" : ""));
  }
  CHECK(parts == Lines{"zap, verb, zap", "anent, grammar word, zap, text", "astern, direction, aft",
                       "anent, word class, preposition"});
  CHECK(Audit::is_english("lanterns"));
  CHECK_FALSE(Audit::is_english("lantren"));
}

TEST_CASE("a script and a book of hints may name their schema") {
  CHECK_NOTHROW(hearken::dialogue::Script::from_json(R"({"$schema": "any.json"})"));
  CHECK_NOTHROW(hearken::hints::Book::from_json(R"({"$schema": "any.json"})"));
}
