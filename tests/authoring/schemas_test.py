"""schemas_test.py HEARKEN: our files fit the schemas, and the schemas agree with the loaders."""
import json
import re
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

import jsonschema

HEARKEN = sys.argv.pop()
ROOT = Path(__file__).resolve().parents[2]
SCHEMAS = {file.name: json.loads(file.read_text()) for file in (ROOT / "schemas").glob("*.schema.json")}

# Under these folders, every JSON file is of one of these formats, but for the few that are listed.
FOLDERS = ["corpora", "docs", "lexicons", "game/content", "src/dialogue", "tests/dialogue"]
OTHER_FORMATS = ["corpora/speech/utterances.jsonl", "docs/examples/errors.json"]

BAD = {
    "lexicon": [
        {"action": {}}, {"version": 2}, {"actions": {"row": "row"}}, {"words": {"articel": ["ye"]}},
        {"actions": {"row": {"grammar": ["row"], "risky": "yes"}}}, {"rewrites": [{"from": "a"}]},
        {"words": {"filler": ["<noun>"]}}, {"speech": {"classes": {"rude": {"tone": 11}}}},
    ],
    "scene": [
        {"entities": [{"id": "a"}]}, {"entities": [{"id": "a", "label": "a", "at": "there"}]},
        {"entities": [{"id": "a", "label": "a", "names": []}]}, {"exits": [{"words": ["arch"]}]},
        {"entities": [{"id": "a", "label": "a", "count": -1}]}, {"text": ["prose"]},
    ],
    "corpus": [
        {"input": "x"}, {"input": "x", "expect": {"acton": "look"}}, {"steps": []},
        {"input": "x", "expect": {"action": "look"}, "known_failure": 1},
        {"input": "x", "expect": {"action": "look"}, "scene": {"entities": [{"id": "a"}]}},
    ],
    "dialogue": [
        {"characters": {"a": {}}}, {"characters": {"a b": {"name": "A"}}}, {"replies": {"greting": "Hi."}},
        {"characters": {"a": {"name": "A", "rules": [{"act": "hug", "say": "Oh."}]}}},
        {"characters": {"a": {"name": "A", "rules": [{"act": "yes"}]}}},
        {"quests": {"q": {"title": "Q", "stages": [{"goals": {"bring": "egg"}}]}}},
        {"effects": {"pay": {"takes": "gold"}}}, {"conditions": {"is night": "After dusk."}},
    ],
    "hints": [
        {"puzzle": []}, {"puzzles": [{"id": "a", "title": "A", "at": "a"}]},
        {"things": {"a": {"gaol": "Go."}}},
        {"puzzles": [{"id": "a", "title": "A", "at": "a", "solved": "s", "needs": "key"}]},
        {"wording": {"warn.gaol": "Beware."}}, {"puzzles": [], "fields": {"code": "The code."}},
    ],
    "facts": [
        {"here": "a", "rooms": {"a": {}}}, {"here": "a", "room": {}}, {"conditions": {"a": True, "b": 1}},
    ],
}


def faults(kind, value):
    schema = SCHEMAS[f"{kind}.schema.json"]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Debian 12 has nothing newer.
        resolver = jsonschema.RefResolver((ROOT / "schemas" / kind).as_uri(), schema)
    validator = jsonschema.Draft7Validator(schema, resolver=resolver)
    return [error.message for error in validator.iter_errors(value)]


def loads(kind, value):
    commands = {"lexicon": ["parse", "--lexicon"], "scene": ["parse", "--scene"], "corpus": ["regress"]}
    command = commands.get(kind, ["check"])
    with tempfile.NamedTemporaryFile("w") as file:
        print(json.dumps(value), file=file, flush=True)
        done = subprocess.run([HEARKEN, *command, file.name], stdin=subprocess.DEVNULL, capture_output=True)
    return done.returncode < (2 if kind in commands else 1)


