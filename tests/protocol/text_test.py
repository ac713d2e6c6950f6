"""Free text from a player: as an answer, and as others will see it."""
import json
import re
import unittest

from served import Served, thing

NAME = {"prompt": "Your name?", "text": True}
# An escape, its one-byte form, a bell, line breaks and a direction mark.
STEERING = "\x1b\x9b\x07\r\n\u2028\u2029\u202e"


def strings_in(value):
    if isinstance(value, str):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from strings_in(child)


class FreeText(Served):
    def test_any_line_is_the_answer(self):
        things = [thing("lamp"), thing("bob", **{"is": ["person"]})]
        self.send(put=things, aliases={"k": "kill"}, talk_to="bob")
        for line in "taek lamp. go north", "no", "1", "k bob", "?!", "a " * 400 + "Zoë":
            self.assertEqual(self.send(ask=NAME)["question"], "missing")
            self.assertEqual(self.send(input=f" {line} "),
                             {"kind": "command", "action": "answer", "text": line, "talking_to": "bob"})
        self.assertEqual(self.gist("take lamp", talk_to=""), "take lamp")

    def test_a_blank_line_dismisses_it_and_a_long_one_does_not(self):
        self.send(ask=NAME)
        self.assertEqual([self.gist(line) for line in ("a" * 2000, "wait")], ["too_long", "answer"])
        self.send(ask=NAME)
        self.assertEqual([self.gist(line) for line in (" ", "wait")], ["none", "wait"])

    def test_the_question_is_saved_and_the_answer_is_not(self):
        state = self.send(ask=NAME, save=True)["state"]
        answered = self.send(session="b", state=state, input="swordfish", save=True)
        self.assertEqual(answered["text"], "swordfish")
        self.assertNotIn("swordfish", json.dumps(answered["state"]))
        self.assertEqual(self.gist("again", session="b"), "nothing_to_repeat")

    def test_it_has_no_options(self):
        self.assertIn("either text or options", self.refusal(ask={**NAME, "options": ["Ann"]}))


class Shown(Served):
    def test_nothing_that_a_player_wrote_can_steer_a_terminal(self):
        words = f"big{STEERING}cheese"
        rules = [{"act": "statement", "say": "{{player}}: {{said}}"}]
        script = {"languages": {"elvish": {"skill": 100}},
                  "characters": {"bob": {"name": "Bob", "rules": rules}}}
        self.send(script=script, facts={"player": words}, aliases={"hi": f"say {words}"},
                  put=[{"id": "bob", "label": "Bob", "is": ["person"]}, {"id": "pet", "label": words}])
        lines = [f"say {words}", f"whisper to bob {words}", f"type {words}", f"emote {words}",
                 "hi", "x cheese", f"ask bob about {words}", f"say to bob the {words} is mine"]
        requests = [{"input": line, "reset": True} for line in lines] + [
            {"analyze": f"please hand me the {words}"}, {"hear": {"language": "elvish", "text": words}},
            {"hear": {"language": "other", "text": words, "skill": 100}}, {"ask": NAME}, {"input": words}]
        for request in requests:
            with self.subTest(request):
                shown = " ".join(strings_in(self.send(request)))
                self.assertIsNone(re.search(f"[{STEERING}]", shown))
                self.assertTrue("cheese" in shown or "ask" in request)


if __name__ == "__main__":
    unittest.main()
