"""Dialogue, quests, languages, hints, the speller and the analyzer, through the protocol alone."""
import unittest

from served import Served, read_json, thing

MILLER = {"script": read_json("docs/dialogue/miller.json"),
          "declare": {"conditions": ["night"], "effects": ["pay", "open"]}}
MILL = {"entities": [{"id": "miller", "label": "Marta", "is": ["person", "female"]}]}
TAIL = {"id": "tail#2", "label": "rat's tail", "at": "held"}
BOOK = {"puzzles": [
    {"id": "calm", "title": "calming the dog", "at": "dog", "needs": ["bone"], "solved": "dog_fed"}]}
YARD = {"here": "yard", "rooms": {"yard": {"name": "the yard", "visited": True}},
        "things": {"dog": {"name": "the dog", "rooms": ["yard"], "seen": True},
                   "sack": {"name": "the sack", "rooms": ["yard"], "seen": True},
                   "bone": {"name": "the bone", "rooms": ["yard"], "hidden_by": "sack"}}}
GATE = {
    "topics": {"toll": [], "key": []},
    "factions": {"watch": {"standing": 10}},
    "languages": {"goblin": {"syllables": ["gra", "zuk"]}},
    "characters": {"guard": {"name": "the guard", "faction": "watch", "rules": [
        {"topic": "toll", "say": "{{price}} coins.", "do": "remember asked"},
        {"topic": "key", "if": "has brass", "say": "That is the one."},
        {"topic": "key", "say": "Find it."},
        {"give": "coin", "accept": True, "say": "Pass."},
        {"order": "open", "obey": True, "say": "Stand back."}]}}}


