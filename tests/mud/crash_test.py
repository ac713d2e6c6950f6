"""Kills the server at random moments while players trade, and checks that nothing is doubled or lost.

Usage: crash_test.py HEARKEN_MUD
"""
import contextlib
import json
import pathlib
import random
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time

KILLS = 15
NAMES = ["Ada", "Bob", "Cyd"]
PIE_PRICE = 4
PASSWORD = "curds&whey"


class Client:
    def __init__(self, port, login):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=120)
        self.lines = self.socket.makefile("rb")
        self.send(login + ["output json"])
        self.reply()

    def send(self, lines):
        self.socket.sendall("".join(line + "\n" for line in lines).encode())

    def reply(self):
        text = ""
        for line in self.lines:
            if line.startswith(b'{"type":"prompt"'):
                return text
            if line.startswith(b"{"):
                text += json.loads(line)["text"] + "\n"
        raise AssertionError("the server hung up after: " + text)

    def ask(self, line):
        self.send([line])
        return self.reply()

    def close(self):
        self.lines.close()
        self.socket.close()


@contextlib.contextmanager
def running(command):
    options = ["--port", "0", "--tick", "50"]
    with subprocess.Popen(command + options, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(server.stdout.readline().split()[-1])
        finally:
            server.kill()


def write_rules(folder):
    """A shop that buys at its own price conserves wealth, and here nothing that is dropped decays."""
    rules = json.loads((pathlib.Path(__file__).parents[2] / "mud/data/core/rules.json").read_text())
    rules["numbers"].update(sale_percent=100, litter_ticks=100000)
    (folder / "rules.json").write_text(json.dumps(rules))


def holdings(file):
    with contextlib.closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("SELECT id, kind, holder, count FROM things "
                                "WHERE holder = 'square' OR holder LIKE 'player#%' ORDER BY id").fetchall()


def totals(rows):
    worth = {"gold": 1, "pie": PIE_PRICE}
    wealth = sum(worth.get(kind, 0) * count for _, kind, _, count in rows)
    return wealth, [name for name, kind, _, _ in rows if kind not in worth]


def totals_in_play(clients):
    text = "".join(client.ask("inventory") for client in clients)
    text += "".join(re.findall(r"You can see .* here", clients[0].ask("look")))

    def count(label):
        return sum(int(times or 1) for times in re.findall(label + r"(?: \(x(\d+)\))?", text))

    gold = sum(map(int, re.findall(r"(\d+) gold", text)))
    return gold + PIE_PRICE * count("mutton pie"), count("wooden spoon")


def trade(dice, name):
    other = dice.choice([each for each in NAMES if each != name])
    thing = dice.choice([f"{dice.randint(1, 9)} gold", "pie", "spoon"])
    give = f"give {thing} to {other}"
    return dice.choice([give, give, f"drop {thing}", f"get {thing}", "buy pie", "sell pie", "buy 2 pies"])


def await_writes(log, count):
    limit = time.monotonic() + 0.3
    sizes = set()
    while len(sizes) <= count and time.monotonic() < limit:
        sizes.add(log.stat().st_size)


def main(folder):
    file = folder / "game.db"
    write_rules(folder)
    command = [sys.argv[1], "--database", str(file), "--area", str(folder), "--admin-key", "sesame"]
    with running(command) as port:
        for name in NAMES:
            login = [name + " sesame", "register " + PASSWORD, "conjure gold", "get gold", "remove spoon"]
            Client(port, login).close()
    expected = totals(holdings(file))
    assert expected[0] == 105 * len(NAMES), expected

    dice = random.Random(1)
    states = set()
    for _ in range(KILLS):
        with running(command) as port:
            clients = [Client(port, [name, PASSWORD]) for name in NAMES]
            assert totals_in_play(clients) == (expected[0], len(NAMES))
            for name, client in zip(NAMES, clients):
                client.send([trade(dice, name) for _ in range(40)])
            # The kill comes while the burst is being worked through, and as a rule in the middle of saving.
            for _ in range(dice.randint(1, 8)):
                clients[0].reply()
            await_writes(pathlib.Path(f"{file}-wal"), dice.randint(0, 6))
        for client in clients:
            client.close()
        rows = holdings(file)
        assert totals(rows) == expected, rows
        states.add(tuple(rows))
    assert len(states) > KILLS // 2, "hardly anything was traded"

    orphans = subprocess.run(command + ["--orphans"], capture_output=True, text=True, check=True)
    assert (orphans.stdout, orphans.stderr) == ("", f"{file}: 0 orphans\n"), orphans


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(pathlib.Path(scratch))
