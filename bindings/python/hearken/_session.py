from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, cast

from ._content import Content
from ._mirror import Mirror
from ._native import HearkenError, Json, typed_text
from ._reader import Reader, characters_in, make, read_journal, read_offer
from ._results import Completions, Question, Result
from ._scene import Scene, T, listed
from ._story import Facts, Journal, Offer, Outcome, Puzzle

if TYPE_CHECKING:
    from ._parser import Parser

SAVE_VERSION = 1


@dataclass
class Settings:
    """How a session behaves. What is None stays as it is. The manual's results.md explains each."""

    preset: Literal["default", "mud"] | None = None
    without: Sequence[str] | None = None
    take_first: bool | None = None
    name_prefixes: bool | None = None
    speedwalks: bool | None = None
    conversation: bool | None = None
    hearer_first: bool | None = None
    whole_say: bool | None = None
    exact_people: bool | None = None
    count_from: int | None = None
    line_bytes: int | None = None
    command_words: int | None = None
    speech_words: int | None = None


def _plain(value: Any) -> Any:
    """A copy, as JSON would hold it."""
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items() if each is not None}
    return [_plain(each) for each in value] if isinstance(value, (list, tuple, set, frozenset)) else value


def _changed_facts(old: Json, new: Json) -> Json:
    changes: Json = {}
    for name, value in new.items():
        if value == old.get(name):
            continue
        before = old.get(name, {})
        changes[name] = value if not isinstance(value, dict) else {
            key: value.get(key) for key in (*before, *value) if value.get(key) != before.get(key)}
    return changes


