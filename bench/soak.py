#!/usr/bin/env python3
"""Sends mixed requests through `hearken serve`, and fails unless its resident memory stays flat."""
import argparse
import collections
import json
import pathlib
import random
import subprocess
import sys
from typing import IO, Any

CORPORA = pathlib.Path(__file__).resolve().parent.parent / "corpora"
PLAYERS = 200
REPORTS = 10
# Few enough that the replies fit in the pipe while the requests are being written.
BATCH = 8
MOST_GROWTH = 1.05

Json = dict[str, Any]


def typed_lines() -> list[str]:
    cases = [json.loads(line) for file in sorted(CORPORA.rglob("*.jsonl"))
             for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [step["input"] for case in cases for step in case.get("steps", [case]) if "input" in step]


class Traffic:
    """Players come and go, half of them in one world. Sessions, entities and words are ever new."""

    def __init__(self) -> None:
        self.dice = random.Random(1)
        self.lines = typed_lines()
        self.scene = json.loads((CORPORA / "boathouse.json").read_text(encoding="utf-8"))
        self.sessions = [""] * PLAYERS
        self.made = [""] * PLAYERS
        self.state: Json = {}

    def new_word(self) -> str:
        return "".join(self.dice.choices("abcdefghiklmnoprstuw", k=8))

    def request(self) -> str:
        seat = self.dice.randrange(PLAYERS)
        session = self.sessions[seat]
        if not session:
            self.sessions[seat] = self.new_word()
            world = "lake" if seat % 2 else ""
            return json.dumps({"session": self.sessions[seat], "world": world, "scene": self.scene})
        if self.dice.random() < 0.01:
            return '{"input": "' + self.new_word()
        return json.dumps({"session": session, **self.move(seat)})

    def move(self, seat: int) -> Json:
        line = self.dice.choice(self.lines)
        word = self.new_word()
        chance = self.dice.random()
        if chance < 0.6:
            return {"input": line if chance < 0.5 else f"{line} {word}"}
        if chance < 0.7:
            removed = [self.made[seat]] if self.made[seat] else []
            if chance < 0.605:
                self.sessions[seat] = self.made[seat] = ""
                return {"remove": removed, "end": True}
            self.made[seat] = word
            return {"remove": removed, "put": [{"id": word, "label": f"{word} stone"}], "input": f"x {word}"}
        moves: list[Json] = [
            {"input": str(seat % 3)},
            {"next": True},
            {"complete": line[:5]},
            {"at": {"lantern": self.dice.choice(["held", "here", "away"])}, "mention": ["net"]},
            {"ask": {"prompt": word, "options": ["near shore", word]}},
            {"talk_to": self.dice.choice(["ferryman", ""]), "input": line},
            {"save": True},
            {"state": self.state, "input": "1"},
            {"reset": True, "id": word},
            {"put": [{"id": word, "label": word}], "remove": ["no such thing"]}]
        return self.dice.choice(moves)


def resident_kilobytes(pid: int) -> int:
    status = pathlib.Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0])


def exchange(traffic: Traffic, requests: IO[str], replies: IO[str], count: int) -> list[str]:
    """The kinds of the replies."""
    requests.write("".join(traffic.request() + "\n" for _ in range(count)))
    requests.flush()
    kinds = []
    for _ in range(count):
        reply = json.loads(replies.readline() or sys.exit("soak: the server has ended"))
        traffic.state = reply.get("state", traffic.state)
        kinds.append(reply["kind"])
    return kinds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hearken", help="the command")
    parser.add_argument("requests", nargs="?", type=int, default=1_000_000)
    arguments = parser.parse_args()
    stretch = max(arguments.requests // REPORTS, 1)

    traffic = Traffic()
    kinds: collections.Counter[str] = collections.Counter()
    sizes = []
    with subprocess.Popen([arguments.hearken, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as server:
        assert server.stdin and server.stdout
        for _ in range(REPORTS):
            for sent in range(0, stretch, BATCH):
                kinds.update(exchange(traffic, server.stdin, server.stdout, min(BATCH, stretch - sent)))
            sizes.append(resident_kilobytes(server.pid))
            print(f"{kinds.total():>11,} requests {sizes[-1]:>9,} KB", flush=True)

    print(", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common()))
    # The first fifth fills the sessions and the pattern matcher's cache.
    growth = max(sizes[2:]) / sizes[1]
    print(f"Memory grew by {growth - 1:.1%} after the first fifth; {MOST_GROWTH - 1:.0%} is allowed.")
    return 0 if growth <= MOST_GROWTH and server.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
