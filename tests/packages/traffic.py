"""Prints every step of every corpus as a request, for `hearken serve` and the packages to answer alike."""
import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FIELDS = json.loads((ROOT / "schemas/request.schema.json").read_text(encoding="utf-8"))["properties"]
FILES = ("scene", "layer", "script", "book", "facts")
AWKWARD = ["{", "[]", '{"inptu": "look"}', '{"input": "\\ud800"}', '{"input": "x \\u0000 lamp"}',
           '{"input": "take café 🗝"}', json.dumps({"input": "x " * 2000}),
           '{"id": ' + "[" * 500 + "]" * 500 + "}",
           '{"input": "drop 9999999999 coins"}', '{"input": "type 99999999999999999999"}',
           '{"hear": {"language": "goblin", "text": "Bring me the lamp", "skill": 30}}']


def loaded(value, folder):
    if isinstance(value, list):
        return [loaded(each, folder) for each in value]
    return json.loads((folder / value).read_text(encoding="utf-8")) if isinstance(value, str) else value


def requests_of(corpus):
    for line in filter(str.strip, corpus.read_text(encoding="utf-8").splitlines()):
        case = json.loads(line)
        yield {"reset": True}
        for step in [case, *case.get("steps", [])]:
            request = {name: value for name, value in step.items() if name in FIELDS}
            for name in FILES:
                if name in request:
                    request[name] = loaded(request[name], corpus.parent)
            yield {**request, "save": True}


sys.stdout.reconfigure(encoding="utf-8")
for corpus in sorted([*ROOT.glob("corpora/**/*.jsonl"), *ROOT.glob("tests/tools/acceptance/*.jsonl")]):
    for request in requests_of(corpus):
        print(json.dumps({**request, "session": corpus.relative_to(ROOT).as_posix()}, ensure_ascii=False))
print(*AWKWARD, sep="\n")
