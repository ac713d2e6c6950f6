"""A world that changes during play."""
import itertools
import json
import unittest

from served import Served, thing

HEX = {"actions": {"hex": ["hex <noun>"]}}
ZAP = {"actions": {"zap": ["zzap <noun>"]}}


def holder(name, *traits, **fields):
    return thing(name, **{"is": list(traits)}, **fields)


def inside(outer, entity):
    return {**entity, "in": outer}


class Changes(Served):
    def test_one_part_at_a_time(self):
        self.send(scene={"entities": [holder("chest", "closed"), inside("chest", thing("gem")), thing("bag")],
                         "exits": [{"direction": "up", "words": ["ladder"]}], "text": "Cobwebs hang here."})
        self.assertEqual(self.gist("x gem"), "unknown_noun")
        self.assertEqual(self.gist("x gem", traits={"chest": {"closed": False}}), "examine gem")
        self.assertEqual(self.gist("x gem", {"in": {"gem": "bag"}}, at={"bag": "away"}), "not_here")
        self.assertEqual(self.gist("x gem", {"in": {"gem": None}}), "examine gem")
        self.assertEqual(self.send(back="west", input="go back")["direction"], "west")
        self.assertEqual(self.send(input="ladder")["direction"], "up")
        self.assertEqual(self.gist("x cobwebs", exits=[]), "unimportant")
        self.assertEqual(self.gist("x cobwebs", text=""), "unknown_noun")
        self.assertEqual(self.gist("x me", {"self": "gem"}), "examine gem")

    def test_a_change_in_a_shared_world_keeps_everyones_placements(self):
        self.send(session="ann", world="w", put=[thing("oar"), holder("chest", "closed")], at={"oar": "away"})
        self.send(session="bo", world="w", at={"oar": "here"})
        for change in [{"exits": []}, {"places": []}, {"text": "Reeds."}, {"sets": ["a"]}, {"topics": []},
                       {"traits": {"oar": {"wet": True}}}, {"layer": HEX}, {"put": [thing("rope")]}]:
            self.send(change, session="ann")
            self.assertEqual([self.gist("x oar", session=each) for each in ("ann", "bo")],
                             ["not_here", "examine oar"], change)

    def test_a_scene_sent_again_is_as_if_it_were_new(self):
        things = [{"id": metal, "label": f"{metal} key"} for metal in ("brass", "iron", "tin")]
        for entities in [*itertools.permutations(things), things[:2], things[1:], things]:
            result = self.send(scene={"entities": list(entities)}, reset=True, input="x key")
            offered = [option["noun"] for option in result["options"]]
            self.assertEqual(offered, [[each["id"]] for each in entities])

    def test_so_is_one_that_was_changed_in_between(self):
        scene = {"entities": [holder("chest", "closed"), inside("chest", thing("gem")),
                              thing("oar", at="away")]}
        changes = [{}, {"traits": {"chest": {"closed": False}}}, {"in": {"gem": None}},
                   {"at": {"oar": "here"}}, {"remove": ["chest"]}, {"put": [{"id": "oar", "label": "pole"}]},
                   {"world": "other"}]
        for world, change, together in itertools.product(("", "w"), changes, (False, True)):
            with self.subTest(world=world, change=change, together=together):
                self.send(world=world, scene=scene)
                self.send({**change, "scene": scene} if together else change)
                self.send(world=world, scene=scene)
                self.assertEqual([self.gist(f"x {name}") for name in ("chest", "gem", "oar")],
                                 ["examine chest", "unknown_noun", "not_here"])

    def test_what_is_wrong_with_one_sent_again_is_said_as_it_would_be_at_first(self):
        bag, box = thing("bag"), inside("bag", thing("box"))
        whole = json.dumps({"scene": {"entities": [bag, box]}})
        for line in [whole[:-1], whole.replace("}, {", "} {"), *(
                json.dumps({"scene": {"entities": entities}})
                for entities in ([box], [bag, bag], [bag, 0], [inside("box", bag), box]))]:
            self.send(end=True)
            first = self.answer(line)
            self.assertEqual((self.answer(whole)["kind"], first["kind"]), ("none", "bad_request"))
            self.assertEqual(self.answer(line), first)

    def test_bad_changes_name_their_place(self):
        self.send(put=[thing("bag"), inside("bag", thing("box"))])
        self.assertIn("in.bag: containment cycle: bag in box in bag", self.refusal({"in": {"bag": "box"}}))
        self.assertIn('traits.gem: no entity has the id "gem"', self.refusal(traits={"gem": {"open": True}}))
        self.assertIn("exits[0].direction", self.refusal(exits=[{"direction": "nroth"}]))


