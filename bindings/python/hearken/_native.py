"""The library's JSON protocol, through its C API."""
from __future__ import annotations

import ctypes
import json
import re
import threading
import weakref
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_library = ctypes.CDLL(str(Path(__file__).with_name("bin") / "libhearken.so"))


def _function(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *parameters)(("hearken_" + name, _library))


_pointer, _size, _text = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_char_p
_version = _function("version", _text)
_last_error = _function("last_error", _text)
_string_free = _function("string_free", None, _pointer)
_lexicon_english = _function("lexicon_english", _pointer)
_lexicon_free = _function("lexicon_free", None, _pointer)
_server_new = _function("server_new", _pointer, _pointer, _size, _size, _size)
_server_free = _function("server_free", None, _pointer)
_server_answer = _function("server_answer", _pointer, _pointer, _text)

_SURROGATE = re.compile("[\ud800-\udfff]")
# Far past any limit on a line, so it is still refused as too long, but far short of the limit on a request.
_LONGEST_LINE = 100_000


class HearkenError(ValueError):
    """The host's mistake, with its place and cause. Nothing has changed."""


def version() -> str:
    return str(_version().decode())


def typed_text(text: str) -> str:
    """A player's text, made fit to send: nothing that they type may raise an exception."""
    return _SURROGATE.sub("\ufffd", text[:_LONGEST_LINE])


def _made(pointer: int | None) -> int:
    if pointer is None:
        raise MemoryError(_last_error().decode())
    return pointer


class Server:
    """The protocol of `hearken serve`, without the pipes. Threads may share it."""

    def __init__(self) -> None:
        lexicon = _made(_lexicon_english())
        try:
            self._server = _made(_server_new(lexicon, 0, 0, 0))
        finally:
            _lexicon_free(lexicon)
        # At exit, a daemon thread may still be using it.
        weakref.finalize(self, _server_free, self._server).atexit = False
        self._lock = threading.Lock()

    def answer(self, request: str | bytes) -> str:
        """One JSON request in, one line of JSON out. A bad request is answered too."""
        if isinstance(request, str):
            request = request.encode(errors="surrogatepass")
        # C would stop at a NUL. JSON allows this other character nowhere either.
        request = request.replace(b"\0", b"\1")
        with self._lock:
            answer = _made(_server_answer(self._server, request))
        try:
            return ctypes.string_at(answer).decode()
        finally:
            _string_free(answer)

    def __reduce__(self) -> Any:
        raise TypeError("Hearken's objects cannot be copied or pickled; use Session.save()")


def exchange(server: Server, request: Json | str) -> Json:
    answer: Json = json.loads(server.answer(request if isinstance(request, str) else json.dumps(request)))
    if answer["kind"] == "bad_request":
        raise HearkenError(answer["message"].removeprefix("request: "))
    return answer
