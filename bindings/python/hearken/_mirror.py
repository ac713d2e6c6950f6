"""The scene as the library last heard it, so that only changes are sent, and ids become things again."""
from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from ._native import HearkenError, Json
from ._scene import Entity, Exit, Scene, listed

ME = "me"
NO_PARTS: Json = {"places": [], "back": "", "topics": [], "sets": [], "text": "", "self": ME}


def _key(thing: object) -> Hashable:
    try:
        hash(thing)
    except TypeError:
        return "object", id(thing)
    return "value", thing


def _present(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


class Mirror:
    """One reading of the host's scope. It never changes, so a refused request leaves the last one good."""

    def __init__(self, player: object, ids_made: int = 0) -> None:
        self.player = player
        self.ids_made = ids_made
        self.things: dict[str, Any] = {} if player is None else {ME: player}
        self.entities: dict[str, Json] = {}
        self.parts = NO_PARTS
        self._made_ids: dict[Hashable, str] = {}
        self._ids_by_identity: dict[int, str] = {}
        self._ids_by_key: dict[Hashable, str] = {}

    def id_of(self, thing: object) -> str | None:
        if thing is None:
            return None
        found = self._ids_by_identity.get(id(thing)) or self._ids_by_key.get(_key(thing))
        return found or (ME if self.player is not None and _key(thing) == _key(self.player) else None)

    def made_ids(self) -> dict[str, list[str]]:
        """The ids that were made up, by label and in order: enough for another process to give the same."""
        by_label: dict[str, list[str]] = {}
        for made in self._made_ids.values():
            by_label.setdefault(self.entities[made]["label"], []).append(made)
        return by_label

    def next(self, scene: Scene[Any], describe: Callable[[Any], Entity] | None,
             saved_ids: dict[str, list[str]]) -> Mirror:
        new = Mirror(self.player, self.ids_made)
        described: dict[str, Entity] = {}
        namesakes: Counter[str] = Counter()
        for thing in scene.things:
            if id(thing) in new._ids_by_identity:
                continue
            entity = thing if describe is None else describe(thing)
            if not isinstance(entity, Entity):
                source = "without describe, scope" if describe is None else "describe"
                raise TypeError(f"{source} must give a hearken.Entity, not {entity!r}")
            key, its_id = _key(thing), entity.id
            if its_id is None:
                namesakes[entity.label] += 1
                if describe is None:
                    key = "label", entity.label, namesakes[entity.label]
                elif key in new._made_ids:
                    key = "object", id(thing)
                its_id = new._made_ids[key] = self._made_ids.get(key) or new._make_id(entity.label, saved_ids)
            if its_id in described:
                raise HearkenError(f'two things have the id "{its_id}"')
            described[its_id], new.things[its_id] = entity, thing
            new._ids_by_identity[id(thing)] = new._ids_by_key[key] = its_id
        new.entities = {its_id: new._entity(its_id, entity) for its_id, entity in described.items()}
        new.parts = new._parts(scene)
        return new

    def changes_since(self, old: Mirror) -> Json:
        # Only a whole scene can say that the exits are unknown again, or bring back the built-in player.
        if old.parts.keys() - self.parts.keys() or (ME in old.entities and ME not in self.entities):
            return self.whole()
        put = [entity for its_id, entity in self.entities.items() if entity != old.entities.get(its_id)]
        return {
            **{name: part for name, part in self.parts.items() if part != old.parts.get(name)},
            **_present({"put": put,
                        "remove": [its_id for its_id in old.entities if its_id not in self.entities],
                        "at": {each["id"]: None for each in put
                               if "at" not in each and "at" in old.entities.get(each["id"], ())}})}

    def whole(self) -> Json:
        return {"scene": {"entities": list(self.entities.values()), **self.parts}}

    def _make_id(self, label: str, saved_ids: dict[str, list[str]]) -> str:
        if saved_ids.get(label):
            return saved_ids[label].pop(0)
        # Scripts read an id as far as the #. None is used twice, or IT could pass to a newcomer.
        self.ids_made += 1
        return f"{label}#-{self.ids_made}"

    def _entity(self, its_id: str, entity: Entity) -> Json:
        holder = self.id_of(entity.holder)
        written = {"id": its_id, "label": entity.label, "count": entity.count, **_present({
            "name": listed(entity.name), "adj": listed(entity.adj), "supp": listed(entity.supp),
            "plural": listed(entity.plural), "is": listed(entity.traits), "in": holder,
            "at": entity.at or (None if holder else "here"), "priority": entity.priority})}
        if entity.article is not None:
            written["article"] = entity.article
        return written

    def _exit(self, way: Exit) -> Json:
        return _present({"direction": way.direction, "words": listed(way.words), "door": self.id_of(way.door),
                         "to": way.to, "id": way.id})

    def _parts(self, scene: Scene[Any]) -> Json:
        parts = {
            "places": [_present(vars(place)) for place in scene.places],
            "back": scene.back,
            "topics": [{"id": topic, "words": listed(words)} for topic, words in scene.topics.items()],
            "sets": listed(scene.sets),
            "text": scene.text,
            "self": self.id_of(self.player) or ME}
        if scene.exits is not None:
            parts["exits"] = [self._exit(way) for way in scene.exits]
        return parts