def documents_in(file, text):
    if file.suffix == ".jsonl":
        return [("corpus", json.loads(line)) for line in text.splitlines() if line.strip()]
    if file.suffix == ".md":
        blocks = re.findall(r"```json (layer|scene)\n(.*?)```", text, re.DOTALL)
        saved = re.findall(r"```jsonc (\S+)\n(.*?)```", text, re.DOTALL)
        return [(kind.replace("layer", "lexicon"), json.loads(block)) for kind, block in blocks] + [
            document for name, block in saved for document in documents_in(Path(name), block)]
    value = json.loads(text)
    if "here" in value:
        return [("facts", value)]
    if "puzzles" in value:
        return [("hints", value)]
    if "rooms" in value or "things" in value:
        return [("lexicon", value.get("lexicon", {}))]
    if "characters" in value or "replies" in value:
        return [("dialogue", value)]
    return [("scene" if "entities" in value or "topics" in value else "lexicon", value)]


def key_sets(node):
    """The keys that each object of a schema allows."""
    if isinstance(node, dict):
        yield set(node.get("properties", {}))
        yield set(node.get("propertyNames", {}).get("enum", []))
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from key_sets(child)


class Schemas(unittest.TestCase):
    def test_they_are_schemas(self):
        self.assertEqual({name.split(".")[0] for name in SCHEMAS}, {*BAD, "request", "result"})
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)

    def test_our_files_fit(self):
        kinds = set()
        for file in (file for folder in FOLDERS for file in (ROOT / folder).rglob("*")):
            if file.suffix in (".json", ".jsonl", ".md") and str(file.relative_to(ROOT)) not in OTHER_FORMATS:
                for kind, value in documents_in(file, file.read_text(encoding="utf-8")):
                    kinds.add(kind)
                    self.assertEqual(faults(kind, value), [], file)
        self.assertEqual(kinds, set(BAD))

    def test_bad_files_are_refused_as_the_loaders_refuse_them(self):
        for kind, values in BAD.items():
            for value in values:
                with self.subTest(value):
                    self.assertTrue(faults(kind, value))
                    self.assertFalse(loads(kind, value))

    def test_a_file_may_name_its_schema(self):
        case = {"input": "z", "expect": {"action": "wait"}}
        for kind, rest in ("lexicon", {}), ("scene", {}), ("corpus", case):
            value = {"$schema": "any.json", **rest}
            self.assertEqual(faults(kind, value), [])
            self.assertTrue(loads(kind, value), kind)

    def test_a_step_may_be_any_request_that_leaves_the_session_open(self):
        keys = {*SCHEMAS["request.schema.json"]["properties"], "expect", "note"} - {"id", "end", "end_world"}
        self.assertEqual(set(SCHEMAS["corpus.schema.json"]["definitions"]["step"]["properties"]), keys)
        self.assertLess(keys, set(SCHEMAS["corpus.schema.json"]["properties"]))
        self.assertTrue(loads("corpus", {"steps": [{**dict.fromkeys(keys), "expect": {"kind": "none"}}]}))

    def test_a_case_may_expect_any_field_of_a_result(self):
        fields = {*SCHEMAS["result.schema.json"]["properties"], "label", "hint"} - {"id"}
        self.assertEqual(set(SCHEMAS["corpus.schema.json"]["definitions"]["expected"]["properties"]), fields)
        self.assertTrue(loads("corpus", {"expect": dict.fromkeys(fields)}))

    def test_the_wording_of_hints_is_all_there(self):
        wording = json.loads((ROOT / "src/hints/wording.json").read_text(encoding="utf-8"))["wording"]
        self.assertIn(set(wording), list(key_sets(SCHEMAS["hints.schema.json"])))

    def test_each_list_of_keys_in_a_loader_is_in_its_schema(self):
        for kind in "lexicon", "scene", "dialogue", "hints":
            allowed = list(key_sets(SCHEMAS[f"{kind}.schema.json"]))
            sources = [file for file in (ROOT / "src" / kind).glob("*.cpp") if file.stem != "save"]
            lists = [keys for file in sources
                     for keys in re.findall(r"allow_keys\(\s*\{(.*?)\}", file.read_text(), re.DOTALL)]
            self.assertGreater(len(lists), 2)
            for keys in lists:
                self.assertTrue(set(re.findall(r'"(.*?)"', keys)) in allowed, f"{kind}: {keys}")


unittest.main()
