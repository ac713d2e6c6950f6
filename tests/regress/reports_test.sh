#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >cases.jsonl <<'END'
{"id": "slip", "tags": ["t"], "scene": "mill.json", "input": "taek lamp", "expect": {"action": "take"}}
{"id": "<&\"']]>\u0001\uffff", "tags": ["t\u001b[31m"], "input": "x </failure>\u009b\u202e", "expect": {"action": "drop"}}
{"id": "known", "known_failure": true, "input": "z", "expect": {"action": "sleep"}}
{"id": "stale", "known_failure": true, "input": "z", "expect": {"action": "wait"}}
{"id":
END
run 2 regress cases.jsonl $'absent\xff.jsonl' --without spelling --junit report.xml --json
! grep -qF -e $'\e' -e $'\xc2\x9b' -e $'\xe2\x80\xae' out err || fail 'a control character was printed'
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
# Jenkins's junit-10.xsd allows a case no other attributes than these and "group".
assert all(set(case.attrib) == {"name", "classname", "time"} for case in corpus)
assert float(corpus[0].get("time")) > 0
assert abs(float(corpus.attrib.pop("time")) - sum(float(case.get("time")) for case in corpus)) < 0.001
assert corpus.attrib == {"name": "cases.jsonl", "file": "cases.jsonl",
                         "tests": "5", "failures": "2", "errors": "1", "skipped": "1"}
assert [[part.tag for part in case] for case in corpus] == [[], ["failure"], ["skipped"], ["failure"], ["error"]]
assert corpus[1].get("name") == "<&\"']]>\ufffd\ufffd"
assert "x </failure>" in corpus[1][0].text
assert absent[0][0].get("message") == "cannot be read: No such file or directory"
END

# No report takes the place of a corpus, a scene or a layer, or of a good report when nothing ran.
cp cases.jsonl other.jsonl
for flag in --report --junit --html; do
  for file in other.jsonl mill.json; do
    cp $file wanted
    run 2 regress $flag $file cases.jsonl
    has err "$file: will not be replaced"
    cmp $file wanted
  done
done
echo '{}' >layer.json
run 2 regress cases.jsonl --lexicon layer.json --report ./layer.json
is layer.json '{}'
cp report.xml wanted
run 2 regress cases.jsonl --filter none --junit report.xml
cmp report.xml wanted
run 2 regress cases.jsonl --html absent/page.html
is err 'hearken: absent/page.html: cannot be written: No such file or directory'

# An empty file is replaced, and so is a report of the same kind.
head -n 1 cases.jsonl >good.jsonl
for flag in --report --junit --html; do
  : >again
  run 0 regress good.jsonl $flag again
  run 0 regress good.jsonl $flag again
done
run 2 regress good.jsonl --junit again

# What the shell has opened is added to, and the text keeps out of a report's way.
echo earlier >log
# shellcheck disable=SC2129
"$hearken" regress good.jsonl --junit /dev/stdout >>log 2>err
"$hearken" regress good.jsonl --junit /dev/stderr 2>>log >out
"$hearken" regress good.jsonl --junit /dev/fd/3 3>>log >out
grep -E 'earlier|</testsuites>|passed' log >kept
is kept earlier '</testsuites>' '</testsuites>' '</testsuites>'
run 2 regress good.jsonl --json --junit /dev/stdout

run 2 regress good.jsonl --html --update
has err '--html: needs a value before --update'
