"""Dialogue, quests and hints: what the host tells them, and what they give back."""
from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal

from ._results import Command
from ._scene import T


@dataclass
class HintWay:
    direction: str
    to: str
    obstacle: str = ""


@dataclass
class HintRoom:
    name: str
    """As it stands in a sentence: "the cellar"."""
    ways: Sequence[HintWay] = ()
    light: str = ""
    """If the player would be in the dark there, the thing to light it with."""
    visited: bool = False


@dataclass
class HintThing:
    """A thing as it really is, and what the player knows of it. Things and rooms are named by id."""

    name: str
    """With its article: "the brass key"."""
    rooms: Sequence[str] = ()
    hidden_by: str = ""
    key: str = ""
    locked: bool = False
    closed: bool = False
    withheld: bool = False
    invites: Sequence[Literal["enter", "eat", "wear", "push"]] = ()
    seen: bool = False
    examined: bool = False
    carried: bool = False
    last_seen: str = ""


@dataclass
class Facts:
    """The game as it is now, for a script and a hint book. A mapping for a value is by character."""

    player: str = ""
    """The player's name."""
    conditions: Mapping[str, bool | Mapping[str, bool]] = field(default_factory=dict)
    fields: Mapping[str, str | Mapping[str, str]] = field(default_factory=dict)
    activities: Mapping[str, Literal["idle", "resting", "fighting", "fighting_player"]] = field(
        default_factory=dict)
    """By the character's `Entity.id`."""
    here: str = ""
    rooms: Mapping[str, HintRoom] = field(default_factory=dict)
    things: Mapping[str, HintThing] = field(default_factory=dict)


@dataclass
class Effect(Generic[T]):
    """One of the game's own effects: "pay 5" in a script has the name "pay" and the argument "5"."""

    name: str
    argument: str
    character: T | None


@dataclass
class News:
    kind: Literal["accepted", "progressed", "advanced", "completed", "failed"]
    quest: str
    text: str = ""


@dataclass
class Choice:
    """Something that the player can say next, by its number or its label."""

    number: int
    label: str
    topic: str = ""


@dataclass
class Reply(Generic[T]):
    character: T | None
    text: str = ""
    """Ready to print: the narration, the speech, then the news."""
    narration: str = ""
    words: str = ""
    speech: str = ""
    language: str = ""
    news: list[News] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    order: Command[T] | None = None
    """What the character agrees to do, for the game to carry out."""
    taken: list[tuple[T, int]] = field(default_factory=list)
    """What passes from the player to the character, for the game to move."""
    ends: bool = False


@dataclass
class Outcome(Generic[T]):
    """What came of a deed or a greeting."""

    news: list[News]
    reply: Reply[T] | None
    effects: list[Effect[T]]


@dataclass
class Hint:
    rung: Literal["goal", "look", "constraint", "command"]
    text: str
    command: str = ""


@dataclass
class Puzzle:
    id: str
    title: str


@dataclass
class Offer:
    text: str
    """How much the hint would give away, or why there is none."""
    hint: Hint | None
    given: list[Hint]
    instead: list[Puzzle]


@dataclass
class Goal:
    text: str
    have: int
    need: int


@dataclass
class Quest:
    id: str
    title: str
    status: Literal["active", "done", "failed"]
    completions: int = 0
    stage: int = 0
    text: str = ""
    goals: list[Goal] = field(default_factory=list)


@dataclass
class Journal:
    quests: list[Quest] = field(default_factory=list)
    log: str = ""
    """The quests, ready to print."""
    attitudes: dict[str, int] = field(default_factory=dict)
    states: dict[str, str] = field(default_factory=dict)
    standing: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    remembered: list[str] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
