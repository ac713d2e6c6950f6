"""What a line meant. The manual's results.md has the meaning of each field."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, Union

from ._scene import T

if TYPE_CHECKING:
    from ._story import Effect, Reply


@dataclass
class Repair:
    """One change to the line: `typed`, which is line[start:end], was read as `read`. Either may be empty."""

    stage: str
    typed: str
    read: str
    start: int
    end: int


@dataclass
class Completions:
    """Each word replaces the line from `start` on."""

    start: int
    words: list[str]


@dataclass
class Analysis:
    """What an utterance does, and how it sounds."""

    act: str = ""
    acts: list[str] = field(default_factory=list)
    tone: Literal["friendly", "neutral", "hostile"] = "neutral"
    strength: float = 0
    polite: bool = False
    keywords: list[str] = field(default_factory=list)
    topics: list[str] = field(default_factory=list)


@dataclass(repr=False)
class _Result(Generic[T]):
    message: str = ""
    """For the player. Show it whenever it is there."""
    message_id: str = ""
    message_arguments: dict[str, str] = field(default_factory=dict)
    repairs: list[Repair] = field(default_factory=list)
    more: bool = False
    """The line has another command."""
    talking_to: T | None = None
    reply: Reply[T] | None = None
    """A scripted character's answer. If there is one, the script has dealt with the line."""
    effects: list[Effect[T]] = field(default_factory=list)
    """What the script asks the game to do."""

    def __repr__(self) -> str:
        given: dict[str, Any] = {name: value for name, value in vars(self).items()
                                 if name != "kind" and value not in ("", None, [], {}) and value is not False}
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in given.items())})"


@dataclass(repr=False)
class Command(_Result[T]):
    """Something for the game to do."""

    kind: Literal["command"] = "command"
    action: str = ""
    verb: str = ""
    actor: T | None = None
    """Who is told to do it, if not the player."""
    noun: list[T] = field(default_factory=list)
    second: list[T] = field(default_factory=list)
    direction: str = ""
    place: str = ""
    exit: str = ""
    text: str = ""
    number: int | None = None
    counts: list[tuple[T, int]] = field(default_factory=list)
    """How many of each stack, where a list has several amounts."""
    topics: list[str] = field(default_factory=list)
    slots: dict[str, str] = field(default_factory=dict)
    """The game's own slots that take a value."""
    things: dict[str, list[T]] = field(default_factory=dict)
    """The game's own slots that take things."""
    fallback: str = ""
    understood: str = ""


@dataclass
class Option(Generic[T]):
    label: str
    command: Command[T]


@dataclass(repr=False)
class Question(_Result[T]):
    """The next line may be an answer. The player sees the options numbered from 1."""

    kind: Literal["question"] = "question"
    question: str = ""
    options: list[Option[T]] = field(default_factory=list)


@dataclass(repr=False)
class Speech(Analysis, _Result[T]):
    """Something that the player says."""

    kind: Literal["speech"] = "speech"
    text: str = ""
    to: T | None = None
    manner: Literal["say", "shout", "whisper"] = "say"
    order: Command[T] | None = None
    """A request that parses, with the hearer as its actor."""

    __repr__ = _Result.__repr__


@dataclass(repr=False)
class Failure(_Result[T]):
    """The line could not be carried out. Its message says why, kindly."""

    kind: Literal["error"] = "error"
    error: str = ""
    noun: list[T] = field(default_factory=list)
    """What is out of reach, for `not_here` and `cannot_see`."""


@dataclass(repr=False)
class Nothing(_Result[T]):
    """A question was dismissed, or there was nothing to read."""

    kind: Literal["none"] = "none"


Result = Union[Command[T], Question[T], Speech[T], Failure[T], Nothing[T]]
