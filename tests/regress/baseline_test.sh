#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >cases.jsonl <<'END'
{"id": "steady", "scene": "mill.json", "input": "take lamp", "expect": {"action": "take"}}
{"id": "fixed", "input": "yoink lamp", "expect": {"action": "take"}}
{"id": "broke", "input": "kick lamp", "expect": {"action": "attack"}}
{"id": "still", "input": "zork lamp", "expect": {"action": "take"}}
{"id": "worse", "input": "frob lamp", "expect": {"action": "take"}}
{"id": "twin", "input": "z", "expect": {"action": "sleep"}}
{"id": "twin", "input": "z", "expect": {"action": "wait"}}
{"input": "plugh lamp", "expect": {"action": "take"}}
{"id": "gone", "input": "z", "expect": {"action": "wait"}}
END
run 1 regress cases.jsonl --report before.json

# With no change, old failures do not fail the run. The report may have been reformatted, and come by a pipe.
run 0 regress "$PWD/cases.jsonl" --baseline <(python3 -m json.tool before.json)
has out 'against the baseline: 0 fixed, 0 broke, 0 new, 0 not run'
has out '4 passed, 0 failed, 5 known to fail'

# Cases are found again though their lines have moved.
sed -i -e '/"gone"/d' -e '1a {"id": "added", "input": "z", "expect": {"action": "sleep"}}' cases.jsonl
echo '{"remove": {"verbs": ["kick"]}, "synonyms": {"yoink": "take", "frob": "turn"}}' >layer.json
run 1 regress cases.jsonl --lexicon layer.json --baseline before.json --report before.json
grep -E '^cases|^against|passed' out >changes
is changes 'cases.jsonl:2: wrong "added": "z" (new)' \
  'cases.jsonl:3: right "fixed": "yoink lamp" (fixed: was missed)' \
  'cases.jsonl:4: missed "broke": "kick lamp" (broke: was right)' \
  'cases.jsonl:6: wrong "worse": "frob lamp" (broke: was missed)' \
  'against the baseline: 1 fixed, 2 broke, 1 new, 1 not run' \
  '3 passed, 3 failed, 3 known to fail'
run 0 regress cases.jsonl --lexicon layer.json --baseline before.json

expects() { echo '{"id": "c", "scene": "'"$PWD"'/mill.json", '"$1"', "expect": {"action": "'"$2"'"}}'; }

# Files of one name in two folders are told apart, in any checkout.
mkdir -p one/a one/b
expects '"input": "z"' wait >one/a/c.jsonl
expects '"input": "z"' sleep >one/b/c.jsonl
mkdir two
cp -r one/a two/b
cp -r one/b two/a
(cd one && run 1 regress "$PWD" --report ../folders.json)
(cd two && run 1 regress . --baseline ../folders.json && has out '1 fixed, 1 broke, 0 new, 0 not run')

# A failure that comes at an earlier step is worse, and so is a marked one that turns from missed to wrong.
echo '{"steps": [{"input": "yoink", "expect": {"action": "wait"}}, {"input": "qqq", "expect": {"action": "wait"}}]}' >steps.jsonl
echo '{"synonyms": {"yoink": "wait"}}' >idle.json
run 1 regress steps.jsonl --lexicon idle.json --report late.json
run 1 regress steps.jsonl --baseline late.json --report early.json
has out '(broke: was missed at a later step)'
run 0 regress steps.jsonl --lexicon idle.json --baseline early.json
expects '"known_failure": true, "input": "frob lamp"' take >marked.jsonl
run 0 regress marked.jsonl --report marked.json
run 1 regress marked.jsonl --lexicon layer.json --baseline marked.json
has out '0 passed, 1 failed'

refuses() {
  echo "$1" >bad.json
  run 2 regress cases.jsonl --baseline bad.json
  has err "hearken: bad.json: $2"
}
refuses '{"entities": []}' "is not a JSON report from regress: key 'cases' not found"
refuses '{"cases": [' 'is not a JSON report from regress: parse error at line 2'
refuses '{"version": 2, "cases": []}' 'version: this Hearken reads version 1'
run 2 regress cases.jsonl --baseline absent.json
is err 'hearken: absent.json: cannot be read: No such file or directory'
