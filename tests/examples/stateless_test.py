"""A back end that keeps nothing but the scene and the saved state plays as a lasting session does."""
import json
import random
import subprocess
import sys
import unittest
from pathlib import Path

HEARKEN = sys.argv.pop(1)
SCENE = json.loads(Path("corpora/boathouse.json").read_text(encoding="utf-8"))


class FreshServerEachTime(unittest.TestCase):
    def setUp(self):
        self.state = None

    def expect(self, request, scene=SCENE, **fields):
        if isinstance(request, str):
            request = {"input": request}
        line = json.dumps({**request, "scene": scene, "state": self.state, "save": True})
        served = subprocess.run([HEARKEN, "serve"], input=line, capture_output=True, text=True, check=True)
        result = json.loads(served.stdout)
        self.assertEqual({name: result.get(name) for name in fields}, fields, result)
        self.state = result["state"]

    def test_pronouns(self):
        self.expect("x net and lantern", action="examine")
        self.expect("take them", noun=["net", "lantern"])
        self.expect({"mention": ["pear", "ferryman"]}, kind="none")
        self.expect("show pear to him", second=["ferryman"])
        self.expect("eat it", noun=["pear"])

    def test_a_question_in_a_chain(self):
        self.expect("take key then drop it then go north", question="which")
        self.expect("7", question="which")
        self.expect("rusty", noun=["rusty_key"], more=True)
        self.expect({"next": True}, action="drop", noun=["rusty_key"], more=True)
        self.expect({"next": True}, direction="north", more=None)

    def test_the_other_questions(self):
        self.expect("hti man", question="confirm")
        self.expect("yes", action="attack", noun=["ferryman"])
        self.expect("take", question="missing")
        self.expect("net", action="take", noun=["net"])
        self.expect({"ask": {"prompt": "Where?", "options": ["near", "far"]}}, question="which")
        self.expect("far", action="choose", number=2)

    def test_conversation(self):
        self.expect("hello", talking_to="ferryman")
        self.expect("what is the fare?", kind="speech", topics=["fare"])
        self.expect("open door", question="talk_or_do")
        self.expect("2", actor="ferryman", noun=["door"])
        self.expect("bye", act="farewell", talking_to=None)

    def test_again_and_oops(self):
        self.expect("x chainsaw", error="unknown_noun")
        self.expect("oops key", question="which")
        self.expect("brass", noun=["brass_key"])
        self.expect("again", action="examine", noun=["brass_key"])

    def test_a_question_about_what_has_gone(self):
        smaller = {**SCENE, "entities": [thing for thing in SCENE["entities"] if thing["id"] != "rusty_key"]}
        self.expect("x net", noun=["net"])
        self.expect("take key", question="which")
        self.expect("2", smaller, kind="error")
        # The player has moved on from the net, so IT must not take it.
        self.expect("take it", smaller, error="no_referent")
        self.expect("take key", smaller, noun=["brass_key"])


class AgainstALastingSession(unittest.TestCase):
    def test_the_lines_of_the_corpora_in_any_order(self):
        cases = [json.loads(line) for file in sorted(Path("corpora").glob("*.jsonl"))
                 for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
        runs = [[step["input"] for step in case.get("steps", [case]) if "input" in step] for case in cases]
        runs += [[line] for line in ["1", "2", "both", "yes", "g", "oops net", "x it", "bye"]] * 10
        self.assertGreater(len(runs), 200)
        random.Random(1).shuffle(runs)

        with subprocess.Popen([HEARKEN, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as server:
            def send(**request):
                print(json.dumps({**request, "save": True}), file=server.stdin, flush=True)
                return json.loads(server.stdout.readline())

            result = send(session="lasting", scene=SCENE)
            for line in (line for run in runs for line in run):
                step = {"input": line}
                while step:
                    result = send(session="passing", scene=SCENE, state=result["state"], end=True, **step)
                    self.assertEqual(result, send(session="lasting", **step), line)
                    step = {"next": True} if result.get("more") else None


unittest.main()