class Miller(Served):
    def setUp(self):
        super().setUp()
        self.send(MILLER, scene=MILL, facts={"player": "Wren", "separator": "#"})

    def words(self, line, **fields):
        return self.send(input=line, **fields)["reply"]["words"]

    def accept(self):
        self.assertIn("[rats] or [the mill]", self.words("Good morning"))
        self.assertIn("clear them out?", self.words("Any trouble with vermin?"))
        accepted = self.send(input="Gladly")
        self.assertEqual(accepted["talking_to"], "miller")
        self.assertEqual([news["kind"] for news in accepted["reply"]["news"]], ["accepted"])

    def finish(self):
        done = self.send(put=[TAIL], input="give marta the tail")
        self.assertEqual(done["reply"]["taken"], [{"id": "tail#2", "count": 1}])
        self.assertEqual(done["effects"], [{"name": "pay", "argument": "5", "character": "miller"}])
        self.assertIn("Quest complete", done["reply"]["text"])

    def test_her_quest_from_start_to_end(self):
        self.accept()
        news = self.send(deeds=[{"defeat": "rat#1"}, {"defeat": "rat#2"}])["news"]
        self.assertEqual([each["kind"] for each in news], ["progressed", "advanced"])
        self.finish()
        self.assertNotIn("ladder", self.words("What's in the loft?", facts={"conditions": {"night": True}}))
        self.assertIn("ladder", self.words("What's in the loft?", facts={"conditions": {"night": None}}))
        climbed = self.send(input="Yes please")
        self.assertEqual(climbed["reply"]["words"], "Up you go, Wren.")
        self.assertEqual(climbed["effects"][0]["argument"], "loft")
        self.assertEqual(self.send(journal=True)["journal"]["quests"][0]["status"], "done")
        parted = self.send(input="goodbye")
        self.assertTrue(parted["reply"]["ends"])
        self.assertNotIn("talking_to", parted)

    def test_another_server_goes_on_from_a_save(self):
        self.accept()
        saved = self.send(deeds=[{"defeat": "rat#1"}], save=True)
        self.start()
        resumed = self.send(MILLER, scene=MILL, state=saved["state"], progress=saved["progress"])
        self.assertEqual(resumed["talking_to"], "miller")
        quest, = self.send(journal=True)["journal"]["quests"]
        self.assertEqual(quest["goals"], [{"text": "Kill rats", "have": 1, "need": 2}])
        self.send(facts={"references": {"r": "rat", "tail#2": "tail"}}, deeds=[{"defeat": "r"}])
        self.finish()

    def test_progress_outlasts_a_reset_a_new_scene_and_a_new_script_but_not_a_restart(self):
        self.accept()
        self.send(MILLER, reset=True, scene=MILL)
        self.assertIn("bring me a tail", self.words("ask marta about vermin"))
        self.assertIn("clear them out?", self.words("ask marta about vermin", restart=True))

    def test_the_hosts_topics_stand_beside_the_scripts(self):
        sea = [{"id": "sea", "words": ["waves"]}]
        self.assertEqual(self.send(topics=sea, analyze="waves, rats")["analysis"]["topics"], ["sea", "rats"])
        self.send(script={"topics": {"wind": ["gale"]}})
        self.assertEqual(self.send(analyze="waves, vermin, gale")["analysis"]["topics"], ["sea", "wind"])

    def test_a_host_may_keep_a_line_from_her_or_speak_for_the_player(self):
        self.assertNotIn("reply", self.send(input="talk to marta", respond=False))
        asked = self.send(respond={"action": "ask_about", "noun": ["miller"], "topics": ["mill"]})
        self.assertEqual(asked["reply"]["words"], "My father built it.")
        greeted = self.send(reset=True, greet="miller")
        self.assertEqual(greeted["talking_to"], "miller")
        self.assertEqual([choice["topic"] for choice in greeted["reply"]["choices"]], ["rats", "mill"])

    def test_with_no_conversation_mode_none_is_opened(self):
        self.assertNotIn("talking_to", self.send(settings={"conversation": False}, greet="miller"))

    def test_a_bad_request_changes_nothing(self):
        before = self.send(save=True)
        for request, cause in [
                ({"deeds": [{"start": "cellar"}, {"start": "celar"}]}, 'did you mean "cellar"'),
                ({"set": {"attitudes": {"miller": 90}}, "hint": {}}, 'needs a "book"'),
                ({"facts": {"player": "Eve", "activities": {"miller": "asleep"}}}, "facts.activities.miller"),
                ({"script": {**MILLER["script"], "conditions": []}}, 'unknown condition "night"'),
                ({"script": {}, "declare": {"effects": ["pay"] * 4097}}, "limit of 4096"),
                ({"script": {"languages": {"a": {"syllables": ["a" * 65]}}}}, "limit of 64 bytes"),
                ({"restart": True, "progress": {"version": 2}}, "later Hearken"),
                ({"greet": "miller", "input": "hi"}, '"greet"')]:
            self.assertIn(cause, self.refusal(request))
            self.assertEqual(self.send(save=True), before)


class Guard(Served):
    def setUp(self):
        super().setUp()
        things = [thing("guard", **{"is": ["person"]}), thing("gate"), thing("coin", count=7, at="held")]
        self.send(script=[GATE], declare={"conditions": ["has"], "fields": ["price"]}, put=things)

    def reply(self, line, **facts):
        return self.send(input=line, facts=facts)["reply"]

    def test_facts_answer_by_argument_and_by_character(self):
        for conditions, words in [({"has": True}, "That is the one."), ({"has brass": False}, "Find it."),
                                  ({"has brass": {"guard": True}}, "That is the one."),
                                  ({"has brass": {"cook": True}}, "Find it.")]:
            self.assertEqual(self.reply("ask guard about key", conditions=conditions)["words"], words)
        priced = self.reply("ask guard about toll", fields={"price": {"guard": "3"}})
        self.assertEqual(priced["words"], "3 coins.")
        self.assertTrue(self.reply("talk to guard", activities={"guard": "resting"})["ends"])
        self.assertNotIn("ends", self.reply("talk to guard", replace=True))

    def test_gifts_and_orders_come_back(self):
        self.assertEqual(self.reply("give 2 coins to guard")["taken"], [{"id": "coin", "count": 2}])
        self.assertEqual(self.reply("give coins to guard", carried={"coin": 4})["taken"][0]["count"], 4)
        self.assertEqual(self.reply("guard, open the gate")["order"]["noun"], ["gate"])

    def test_the_journal_shows_what_was_set(self):
        self.reply("ask guard about toll")
        values = {"attitudes": {"guard": 40}, "standing": {"watch": -3}, "skills": {"goblin": 50}}
        journal = self.send(set=values, journal=True)["journal"]
        self.assertEqual({key: journal[key] for key in values}, values)
        self.assertEqual((journal["remembered"], journal["states"]), (["asked"], {"guard": "start"}))

    def test_a_language_is_heard_by_skill(self):
        speech = {"language": "goblin", "text": "bring water"}
        garbled = self.send(hear=speech)["heard"]
        self.assertRegex(garbled, "^(gra|zuk)+ (gra|zuk)+$")
        self.assertEqual(self.send(hear=speech, set={"skills": {"goblin": 100}})["heard"], "bring water")
        unscripted = {**speech, "skill": 0, "syllables": ["gra", "zuk"]}
        self.assertEqual(self.send(session="other", hear=unscripted)["heard"], garbled)


