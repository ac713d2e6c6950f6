from __future__ import annotations

import itertools
import json
import os
import re
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, overload

from ._content import Content, text_of
from ._native import HearkenError, Json, Server, exchange, typed_text
from ._reader import make
from ._results import Analysis
from ._scene import Entity, Scene, T, Words, listed
from ._session import Session, Settings
from ._story import Facts

_THING_SLOT = re.compile(r"<\s*([^\s<>=]+)\s*=\s*thing\s*[:>]")
# A request that belongs to no player leaves no session behind.
_NOBODY = {"session": "", "end": True}


class Parser(Generic[T]):
    """A game's language, script and hints, for any number of sessions. Threads may share it.

    `describe` says how the player may name one of the game's things. Without it, the things are Entities.
    """

    @overload
    def __init__(self: Parser[Entity], describe: None = None) -> None: ...

    @overload
    def __init__(self, describe: Callable[[T], Entity]) -> None: ...

    def __init__(self, describe: Callable[[Any], Entity] | None = None) -> None:
        self._describe = describe
        self._server = Server()
        self._thing_slots: set[str] = set()
        self._has_script = False
        self._numbers = itertools.count(1)
        # The collector may run in the midst of a request, so it only notes which sessions to end.
        self._abandoned: deque[str] = deque()

    def session(self, scope: Callable[[], Iterable[T] | Scene[T]], *, player: T | None = None,
                facts: Callable[[], Facts] | None = None, settings: Settings | None = None) -> Session[T]:
        """A new player's session.

        `scope` gives the things that they can refer to now, and `facts` what scripts and hints ask about.
        `player` is the thing that comes back for ME.
        """
        if not callable(scope):
            raise TypeError("scope must be a function, such as lambda: things, to be called for each command")
        name = str(next(self._numbers))
        session = Session(self, name, scope, player, facts)
        weakref.finalize(session, self._abandoned.append, name)
        if settings is not None:
            session.configure(settings)
        return session

    def add_action(self, name: str, *grammar: str, risky: bool | None = None, costly: bool | None = None,
                   looks: bool | None = None, meta: bool | None = None, unmistakable: bool | None = None,
                   verbatim: bool | None = None, fallback: str | None = None, set: str | None = None) -> None:
        """Adds an action, or more grammar lines to one, for every session. See the manual's lexicon.md."""
        keys = {"grammar": list(grammar) or None, "risky": risky, "costly": costly, "looks": looks,
                "meta": meta, "unmistakable": unmistakable, "verbatim": verbatim, "fallback": fallback,
                "set": set}
        self.add_layer({"actions": {name: {key: value for key, value in keys.items() if value is not None}}})

    def add_layer(self, layer: Content) -> None:
        """Adds a lexicon layer for every session: verbs, words, messages and the rest."""
        self._load("layer", [layer], {**_NOBODY, "for": "server"})

    def load_script(self, *files: Content, conditions: Words = (), effects: Words = (),
                    fields: Words = ()) -> None:
        """Sets the dialogue script. The game's own names that it uses, and does not declare, go here."""
        declared = {"conditions": listed(conditions), "effects": listed(effects), "fields": listed(fields)}
        self._load("script", files, {**_NOBODY, "for": "server", "declare": declared})
        self._has_script = True

    def load_hints(self, book: Content) -> None:
        self._load("book", [book], {**_NOBODY, "for": "server"})

    def analyze(self, text: str, topics: Mapping[str, Words] | None = None) -> Analysis:
        """The acts, tone and topics of an utterance, with no session."""
        known = [{"id": topic, "words": listed(words)} for topic, words in (topics or {}).items()]
        answer = self._exchange({**_NOBODY, "topics": known, "analyze": typed_text(text)})
        return make(Analysis, answer["analysis"])

    def _load(self, key: str, contents: Sequence[Content], request: Json) -> None:
        texts = [text_of(content) for content in contents]
        # As written, so that the library sees a key that is given twice.
        value = texts[0] if len(texts) == 1 else f"[{','.join(texts)}]"
        try:
            self._exchange(f'{{"{key}": {value}, {json.dumps(request)[1:]}')
        except HearkenError as error:
            files = ", ".join(os.fspath(each) for each in contents if not isinstance(each, Mapping))
            raise HearkenError(f"{files}: {error}" if files else str(error)) from None
        if key == "layer":
            self._thing_slots.update(_THING_SLOT.findall(value.lower()))

    def _exchange(self, request: Json | str) -> Json:
        while self._abandoned:
            try:
                name = self._abandoned.popleft()
            except IndexError:  # Another thread took it.
                break
            exchange(self._server, {"session": name, "end": True})
        return exchange(self._server, request)


@dataclass
class Suggestion:
    text: str
    confidence: float


@dataclass
class Spelling:
    advice: Literal["known", "correct", "ask", "leave"]
    """Whether the first suggestion is the word itself, safe to use, worth offering, or a long shot."""
    suggestions: list[Suggestion]


class Speller:
    """Corrects typed words against a dictionary of the host's."""

    def __init__(self, words: Iterable[str]) -> None:
        self._server = Server()
        exchange(self._server, {"dictionary": listed(words)})

    def check(self, word: str) -> Spelling:
        found = exchange(self._server, {"spell": typed_text(word)})["spelling"]
        return Spelling(found["advice"], [make(Suggestion, each) for each in found.get("suggestions", ())])
