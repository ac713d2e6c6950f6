"""What the host says of its world. The manual's scene.md has the meaning of each field."""
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar, Union

T = TypeVar("T")
Words = Union[str, Iterable[str]]
"""Words or phrases. A single one needs no list."""


def listed(words: Words) -> list[str]:
    if isinstance(words, str):
        return [words]
    # The order of a set differs from run to run.
    return sorted(words) if isinstance(words, (set, frozenset)) else list(words)


@dataclass
class Entity:
    """How the player may name one of the host's things."""

    label: str
    """As printed, without an article. Its head word is a name, and the rest are adjectives."""
    name: Words = ()
    adj: Words = ()
    supp: Words = ()
    """Parts and associations."""
    plural: Words = ()
    traits: Words = ()
    at: Literal["held", "worn", "here", "obscured", "away", "hidden"] | None = None
    """By default it follows its holder, or else is here."""
    holder: object = None
    """The thing, or the player, that it is in, on or with. One that is not in scope counts as none."""
    article: str | None = None
    count: int = 1
    priority: int = 0
    id: str | None = None
    """What scripts and hint books call it, and what tells it apart. By default they use its label."""


@dataclass
class Exit:
    direction: str = ""
    words: Words = ()
    door: object = None
    """The thing that stands in it."""
    to: str = ""
    """The id of a place."""
    id: str = ""


@dataclass
class Place:
    """A location that the player knows."""

    id: str
    label: str
    toward: str = ""
    """The direction of the first step there."""


@dataclass
class Scene(Generic[T]):
    """What `scope` returns if there is more to say than which things there are."""

    things: Iterable[T] = ()
    exits: Sequence[Exit] | None = None
    """With None, the parser assumes nothing about them."""
    places: Sequence[Place] = ()
    back: str = ""
    topics: Mapping[str, Words] = field(default_factory=dict)
    sets: Words = ()
    text: str = ""