class Removal(Served):
    def sights(self, *sessions):
        return [self.gist("take ruby", session=each, reset=True) for each in sessions]

    def test_it_never_widens_a_scope(self):
        for traits, at, remover in itertools.product(
                ([], ["closed"]), (None, "here", "away", "hidden", "obscured"), ("ann", "bo")):
            with self.subTest(traits=traits, at=at, remover=remover):
                self.send(end_world="w")
                self.send({"self": "ann"}, session="ann", world="w", put=[
                    holder("hall", "nameless"), inside("hall", holder("ann", "person", *traits)),
                    inside("ann", thing("ruby"))])
                self.send(session="bo", world="w", at={"hall": "here", "ann": at})
                before = self.sights("bo")
                self.send(session=remover, remove=["ann"], end=remover == "ann")
                after = self.sights("bo")
                self.assertEqual(after == ["take ruby"], before == ["take ruby"])
                self.assertIn(after[0], [*before, "unknown_noun"])

    def test_what_was_in_sight_stays_so_until_it_moves(self):
        self.send(session="ann", world="w", put=[thing("tray"), inside("tray", thing("ruby")), thing("safe")])
        self.send(session="bo", world="w", at={"tray": "here"})
        self.send(session="cy", world="w", remove=["tray"])
        self.assertEqual(self.sights("ann", "bo", "cy"), ["take ruby", "take ruby", "unknown_noun"])
        self.send({"in": {"ruby": "safe"}}, session="cy")
        self.assertEqual(self.sights("ann", "bo", "cy"), ["take ruby", "unknown_noun", "unknown_noun"])


class Layers(Served):
    def test_a_verb_is_added_with_a_question_open(self):
        keys = [{"id": metal, "label": f"{metal} key"} for metal in ("brass", "iron")]
        self.send(put=keys, input="take key")
        self.assertEqual(self.gist("2", layer=HEX), "take iron")
        self.assertEqual(self.gist("hex it"), "hex iron")
        self.assertEqual(self.gist("hex rat", scene={"entities": [thing("rat")]}, reset=True), "hex rat")
        self.assertEqual(self.gist("hex rat", world="w", put=[thing("rat")]), "hex rat")

    def test_each_is_for_its_own_audience(self):
        for session, world in ("a", "w"), ("b", "w"), ("c", ""):
            self.send(session=session, world=world, put=[thing("rat", at="here")])

        def who_can(line):
            return "".join(each for each in "abc" if self.gist(line, session=each).endswith(" rat"))
        self.send({"for": "session"}, session="a", layer=ZAP)
        self.send(session="b", layer=HEX)
        self.send({"for": "server"}, layer={"actions": {"bless": ["bless <noun>"]}})
        self.assertEqual([who_can(f"{verb} rat") for verb in ("zzap", "hex", "bless")], ["a", "ab", "abc"])

    def test_a_direction_can_be_used_by_the_request_that_adds_it(self):
        request = {"layer": {"directions": {"aft": ["aft"]}},
                   "exits": [{"direction": "aft", "words": ["stern"]}]}
        self.assertEqual(self.send(request, input="stern")["direction"], "aft")

    def test_a_refused_request_adds_none(self):
        self.send(world="w", put=[thing("rat")])
        self.assertIn("ghost", self.refusal(layer=HEX, remove=["ghost"]))
        self.assertIn("layer: actions.hex", self.refusal(layer={"actions": {"hex": ["hex <noun"]}}))
        self.assertNotEqual(self.gist("hex rat"), "hex rat")


class Lifetimes(Served):
    def setUp(self):
        self.start("--max-sessions", "2")

    def test_an_empty_world_goes_with_its_last_session(self):
        for name in "abcd":
            self.send(world=name, end=True)
        for name in "efgh":
            self.send(world=name)

    def test_any_other_lasts_until_it_is_ended(self):
        self.send(world="a", put=[thing("oar")], end=True)
        self.send(world="b", layer=HEX, end=True)
        self.assertIn("the limit of 2 worlds", self.refusal(world="c"))
        self.assertEqual(self.gist("x oar", world="a", at={"oar": "here"}), "examine oar")
        self.send(session="other", end_world="a")
        self.assertEqual(self.gist("x oar"), "unknown_noun")
        self.assertIn("no entity", self.refusal(world="a", at={"oar": "here"}))

    def test_the_total_is_given_back(self):
        self.start("--max-memory", "1MB")
        things = [thing(f"stone{number}") for number in range(600)]
        for world in "", "w", "":
            self.send(session="a", world=world, put=things)
            self.assertIn("limit of 1048576 bytes of memory", self.refusal(session="b", put=things))
            self.assertEqual(self.gist("x stone7", session="a", end=True, end_world="w"), "examine stone7")


if __name__ == "__main__":
    unittest.main()
