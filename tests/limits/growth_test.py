"""Inputs within the limits that would take minutes or gigabytes if work grew by the square of their size."""
import unittest

from capped import Capped, compact


def word(number):
    return "z" + "".join("bcdfghklmn"[int(digit)] for digit in str(number))


def words(count):
    return [word(number) for number in range(count)]


def scene_of(count, entity):
    return {"scene": {"entities": [{"id": str(number), **entity(number)} for number in range(count)]}}


class Requests(Capped):
    def test_an_id_with_many_keys(self):
        given = dict.fromkeys(words(200_000), 0)
        self.assertTrue(self.serve({"id": given})[0]["id"] == given)

    def test_a_state_with_many_keys_or_a_long_one(self):
        for slots in (dict.fromkeys(words(150_000), []), {"k" * 500_000: [""] * 10_000}):
            ask = {"prompt": "Well?", "options": [{"label": "this", "action": "wait", "slots": slots}]}
            state = self.serve({"ask": ask, "save": True})[0]["state"]
            self.assertTrue(state["question"]["choices"][0]["draft"]["command"]["slots"] == slots)

    def test_many_things_that_hold_one_another(self):
        scene = scene_of(40_000, lambda at: {"label": "box", "in": str(at // 2) if at > 1 else ""})
        replies = self.serve(scene, {"input": "x box in box"}, {"input": "take all from box"})
        self.assertEqual([reply["kind"] for reply in replies], ["none", "question", "command"])

    def test_a_question_has_twenty_options_at_most(self):
        people = scene_of(10_000, lambda at: {"label": word(at) + " man", "is": ["person"]})
        places = [{"id": each, "label": each + " yard", "toward": "up"} for each in words(10_000)]
        replies = self.serve({**people, "input": "hello man"},
                             {"scene": {"places": places}, "input": "go to yard"})
        self.assertEqual([len(reply["options"]) for reply in replies], [20, 20])

    def test_many_words(self):
        exits = {"scene": {"exits": [{"direction": "up", "words": words(100_000)}]}}
        self.assertEqual(self.serve({**exits, "input": word(99_999)})[0]["direction"], "up")
        long_labels = scene_of(20, lambda at: {"label": " ".join([*words(2500), word(at) + "x", "key"])})
        self.assertEqual(len(self.serve({**long_labels, "input": "x key"})[0]["options"]), 20)

    def test_many_topics(self):
        topics = {"scene": {"topics": [{"id": each, "words": ["rat"]} for each in words(60_000)]}}
        self.assertEqual(len(self.serve({**topics, "input": "say" + " rat" * 20})[0]["topics"]), 60_000)

    def test_what_cannot_be_made_cheap_is_refused(self):
        outwards = scene_of(300, lambda at: {"label": "box", "in": str(at + 1) if at < 299 else ""})
        for request, cause in [
                (outwards, "held more than 256 deep"),
                ({"put": [{"id": "a", "label": "box", "is": words(10_000)}]}, "limit of 16384 bytes"),
                ({"put": [{"id": "a", "label": "box", "name": [""] * 20_000}]}, "limit of 16384 bytes"),
                ({"put": [{"id": "a", "label": "box", "article": "a" * 20_000}]}, "limit of 16384 bytes"),
                ({"scene": {"exits": [{"direction": "up"}] * 257}}, "past the limit of 256 exits")]:
            self.assertIn(cause, self.serve(request)[0]["message"])


class Layers(Capped):
    def with_layer(self, layer, line="look", status=0):
        return self.hearken(f"parse --lexicon /dev/stdin {line}", compact(layer), status=status)

    def test_long_lists_load(self):
        synonyms = {"actions": {"frob": ["frob"]}, "synonyms": dict.fromkeys(words(100_000), "frob")}
        self.assertEqual(self.with_layer(synonyms, word(7)), "=> frob\n")
        sets = {"actions": {"frob": [{"line": "frob", "set": each} for each in words(100_000)]}}
        self.assertEqual(self.with_layer(sets), "=> look\n")
        spellings = {"speech": {"spellings": {each: [each + "x"] for each in words(60_000)}}}
        self.assertEqual(self.with_layer(spellings), "=> look\n")

    def test_what_expands_too_far_is_refused(self):
        optional = "zap [a] [b] [c] [d] [e] [f] [g] [h]"
        too_far = "the layer expands past the limit of 500000 words"
        for layer, cause in [
                ({"actions": {"frob": [optional + " w" * 450] * 300}}, too_far),
                ({"words": {"filler": [optional + " a|b|c|d|e|f|g|h|i|j" * 3] * 300}}, too_far),
                ({"synonyms": dict.fromkeys(words(100_000), "look")}, too_far),
                ({"rewrites": [{"from": r"\pL{50}", "to": "look"}] * 5000}, too_far),
                ({"speech": {"patterns": {"long": {"match": [r"\pL{50}"] * 5000}}}}, too_far),
                ({"words": {"filler": ["w " * 33]}}, "longer than 32 words"),
                ({"rewrites": [{"from": "(.*)", "to": "$1 " * 40}]}, "longer than 32 words"),
                ({"speech": {"spellings": {"w" * 41: ["w"]}}}, "longer than 40 bytes")]:
            self.assertIn(cause, self.with_layer(layer, status=2))


class OtherFiles(Capped):
    def test_lists_of_many_objects(self):
        many = [{}] * 150_000
        case = compact({"input": "wait", "expect": {"action": "wait"}, "note": many})
        self.write("before.json", compact({"cases": [], "tags": many}))
        self.assertIn("1 passed", self.hearken("regress /dev/stdin --baseline before.json", case))
        self.write("last-post.save", compact({"game": many}))
        self.assertIn("damaged", self.hearken("play", "restore"))

    def test_too_many_error_texts(self):
        self.write("errors.json", compact({"systems": {"ours": {"other": words(100_000)}}}))
        self.assertIn("limit of 2000 texts", self.hearken("mine /dev/stdin --errors errors.json", status=2))


if __name__ == "__main__":
    unittest.main()
