"""From the protocol's answers to typed results that hold the host's own things."""
from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Any, Generic, TypeVar

from ._mirror import ME
from ._native import Json
from ._results import Analysis, Command, Failure, Nothing, Option, Question, Repair, Result, Speech
from ._scene import T
from ._story import Choice, Effect, Goal, Hint, Journal, News, Offer, Outcome, Puzzle, Quest, Reply

Made = TypeVar("Made")


def make(kind: type[Made], answer: Json, **own: Any) -> Made:
    """Fields that the type lacks are passed over, since later releases may add some."""
    names = getattr(kind, "__dataclass_fields__")
    return kind(**{**{name: value for name, value in answer.items() if name in names}, **own})


def characters_in(line: str, byte_count: int) -> int:
    return len(line.encode()[:byte_count].decode(errors="ignore"))


def read_repair(repair: Json, line: str) -> Repair:
    start, end = repair["span"]
    # After a question, the rest of a chain is from an earlier line.
    if line.encode()[start:end] == repair["from"].encode() and end <= len(line.encode()):
        start, end = characters_in(line, start), characters_in(line, end)
    return Repair(repair["stage"], repair["from"], repair["to"], start, end)


def read_offer(offer: Json) -> Offer:
    return Offer(offer["text"], make(Hint, offer["hint"]) if "hint" in offer else None,
                 [make(Hint, each) for each in offer.get("given", ())],
                 [make(Puzzle, each) for each in offer.get("instead", ())])


def read_journal(journal: Json) -> Journal:
    quests = [make(Quest, quest, goals=[make(Goal, goal) for goal in quest.get("goals", ())])
              for quest in journal.get("quests", ())]
    hints = [make(Hint, each) for each in journal.get("hints", ())]
    return make(Journal, journal, quests=quests, hints=hints)


class Reader(Generic[T]):
    def __init__(self, things: Mapping[str, T], thing_slots: Container[str]) -> None:
        self._things = things
        self._thing_slots = thing_slots

    def result(self, answer: Json, line: str) -> Result[T]:
        common: Json = {
            "message": answer.get("message", ""), "message_id": answer.get("message_id", ""),
            "message_arguments": answer.get("message_arguments", {}), "more": answer.get("more", False),
            "repairs": [read_repair(each, line) for each in answer.get("repairs", ())],
            "talking_to": self._one(answer, "talking_to"), "reply": self._reply(answer),
            "effects": self._effects(answer)}
        kind = answer["kind"]
        if kind == "command" and self._lacks_player(answer) and "reply" not in answer:
            return Failure(error="no_player", message="You can't do that to yourself.",
                           talking_to=common["talking_to"])
        if kind == "command":
            return self._command(answer, **common)
        if kind == "question":
            options = [Option(each["label"], self._command(each)) for each in answer.get("options", ())]
            return Question(question=answer["question"], options=options, **common)
        if kind == "speech":
            order = {**answer, "text": answer.get("order_text", ""), "topics": answer.get("order_topics", [])}
            return Speech(text=answer.get("text", ""), to=self._one(answer, "to"), manner=answer["manner"],
                          order=self._order(order),
                          **vars(make(Analysis, answer)), **common)
        if kind == "error":
            return Failure(error=answer["error"], noun=self._all(answer.get("noun", [])), **common)
        return Nothing(**common)

    def outcome(self, answer: Json) -> Outcome[T]:
        return Outcome([make(News, each) for each in answer.get("news", ())], self._reply(answer),
                       self._effects(answer))

    def _one(self, answer: Json, name: str) -> T | None:
        return self._things.get(answer.get(name, ""))

    def _all(self, ids: list[str]) -> list[T]:
        return [self._things[each] for each in ids if each in self._things]

    def _lacks_player(self, command: Json) -> bool:
        """Whether it names the player, for whom the host has given no object."""
        slots = [ids for name, ids in command.get("slots", {}).items() if name in self._thing_slots]
        return ME not in self._things and any(
            ME in ids for ids in (command.get("noun", ()), command.get("second", ()), *slots))

    def _command(self, answer: Json, **common: Any) -> Command[T]:
        command: Command[T] = Command(
            actor=self._one(answer, "actor"), noun=self._all(answer.get("noun", [])),
            second=self._all(answer.get("second", [])), number=answer.get("number"),
            counts=[(self._things[each], count) for each, count in answer.get("counts", {}).items()],
            topics=answer.get("topics", []), **common,
            **{name: answer.get(name, "") for name in (
                "action", "verb", "direction", "place", "exit", "text", "fallback", "understood")})
        for name, values in answer.get("slots", {}).items():
            if name in self._thing_slots and all(each in self._things for each in values):
                command.things[name] = self._all(values)
            else:
                command.slots[name] = values[0]
        return command

    def _order(self, order: Json) -> Command[T] | None:
        return self._command(order) if "action" in order and not self._lacks_player(order) else None

    def _reply(self, answer: Json) -> Reply[T] | None:
        reply = answer.get("reply")
        if reply is None:
            return None
        return make(Reply, reply, character=self._one(reply, "character"),
                    news=[make(News, each) for each in reply.get("news", ())],
                    choices=[make(Choice, each) for each in reply.get("choices", ())],
                    order=self._order(reply.get("order", {})),
                    taken=[(self._things[each["id"]], each["count"]) for each in reply.get("taken", ())])

    def _effects(self, answer: Json) -> list[Effect[T]]:
        return [Effect(each["name"], each.get("argument", ""), self._one(each, "character"))
                for each in answer.get("effects", ())]