class Hints(Served):
    def setUp(self):
        super().setUp()
        self.send(book=BOOK, facts=YARD)

    def take(self, **fields):
        return self.send(hint={"about": "dog", "take": True}, **fields)["offer"]

    def test_the_ladder_is_climbed_only_by_taking(self):
        self.assertEqual(self.send(puzzles=True)["puzzles"], [{"id": "calm", "title": "calming the dog"}])
        offered = [self.send(hint={})["offer"]["hint"]["rung"] for _ in range(2)]
        self.assertEqual(offered, ["goal", "goal"])
        taken = [self.take()["hint"] for _ in range(4)]
        self.assertEqual([hint["rung"] for hint in taken], ["goal", "look", "constraint", "command"])
        self.assertEqual(taken[-1]["command"], "search the sack")
        self.assertEqual(self.take()["given"], taken)
        self.assertEqual(self.send(journal=True)["journal"], {"hints": taken})

    def test_they_follow_the_facts(self):
        found = {"things": {"bone": {"name": "the bone", "seen": True, "carried": True}}}
        offers = [self.take(facts=found) for _ in range(4)]
        self.assertEqual(offers[-1]["hint"]["command"], "use the bone on the dog")
        self.assertEqual(self.send(facts={"conditions": {"dog_fed": True}}, puzzles=True)["puzzles"], [])

    def test_they_are_saved(self):
        self.take()
        progress = self.send(save=True)["progress"]
        offer = self.take(session="b", book=BOOK, facts=YARD, progress=progress)
        self.assertEqual(offer["hint"]["rung"], "look")


class Words(Served):
    def test_the_speller(self):
        self.assertIn('needs a "dictionary"', self.refusal(spell="lantren"))
        spelling = self.send(dictionary=["lantern", "ladder"], spell="lantren")["spelling"]
        self.assertEqual((spelling["advice"], spelling["suggestions"][0]["text"]), ("correct", "lantern"))
        self.assertEqual(self.send(spell="Ladder")["spelling"]["advice"], "known")
        self.assertIn("dictionary.words: word 2", self.refusal(dictionary={"words": ["a", "b" * 49]}))

    def test_the_analyzer(self):
        analysis = self.send(analyze="Could you please hand me the lamp?")["analysis"]
        self.assertEqual((analysis["act"], analysis["polite"]), ("request", True))
        self.assertEqual(analysis["request"], "hand me the lamp")

    def test_the_nearest_dictionary_is_used(self):
        def known(session):
            return self.send(session=session, spell="lamb")["spelling"]["suggestions"][0]["text"]
        self.send({"for": "server"}, dictionary=["lamp"])
        self.send(session="b", world="w", dictionary=["lame"])
        self.send(session="c", world="w")
        self.send({"for": "session"}, session="d", world="w", dictionary=["limb"])
        self.assertEqual([known(session) for session in "abcd"], ["lamp", "lame", "lame", "limb"])


if __name__ == "__main__":
    unittest.main()
