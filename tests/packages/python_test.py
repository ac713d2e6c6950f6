"""The typed Python API, as installed. The manual's examples cover the ordinary way through it."""
import gc
import json
import random
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import hearken
from hearken import Entity, HearkenError


@dataclass
class Thing:
    """Equal to its like, and not hashable."""
    name: str
    tags: set = field(default_factory=set)
    holder: object = None
    at: object = None


def describe(thing):
    return Entity(thing.name, traits=thing.tags, holder=thing.holder, at=thing.at)


def session_of(things, **options):
    return hearken.Parser(describe).session(lambda: things, **options)


def requests_during(action):
    with mock.patch.object(hearken.Server, "answer", autospec=True, side_effect=hearken.Server.answer) as spy:
        action()
    return [json.loads(call.args[1]) for call in spy.call_args_list]


class Things(unittest.TestCase):
    def test_equal_things_stay_apart(self):
        @dataclass(frozen=True)
        class Frozen:
            name: str
            tags = ()
            holder = at = None

        for coins in [Thing("coin"), Thing("coin")], [Frozen("coin"), Frozen("coin")]:
            self.assertEqual(list(map(id, session_of(coins).parse("take coins").noun)), list(map(id, coins)))

    def test_things_made_afresh_each_turn(self):
        keys = ["brass key", "iron key"]
        for parser, scope in [(hearken.Parser(), lambda: map(Entity, keys)),
                              (hearken.Parser(Entity), lambda: [key.upper().lower() for key in keys]),
                              (hearken.Parser(lambda o: Entity(o[0], id=o[0])), lambda: [[k] for k in keys])]:
            session = parser.session(scope)
            self.assertEqual(session.parse("take key").kind, "question")
            self.assertEqual(session.parse("iron").noun, list(scope())[1:])

    def test_it_does_not_pass_to_a_newcomer(self):
        things = [Thing("rat"), Thing("cat")]
        session = session_of(things)
        session.parse("x rat")
        things[0] = Thing("rat")
        self.assertNotEqual(session.parse("attack it").kind, "command")

    def test_scope_is_read_between_chained_commands(self):
        box = Thing("box", {"container", "closed"})
        gem = Thing("gem", holder=box)
        results = session_of([gem, box]).run("open box then take gem")
        self.assertEqual(next(results).action, "open")
        box.tags.remove("closed")
        self.assertIs(next(results).noun[0], gem)

    def test_only_changes_are_sent(self):
        things = [Thing(f"pebble{number}") for number in range(100)]
        session = session_of(things)
        session.parse("look")
        self.assertEqual(requests_during(lambda: session.parse("look")), [{"session": "1", "input": "look"}])
        things[5].tags.add("on")
        things.pop()
        [request] = requests_during(lambda: session.parse("look"))
        self.assertEqual([each["label"] for each in request["put"]], ["pebble5"])
        self.assertEqual(len(request["remove"]), 1)

    def test_changes_come_to_the_same_as_a_new_session(self):
        dice = random.Random(13)
        player = Thing("Wren", {"person"})
        things = [Thing(name, {"container"}) for name in ("box", "sack", "jar", "purse", "tin")]
        scene = hearken.Scene()
        parser = hearken.Parser(describe)
        lasting = parser.session(lambda: scene, player=player)
        for _ in range(300):
            place = dice.randrange(len(things))
            things[place].holder = dice.choice([None, player, *things[:place]])
            dice.choice(things).at = dice.choice([None, None, None, "held", "away", "hidden"])
            dice.choice(things).tags ^= {"closed"}
            scene.things = [each for each in [*things, player] if dice.random() < 0.8]
            scene.exits = dice.choice([None, [], [hearken.Exit("up", "ladder", door=dice.choice(things))]])
            scene.back = dice.choice(["", "west"])
            fresh = parser.session(lambda: scene, player=player)
            for line in [f"drop {each.name}" for each in things] + ["climb ladder", "go back", "x me"]:
                lasting.reset()
                fresh.reset()
                one, other = lasting.parse(line), fresh.parse(line)
                self.assertEqual((one.kind, getattr(one, "error", ""), getattr(one, "noun", [])),
                                 (other.kind, getattr(other, "error", ""), getattr(other, "noun", [])), line)

    def test_the_player(self):
        player = Thing("Wren")
        self.assertIs(session_of([], player=player).parse("x me").noun[0], player)
        self.assertIs(session_of([player], player=player).parse("x me").noun[0], player)
        self.assertEqual(session_of([]).parse("x me").error, "no_player")

    def test_a_slots_word_is_not_taken_for_a_thing_with_that_id(self):
        frost = Entity("frost", id="frost")
        parser = hearken.Parser()
        session = parser.session(lambda: [frost])
        parser.add_action("hex", "hex <victim=thing> with <spell=frost|flame>")
        result = session.parse("hex frost with frost")
        self.assertEqual((result.things, result.slots), ({"victim": [frost]}, {"spell": "frost"}))
        parser.add_action("jinx", "jinx <Poor-Soul=Thing>")
        self.assertEqual(session.parse("jinx frost").things, {"poor-soul": [frost]})


