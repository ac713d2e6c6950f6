"""build_test.py HEARKEN: what `hearken lexicon build` proposes, and what it leaves alone."""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HEARKEN = sys.argv.pop()

# Label, traits, description, and every proposal that is wanted, by list.
THINGS = [
    ("lantern", "", "", {"name": ["lamp"]}),
    ("bank of earth", "", "It is steep and grassy.", {"adj": ["steep", "grassy"]}),
    ("suitcase", "", "", {"name": ["case"]}),
    ("silver bell", "", "", {}),
    ("ghost", "person", "", {}),
    ("John", "person male", "", {"name": ["man"]}),
    ("Mr Biscuit", "", "", {}),
    ("plate", "", "", {}),
    ("Marta", "person", "She is a stooped miller, wearing a floury apron.",
     {"name": ["miller"], "adj": ["stooped"], "supp": ["floury apron"]}),
    ("pair of boots", "wearable", "Made of black leather, with frayed laces.",
     {"adj": ["black", "leather"], "supp": ["frayed laces"]}),
    ("goblet", "", "A squat silver affair, studded with garnets.",
     {"adj": ["squat", "silver"], "supp": ["garnets"]}),
    ("datapad", "", "A slim tablet with a scratched screen.",
     {"name": ["tablet"], "adj": ["slim"], "supp": ["scratched screen"]}),
    ("key", "", 'It has no handle, and is the size of a spoon. It says "Lift the latch".', {}),
    ("key", "", "It is not rusty. It glints like a knife in your hand.", {}),
    ("box", "", "It is open, and stands against the kitchen wall.", {}),
    ("airlock", "", "The indicator above it is green. Beyond is the garden.", {}),
    ("jacket", "", "Brown corduroy.", {"adj": ["brown", "corduroy"]}),
    ("bed", "", "It bears a coat of arms, and has a carved headboard.", {"supp": ["carved headboard"]}),
    ("door", "", "It has a slot for inserting a key.", {"supp": ["slot"]}),
    ("door", "", "It has a key slot. A sword leans on it.", {"supp": ["slot"]}),
    ("tapestry", "", "It is a picture of a cart with a broken wheel.", {"name": ["picture"]}),
    ("Marta", "person", "Her hair is grey. She holds a shawl, its fringe torn, and sits on her stool.",
     {"supp": ["hair"]}),
    ("desk", "", "It stands by a cabinet with a cracked panel.", {}),
    ("aquarium", "", "", {"plural": ["aquaria"]}),
]


