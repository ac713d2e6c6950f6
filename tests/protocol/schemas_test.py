"""The schemas of requests and results agree with the server."""
import json
import re
import unittest

from served import REQUEST, ROOT, Served, read_json

BAD = [
    {"inptu": "look"}, {"input": 1}, {"for": "all"}, {"declare": {}}, {"settings": {"line_bytes": 8193}},
    {"settings": {"preset": "moo"}}, {"traits": {"me": {"open": 1}}}, {"in": {"me": 1}},
    {"ask": {"prompt": "?", "options": []}}, {"facts": {"things": {"a": {}}}}, {"facts": {"night": True}},
    {"script": {}, "deeds": [{"visit": "a", "defeat": "b"}]}, {"dictionary": {}}, {"book": {}, "hint": True},
    {"hear": {"language": "a", "text": "b", "skill": 101}}, {"exits": [{}]}, {"layer": {"action": {}}},
    {"aliases": {"k": 1}}, {"book": {"puzzle": []}},
]


def key_sets(node):
    if isinstance(node, dict):
        yield set(node.get("properties", {}))
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from key_sets(child)


def cases_in(corpus):
    return [json.loads(line) for line in corpus.read_text(encoding="utf-8").splitlines() if line.strip()]


class Schemas(Served):
    def test_both_refuse_the_same(self):
        for request in BAD:
            with self.subTest(request):
                self.assertFalse(REQUEST.is_valid(request))
                self.refusal(request)

    def test_each_list_of_keys_in_the_server_is_in_a_schema(self):
        allowed = [keys for name in ("request", "result")
                   for keys in key_sets(read_json(f"schemas/{name}.schema.json"))]
        lists = [keys for file in (ROOT / "src/protocol").glob("*.cpp")
                 for keys in re.findall(r"allow_keys\(\s*\{(.*?)\}", file.read_text(), re.DOTALL)]
        self.assertGreater(len(lists), 10)
        for keys in lists:
            self.assertIn(set(re.findall(r'"(.*?)"', keys)), allowed)

    def test_the_traffic_of_the_corpora_fits(self):
        kinds = set()
        for corpus in [*ROOT.glob("corpora/*.jsonl"), *ROOT.glob("tests/tools/acceptance/*.jsonl")]:
            self.start()
            given = None
            for case in cases_in(corpus):
                scene = case.pop("scene", given)
                if scene != given:
                    self.send(scene=read_json(corpus.parent / scene) if isinstance(scene, str) else scene)
                    given = scene
                for number, step in enumerate(case.get("steps", [case])):
                    request = {key: step[key] for key in step if key in REQUEST.schema["properties"]}
                    result = self.answer({"reset": number == 0, **request})
                    kinds.add(result["kind"])
                    if result["kind"] != "bad_request":
                        REQUEST.validate(request)
        self.assertLessEqual({"command", "question", "speech", "error", "none"}, kinds)


if __name__ == "__main__":
    unittest.main()
