#!/usr/bin/env python3
"""Hearken from Python, through ctypes and the C API: pick fruit in an orchard.

It needs the shared library, installed or in a folder of LD_LIBRARY_PATH.
"""
import ctypes
import itertools
import json
import sys
import weakref
from collections.abc import Iterator
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass

HELD, HERE = 1, 3

# Each function's result, then its arguments. Undeclared, a pointer would be cut down to an int.
SIGNATURES: dict[str, list[type | None]] = {
    "last_error": [c_char_p],
    "lexicon_english": [c_void_p],
    "lexicon_free": [None, c_void_p],
    "scene_from_json": [c_void_p, c_void_p, c_char_p],
    "scene_place": [c_bool, c_void_p, c_char_p, c_int],
    "scene_free": [None, c_void_p],
    "session_new": [c_void_p, c_void_p],
    "session_parse": [c_void_p, c_void_p, c_char_p, c_void_p],
    "session_next": [c_void_p, c_void_p, c_void_p],
    "session_free": [None, c_void_p],
    "result_message": [c_char_p, c_void_p],
    "result_more": [c_bool, c_void_p],
    "result_command": [c_void_p, c_void_p],
    "result_free": [None, c_void_p],
    "command_action": [c_char_p, c_void_p],
    "command_noun": [c_char_p, c_void_p, c_size_t],
}

lib = ctypes.CDLL("libhearken.so.0")
for name, (returns, *takes) in SIGNATURES.items():
    function = getattr(lib, "hearken_" + name)
    function.restype, function.argtypes = returns, takes


class HearkenError(Exception):
    """The host's mistake. What a player types never causes one."""


def checked(value: int | None) -> int:
    if not value:
        raise HearkenError(lib.hearken_last_error().decode(errors="replace"))
    return value


@dataclass
class Result:
    message: str
    action: str  # Empty unless the result is a command.
    nouns: list[str]
    more: bool

    @staticmethod
    def take(handle: int) -> "Result":
        """Copies what is wanted out of a C result, and frees it."""
        try:
            command = lib.hearken_result_command(handle)
            nouns = (lib.hearken_command_noun(command, index) for index in itertools.count())
            return Result(
                lib.hearken_result_message(handle).decode(),
                lib.hearken_command_action(command).decode(),
                [noun.decode() for noun in itertools.takewhile(bool, nouns)],
                lib.hearken_result_more(handle),
            )
        finally:
            lib.hearken_result_free(handle)


class Parser:
    """One player's scene and session."""

    def __init__(self, scene: object) -> None:
        lexicon = checked(lib.hearken_lexicon_english())
        weakref.finalize(self, lib.hearken_lexicon_free, lexicon)
        self._scene = checked(lib.hearken_scene_from_json(lexicon, json.dumps(scene).encode()))
        weakref.finalize(self, lib.hearken_scene_free, self._scene)
        self._session = checked(lib.hearken_session_new(lexicon))
        weakref.finalize(self, lib.hearken_session_free, self._session)

    def place(self, entity: str, at: int) -> None:
        checked(lib.hearken_scene_place(self._scene, entity.encode(), at))

    def parse(self, line: bytes) -> Iterator[Result]:
        """Yields each command of the line, read against the scene as the one before left it."""
        result = Result.take(checked(lib.hearken_session_parse(self._session, line, self._scene)))
        yield result
        while result.more:
            result = Result.take(checked(lib.hearken_session_next(self._session, self._scene)))
            yield result


def main() -> None:
    fruit = {"red": "red apple", "green": "green apple", "pear": "ripe pear"}
    parser = Parser({"entities": [{"id": key, "label": label} for key, label in fruit.items()]})
    print("You are in an orchard, with a red apple, a green apple and a ripe pear.", flush=True)
    for line in sys.stdin.buffer:
        for result in parser.parse(line.rstrip(b"\r\n")):
            if result.message:
                print(result.message)
            if result.action in ("take", "drop"):
                for noun in result.nouns:
                    parser.place(noun, HELD if result.action == "take" else HERE)
                    print(f"You {result.action} the {fruit[noun]}.")
            elif result.action:
                print("You can only take and drop things here.")


if __name__ == "__main__":
    main()
