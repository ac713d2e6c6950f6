#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

good='{"scene": "mill.json", "input": "take lamp", "expect": {"action": "take", "noun": ["lamp"]}}'

# A corpus passes as Windows saves it, and each case starts from the scene as it was given.
printf '\xef\xbb\xbf' >good.jsonl
printf '%s\r\n' "$good" '' \
  '{"at": {"lamp": "away"}, "input": "x lamp", "expect": {"kind": "error", "error": "not_here"}}' \
  '{"steps": [{"input": "x key"}, {"input": "2", "expect": [{"noun": ["lamp"]}, {"noun": ["iron"]}]}]}' \
  '{"input": "x it", "expect": {"kind": "error", "error": "no_referent"}}' \
  '{"input": "take iron key and lamp", "expect": {"noun": ["lamp", "iron"], "repairs": null}}' >>good.jsonl
run 0 regress good.jsonl
has out '5 passed, 0 failed'

# Each way of falling short fails the run, and is shown and counted.
printf '%s\n' "$good" \
  '{"id": "a", "tags": ["verbs"], "input": "x lamp", "expect": {"action": "drop"}}' \
  '{"id": "b", "input": "x key", "expect": {"noun": ["iron"]}}' \
  '{"id": "c", "input": "x chainsaw", "expect": {"noun": ["iron"]}}' \
  '{"id": "d", "steps": [{"input": "i", "expect": {"action": null}}, {"input": "l", "expect": {"action": "look"}}]}' \
  >failing.jsonl
run 1 regress failing.jsonl
has out 'failing.jsonl:2: wrong "a": "x lamp"'
has out '  expected {"action":"drop"}'
has out '  actual   {"action":"examine",'
has out 'failing.jsonl:3: asked "b": "x key"'
has out 'failing.jsonl:4: missed "c": "x chainsaw"'
has out 'failing.jsonl:5: wrong "d": "i"'
tail -n 4 out | tr -s ' ' >table
is table 'tag cases right asked missed wrong' 'verbs 1 0 0 0 1' 'all 5 1 1 1 2' '1 passed, 4 failed'

# A folder stands for the corpora in it.
run 1 regress .
has out '6 passed, 4 failed'

# A broken line fails the run, and the lines after it are still tried.
refuses() {
  printf '%s\n' "$1" "$good" >broken.jsonl
  run 2 regress broken.jsonl
  has err "broken.jsonl:1: $2"
  has out '1 passed, 1 failed'
}
refuses '{"input": "look",' 'column 18: syntax error'
refuses '{"input": "look"}' 'the last step needs an "expect"'
refuses '{"input": "look", "expect": {}}' 'expect: expected at least one field'
refuses '{"input": "look", "expect": [{}]}' 'expect[0]: expected at least one field'
refuses '{"input": "look", "expect": []}' 'expect: expected an object, found array'
refuses '{"input": "look", "expect": {"acton": null}}' 'expect: unknown key "acton"; did you mean "action"?'
refuses '{"input": 7, "expect": {"action": "look"}}' 'input: expected a string, found number'
refuses '{"version": 2, "input": "look", "expect": {"action": "look"}}' 'version: version 2 is from a later Hearken'
refuses '{"scene": "absent.json", "input": "look", "expect": {"action": "look"}}' 'absent.json: cannot be read'

run 2 regress good.jsonl absent.jsonl
is err 'absent.jsonl: cannot be read: No such file or directory'

# Running nothing is no pass.
mkdir nothing
echo >blank.jsonl
run 2 regress blank.jsonl
is err 'hearken: no case ran'
run 2 regress nothing good.jsonl
is err 'hearken: nothing: this folder has no .jsonl files'

# An empty list matches only a field that is absent or empty.
printf '{"input": "look", "expect": {"%s": []}}\n' action kind noun >lists.jsonl
run 1 regress lists.jsonl
has out '1 passed, 2 failed'