class Session(Generic[T]):
    """One player's dealings with the parser, from `Parser.session`. Use it from one thread at a time."""

    def __init__(self, parser: Parser[T], name: str, scope: Callable[[], Iterable[T] | Scene[T]],
                 player: T | None, facts: Callable[[], Facts] | None) -> None:
        self._parser, self._name, self._scope, self._facts = parser, name, scope, facts
        self._mirror = Mirror(player)
        self._sent_facts: Json = {}
        self._line = ""
        self._talking_to = ""

    def run(self, line: str) -> Iterator[Result[T]]:
        """Each result of a line. Scope is read again for each, so act on one before taking the next."""
        result = self.parse(line)
        yield result
        while result.more:
            result = self.next()
            yield result

    def parse(self, line: str) -> Result[T]:
        """The first result of a line."""
        self._line = typed_text(line)
        answer = self._send({"input": self._line})
        return self._reader().result(answer, self._line)

    def next(self) -> Result[T]:
        """The next result of a line whose last had `more`."""
        answer = self._send({"next": True})
        return self._reader().result(answer, self._line)

    def complete(self, partial: str) -> Completions:
        """Ways to finish the last word of a partly typed line."""
        partial = typed_text(partial)
        found = self._send({"complete": partial})["completions"]
        return Completions(characters_in(partial, found["begin"]), found["words"])

    def mention(self, *things: T) -> None:
        """Says what the narration just named, for IT, THEM, HIM and HER. Any not in scope are passed over."""
        self._send({})
        self._send({"mention": [each for each in map(self._mirror.id_of, things) if each]}, look=False)

    def ask(self, prompt: str, options: Sequence[str]) -> Question[T]:
        """Puts the game's own question. Its answer is the action `choose`, with `text` and `number`."""
        return self._ask({"prompt": prompt, "options": listed(options)})

    def confirm(self, prompt: str) -> Question[T]:
        """Puts the game's own question. Its answer is the action `yes` or `no`."""
        return self._ask({"prompt": prompt})

    def ask_text(self, prompt: str) -> Question[T]:
        """Asks for free text, such as a name. The whole next line is the `text` of the action `answer`."""
        return self._ask({"prompt": prompt, "text": True})

    @property
    def talking_to(self) -> T | None:
        """The partner in the open conversation. Set it to open one, or to None to close it."""
        return cast("T | None", self._mirror.things.get(self._talking_to))

    @talking_to.setter
    def talking_to(self, person: T | None) -> None:
        self._send({"talk_to": "" if person is None else self._id_in_scope(person)}, look=False)

    def configure(self, settings: Settings) -> None:
        self._send({"settings": _plain(settings)}, look=False)

    def alias(self, word: str, meaning: str | None) -> None:
        """Makes a first word stand for any text, for this player. None takes it away."""
        self._send({"aliases": {typed_text(word): meaning and typed_text(meaning)}}, look=False)

    def add_layer(self, layer: Content) -> None:
        """Adds a lexicon layer for this player alone."""
        self._parser._load("layer", [layer], {"session": self._name})

    def greet(self, character: T) -> Outcome[T]:
        """Has a scripted character speak first."""
        answer = self._send({"greet": self._id_in_scope(character)}, look=False)
        return self._reader().outcome(answer)

    def record(self, kind: Literal["visit", "defeat", "deed", "start", "fail"], what: T | str) -> Outcome[T]:
        """Tells the quests of a place visited, a foe defeated or another deed, or starts or fails a quest."""
        answer = self._send({"deeds": [{kind: self._script_name(what)}]})
        return self._reader().outcome(answer)

    def adjust(self, *, attitudes: Mapping[str, int] | None = None, standing: Mapping[str, int] | None = None,
               skills: Mapping[str, int] | None = None) -> None:
        """Sets characters' attitudes, standing with factions, and skill in languages."""
        self._send({"set": _plain({"attitudes": attitudes, "standing": standing, "skills": skills})})

    def hear(self, language: str, text: str) -> str:
        """Speech in one of the script's languages, as this player hears it."""
        return str(self._send({"hear": {"language": language, "text": typed_text(text)}})["heard"])

    def journal(self) -> Journal:
        return read_journal(self._send({"journal": True})["journal"])

    def puzzles(self) -> list[Puzzle]:
        """Those that the player has met and can still solve."""
        return [make(Puzzle, each) for each in self._send({"puzzles": True})["puzzles"]]

    def hint(self, about: T | str = "", *, take: bool = False) -> Offer:
        """The next hint about a thing, a puzzle, or whatever comes next. `take` records it as shown."""
        return read_offer(self._send({"hint": {"about": self._script_name(about), "take": take}})["offer"])

    def save(self) -> dict[str, Any]:
        """All that the session remembers, as plain data that `json` or `pickle` can store."""
        answer = self._send({"save": True})
        return {"version": SAVE_VERSION, "state": answer["state"], "progress": answer.get("progress"),
                "ids": self._mirror.made_ids(), "ids_made": self._mirror.ids_made}

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Takes up what `save` gave. Put the game's own world back first, since this reads scope."""
        try:
            version, request = saved["version"], {"state": saved["state"], "restart": True}
            ids = {label: listed(made) for label, made in saved["ids"].items()}
            start = Mirror(self._mirror.player, int(saved["ids_made"]))
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise HearkenError("this is not what Session.save() gives") from error
        if version != SAVE_VERSION:
            raise HearkenError(f"the saved session has version {version!r}, which this release cannot read")
        if saved.get("progress"):
            request["progress"] = saved["progress"]
        mirror = start.next(self._scene(), self._parser._describe, ids)
        self._send({**request, **mirror.whole()}, look=False)
        self._mirror, self._line = mirror, ""

    def reset(self) -> None:
        """Forgets pronouns, the open question, the conversation, quests and hints, as for a new game."""
        self._send({"reset": True, "restart": True}, look=False)

    def _ask(self, question: Json) -> Question[T]:
        answer = self._send({"ask": question})
        return cast("Question[T]", self._reader().result(answer, ""))

    def _reader(self) -> Reader[T]:
        return Reader(self._mirror.things, self._parser._thing_slots)

    def _id_in_scope(self, thing: T) -> str:
        self._send({})
        its_id = self._mirror.id_of(thing)
        if its_id is None:
            raise HearkenError(f"{thing!r} is not in scope")
        return its_id

    def _script_name(self, what: Any) -> str:
        if isinstance(what, str) and self._mirror.id_of(what) is None:
            return what
        describe = self._parser._describe
        entity = what if describe is None else describe(what)
        return str(entity.id or entity.label)

    def _scene(self) -> Scene[T]:
        scope = self._scope()
        return scope if isinstance(scope, Scene) else Scene(scope)

    def _send(self, request: Json, look: bool = True) -> Json:
        mirror, facts = self._mirror, self._sent_facts
        if look:
            mirror = mirror.next(self._scene(), self._parser._describe, {})
            request.update(mirror.changes_since(self._mirror))
        if look and (self._facts or self._parser._has_script):
            facts = {"separator": "#", **_plain(self._facts() if self._facts else {})}
            if facts != self._sent_facts:
                request["facts"] = _changed_facts(self._sent_facts, facts)
        answer = self._parser._exchange({"session": self._name, **request})
        self._mirror, self._sent_facts, self._talking_to = mirror, facts, answer.get("talking_to", "")
        return answer