class Build(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "scene.json"

    def run_on(self, *arguments):
        command = [HEARKEN, "lexicon", "build", *arguments]
        return subprocess.run(command, check=True, capture_output=True).stdout

    def build(self, *entities, text=""):
        self.file.write_text(json.dumps({"entities": entities, "text": text}))
        self.run_on(self.file)
        return json.loads(self.file.read_text())["entities"]

    def test_proposals(self):
        for number, (label, traits, description, _) in enumerate(THINGS):
            entity = {"id": "it", "label": label, "is": traits.split(), "description": description}
            (self.folder / f"{number}.json").write_text(json.dumps({"entities": [entity]}))
        self.run_on(self.folder)
        for number, (label, _, description, wanted) in enumerate(THINGS):
            with self.subTest(label=label, description=description):
                [entity] = json.loads((self.folder / f"{number}.json").read_text())["entities"]
                lists = {key: entity[key] for key in ("name", "adj", "supp", "plural") if key in entity}
                self.assertEqual(lists, wanted)
                self.assertCountEqual(entity.get("proposed", {}), sum(wanted.values(), []))
        self.assertNotIn(b"added", self.run_on(self.folder))

    def test_the_description_chooses_the_sense(self):
        wader, hoist = self.build(
            {"id": "a", "label": "crane", "is": ["person"], "description": "It wades through the marsh."},
            {"id": "b", "label": "crane", "description": "It lifts and moves heavy objects."})
        self.assertEqual(wader["name"], ["bird"])
        self.assertNotIn("name", hoist)

    def test_another_things_name_is_not_taken(self):
        lantern, _ = self.build({"id": "a", "label": "lantern", "description": "It has a hook."},
                                {"id": "b", "label": "lamp", "name": ["iron hooks"]})
        self.assertNotIn("proposed", lantern)

    def test_a_thing_from_another_scene_is_no_part(self):
        for traits, parts in ([], None), (["fixed"], ["tassel"]):
            other = {"id": "b", "label": "tassel", "is": traits}
            (self.folder / "other.json").write_text(json.dumps({"entities": [other]}))
            entity = {"id": "a", "label": "fez", "description": "It has a tassel."}
            self.file.write_text(json.dumps({"entities": [entity]}))
            self.run_on(self.folder)
            self.assertEqual(json.loads(self.file.read_text())["entities"][0].get("supp"), parts)

    def test_a_plural_has_the_base_that_is_a_thing(self):
        [thing] = self.build({"id": "a", "label": "axe"}, text="Rusty axes hang here.")
        self.assertEqual(thing["adj"], ["rusty"])

    def test_entities_are_drafted_from_text_alone(self):
        text = ("This narrow kitchen smells of onions. A battered copper kettle stands on the stove, "
                "like a toad. A forest of hooks hangs over a door set into the east wall. "
                "There is no sink. The cook was here with a ladle. You can see a lantern here.")
        for scene in {"text": text}, {"entities": [], "text": text}, {"entities": None, "text": text}:
            self.file.write_text(json.dumps({**scene, "exits": [{"direction": "east", "words": ["door"]}]}))
            self.run_on(self.file)
            things = json.loads(self.file.read_text())["entities"]
            self.assertEqual([(each["label"], each.get("is")) for each in things],
                             [("battered copper kettle", ["scenery"]), ("stove", ["scenery"]),
                              ("hooks", ["scenery", "plural"]), ("wall", ["scenery"]), ("lantern", None)])
        self.assertEqual(things[-1]["name"], ["lamp"])
        self.assertIn(b"nothing new", self.run_on(self.file))

    def test_a_draft_that_was_taken_out_comes_back_only_on_request(self):
        text = "A kettle sat on the stove, which was cold."
        things = self.build({"id": "stove", "label": "kettle"}, text=text)
        self.assertEqual(len(things), 1)
        self.run_on(self.file, "--draft")
        self.assertEqual([each["id"] for each in json.loads(self.file.read_text())["entities"]],
                         ["stove", "stove_2"])

    def test_the_text_describes_the_thing_that_it_fits(self):
        brass, iron = self.build({"id": "a", "label": "brass key"}, {"id": "b", "label": "iron key"},
                                 text="A tiny brass key lies here. A bent key is somewhere.")
        self.assertEqual(brass["proposed"], {"tiny": "adj, from the scene's text: tiny brass key"})
        self.assertNotIn("adj", iron)

    def test_a_second_run_adds_nothing(self):
        self.build({"id": "a", "label": "apple"},
                   {"id": "b", "label": "lantern", "description": "A dented lamp."},
                   text="Tropical fruits grow here. A smoky lamp hangs among them.")
        self.assertNotIn("tropical", self.file.read_text())
        self.assertIn(b"nothing new", self.run_on(self.file))

    def test_edits_and_rejections_last(self):
        [thing] = self.build({"id": "a", "label": "lantern", "description": "It has a cracked chimney."})
        thing.update(name=["glim"], supp=[], description="It has a sooty chimney and a wick.")
        [thing] = self.build(thing)
        self.assertEqual((thing["name"], thing["supp"]), (["glim"], ["wick"]))
        self.assertEqual(list(thing["proposed"]), ["lamp", "cracked chimney", "wick"])

    def test_the_rest_of_the_file_keeps_its_bytes(self):
        head = b'\xef\xbb\xbf{"note":   "caf\\u00e9",\r\n"entities": [\r\n  {"label":"lantern",  "id":"a"'
        self.file.write_bytes(head + b"} ] }")
        self.run_on(self.file)
        self.assertEqual(self.file.read_bytes(), head + b',\r\n   "name": ["lamp"],\r\n   "proposed": {\r\n'
                         b'     "lamp": "name, from WordNet: lantern is a kind of lamp"}} ] }')

    def test_a_scene_that_would_not_load_is_not_written(self):
        before = json.dumps({"entities": [{"id": "a", "label": "lantern", "adj": ["x" * 16375]}]})
        self.file.write_text(before)
        subprocess.run([HEARKEN, "parse", "--scene", self.file, "look"], check=True, capture_output=True)
        self.assertRaises(subprocess.CalledProcessError, self.run_on, self.file)
        self.assertEqual(self.file.read_text(), before)


unittest.main()
