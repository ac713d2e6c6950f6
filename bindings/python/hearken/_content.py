"""An author's JSON, from a file or from the program."""
from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Union

from ._native import HearkenError

Content = Union[str, "os.PathLike[str]", Mapping[str, Any]]
"""The path of a JSON file, or what such a file holds."""

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"|(//[^\n]*|/\*.*?\*/)', re.S)


def _blanked(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0]) if match[1] else match[0]


def text_of(content: Content) -> str:
    """One JSON value, without the comments that a file may have and a request may not."""
    if isinstance(content, Mapping):
        return json.dumps(dict(content))
    data = Path(content).read_bytes()
    try:
        text = _STRING_OR_COMMENT.sub(_blanked, data.decode(json.detect_encoding(data)))
        json.loads(text)
    except ValueError as error:
        raise HearkenError(f"{os.fspath(content)}: {error}") from None
    return text
