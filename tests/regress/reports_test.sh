#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >cases.jsonl <<'END'
{"id": "slip", "tags": ["t"], "scene": "mill.json", "input": "taek lamp", "expect": {"action": "take"}}
{"id": "<&\"']]>\u0001\uffff", "tags": ["t\u001b[31m"], "input": "x </failure>\u009b", "expect": {"action": "drop"}}
{"id": "known", "known_failure": true, "input": "z", "expect": {"action": "sleep"}}
{"id": "stale", "known_failure": true, "input": "z", "expect": {"action": "wait"}}
{"id":
END
run 2 regress cases.jsonl $'absent\xff.jsonl' --without spelling --junit report.xml --json -
! grep -qF -e $'\e' -e $'\xc2\x9b' out err || fail 'a control character was printed'
has err '1 passed, 3 failed, 1 known to fail, 1 passed unexpectedly'

python3 - <<'END'
import json
from xml.etree import ElementTree

report = json.load(open("out"))
cases = report["cases"]
assert [case["status"] for case in cases] == ["passed", "failed", "known", "unexpected_pass"] + 2 * ["unreadable"]
assert cases[0] == {"file": "cases.jsonl", "line": 1, "id": "slip", "tags": ["t"], "inputs": ["taek lamp"],
                    "outcome": "right", "status": "passed", "stage": "spelling", "without": {"spelling": "missed"}}
assert cases[1]["id"] == "<&\"']]>\x01\uffff"
assert (cases[2]["step"], cases[2]["expected"], cases[2]["actual"]["action"]) == (0, {"action": "sleep"}, "wait")
assert report["summary"]["by_stage"]["spelling"] == {"right": 1, "asked": 0, "missed": 0, "wrong": 0}
assert report["summary"]["without"]["spelling"]["right"] == report["summary"]["outcomes"]["right"] - 1 == 1

corpus, absent = ElementTree.parse("report.xml").getroot()
assert corpus.attrib == {"name": "cases.jsonl", "tests": "5", "failures": "2", "errors": "1", "skipped": "1"}
assert [[part.tag for part in case] for case in corpus] == [[], ["failure"], ["skipped"], ["failure"], ["error"]]
assert corpus[1].get("name") == "<&\"']]>\ufffd\ufffd"
assert "x </failure>" in corpus[1][0].text
assert absent[0][0].get("message") == "cannot be read: No such file or directory"
END

# No report takes the place of a corpus or a layer, or of a good report when nothing ran.
cp cases.jsonl other.jsonl
run 2 regress --json other.jsonl cases.jsonl
has err 'other.jsonl: looks like a corpus'
cmp cases.jsonl other.jsonl
echo '{}' >layer.json
run 2 regress cases.jsonl --lexicon layer.json --json ./layer.json
is layer.json '{}'
cp report.xml wanted
run 2 regress cases.jsonl --filter none --junit report.xml
cmp report.xml wanted
run 2 regress cases.jsonl --html absent/page.html
is err 'hearken: absent/page.html: cannot be written: No such file or directory'