class Text(unittest.TestCase):
    def test_places_count_characters(self):
        session = session_of([Thing("lantern"), Thing("éclair")])
        line = "take éclair and lantren"
        [repair] = session.parse(line).repairs
        self.assertEqual((line[repair.start:repair.end], repair.read), ("lantren", "lantern"))
        self.assertEqual(session.complete("take éclair and lan"), hearken.Completions(16, ["lantern"]))

    def test_nothing_typed_raises(self):
        session = session_of([Thing("lamp")])
        for line in "zz\0zz", "\udcff", '"}', "x" * 20_000_000:
            self.assertIn(session.parse(line).kind, ("error", "none"))
            self.assertIsInstance(session.complete(line).words, list)
        self.assertIn("bad_request", hearken.Server().answer('{}\0{}'))


class Mistakes(unittest.TestCase):
    def test_a_refused_scene_changes_nothing(self):
        things = [Thing("lamp", at="pocket")]
        session = session_of(things)
        with self.assertRaisesRegex(HearkenError, "pocket"):
            session.parse("x lamp")
        things[0].at = None
        self.assertEqual(session.parse("x lamp").noun, things)

    def test_each_is_named(self):
        parser = hearken.Parser()
        twins = parser.session(lambda: [Entity("cat", id="pet"), Entity("dog", id="pet")])
        for error, words, mistake in [
                (HearkenError, "hex", lambda: parser.add_action("hex", "hex <noun")),
                (HearkenError, '"pet"', lambda: twins.parse("look")),
                (HearkenError, "Session.save", lambda: twins.restore({"state": 1})),
                (HearkenError, "book", lambda: parser.session(list).hint()),
                (HearkenError, "not in scope", lambda: parser.session(list).greet(Entity("cat"))),
                (TypeError, "function", lambda: parser.session([])),
                (TypeError, "Entity", lambda: parser.session(lambda: ["lamp"]).parse("look"))]:
            with self.assertRaisesRegex(error, words):
                mistake()

    def test_files_as_people_save_them(self):
        text = '// Magic\r\n{"note": "a // b", /* ours */ "actions": {"hex": ["hex"]}}\r\n'
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "magié.json")
            for encoding in "utf-8", "utf-8-sig", "utf-16":
                file.write_bytes(text.encode(encoding))
                parser = hearken.Parser()
                parser.add_layer(file)
                self.assertEqual(parser.session(list).parse("hex").action, "hex")
            for faulty, words in ("/*\n*/{,}", "line 2"), ('{"note": "", "note": ""}', "note"):
                file.write_text(faulty)
                with self.assertRaisesRegex(HearkenError, f"magié.json: .*{words}"):
                    parser.add_layer(file)


class Sessions(unittest.TestCase):
    def test_a_save_finds_its_things_among_new_objects(self):
        things = [Thing("rat"), Thing("coin")]
        session = session_of(things)
        session.parse("look")
        things[:] = [Thing("coin"), things[1], Thing("coin")]
        session.mention(things[2])
        saved = json.loads(json.dumps(session.save()))
        others = [Thing("coin") for _ in things]
        restored = session_of(others)
        restored.parse("look")
        restored.restore(saved)
        self.assertIs(restored.parse("take it").noun[0], others[2])

    def test_a_fact_that_is_left_out_is_forgotten(self):
        facts = hearken.Facts(conditions={"night": True})
        parser = hearken.Parser()
        rules = [{"topic": "moon", "if": "night", "say": "Full."}, {"topic": "moon", "say": "Set."}]
        script = {"topics": {"moon": ["luna"]}, "characters": {"Owl": {"name": "Owl", "rules": rules}}}
        parser.load_script(script, conditions="night")
        session = parser.session(lambda: [Entity("Owl", traits="person")], facts=lambda: facts)
        self.assertEqual(session.parse("ask owl about luna").reply.words, "Full.")
        facts.conditions.clear()
        self.assertEqual(session.parse("ask owl about luna").reply.words, "Set.")
        self.assertEqual(session.talking_to.label, "Owl")
        session.talking_to = None
        self.assertIsNone(session.parse("look").talking_to)

    def test_settings_aliases_and_layers_are_a_sessions_own(self):
        parser = hearken.Parser(Entity)
        keys = ["brass key", "iron key"]
        ours = parser.session(lambda: keys, settings=hearken.Settings(take_first=True))
        ours.alias("tk", "take key")
        ours.add_layer({"actions": {"hex": ["hex"]}})
        self.assertEqual((ours.parse("tk").noun, ours.parse("hex").action), (keys[:1], "hex"))
        theirs = parser.session(lambda: keys)
        self.assertEqual([theirs.parse(line).kind for line in ("hex", "take key")], ["error", "question"])

    def test_the_games_own_questions(self):
        session = session_of([])
        self.assertEqual(session.ask("Where?", ["near", "far"]).options[1].label, "far")
        self.assertEqual(session.parse("far").number, 2)
        session.confirm("Sure?")
        self.assertEqual(session.parse("y").action, "yes")
        self.assertEqual(session.ask_text("Name the boat.").message, "Name the boat.")
        answer = session.parse("Go North. Quit")
        self.assertEqual((answer.action, answer.text, answer.more), ("answer", "Go North. Quit", False))

    def test_a_dropped_session_is_freed(self):
        parser = hearken.Parser()
        parser.session(list).parse("look")
        gc.collect()
        self.assertIn({"session": "1", "end": True}, requests_during(lambda: parser.analyze("hello")))

    def test_threads_share_a_parser(self):
        parser = hearken.Parser(Entity)

        def play(name):
            session = parser.session(lambda: [name])
            return {session.parse("take all").noun[0] for _ in range(100)}

        names = ["lamp", "oar", "net", "rope"]
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(play, names)), [{name} for name in names])


if __name__ == "__main__":
    unittest.main()
