#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh disable=SC1112,SC1111
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Comments may stand wherever spaces may, and are not looked for inside a text.
cat >noted.json <<'END'
// The yard {
{"entities": [ /* one, "so far" */
  {"id": "a//b", "label": "pump" /**/ } // ],
]}
END
run 0 parse --scene noted.json x pump
is out '=> examine noun=a//b'
printf '%s\n' '// A heading' '{"scene": "noted.json", "input": "x pump", "expect": {"noun": ["a//b"]}} // why' >noted.jsonl
run 0 regress noted.jsonl
has out '1 passed, 0 failed'

# A request comes from a program, and stays strict.
run 0 serve <<<'{"input": "look"} // no'
has out '"kind":"bad_request"'

# slip LINE MESSAGE: with this as the third line of a scene, there is that one complaint.
slip() {
  printf '%s\r\n' $'\xef\xbb\xbf{' '"entities": [],' "$1" '' '}' >slip.json
  run 2 parse --scene slip.json look
  has err "hearken: slip.json: line 3, column $2"
  (($(wc -l <err) == 1)) || fail 'there is more than one complaint'
}
slip '"text": "Dust.",' '16: a trailing comma'
slip '"text": "Dust.", // more to come' '16: a trailing comma'
slip '"sets": ["é", ]' '13: a trailing comma'
slip '“text”: “Dust.”' '1: a curly quote'
slip '"text": “Dust."' '9: a curly quote'
slip '"text": "Dust.”' '15: a curly quote'
slip '"text”: "Dust."' '6: a curly quote'
slip '"text": "Dust.”, "sets": []' '15: a curly quote'
slip '"text": "A sign says "Keep out", in red."' '22: an unescaped quote'
slip '"text": ""Keep out," it says."' '10: an unescaped quote'
slip '"text": "It says “no”, and then "never"."' '33: an unescaped quote'
slip '"text": "Dust.' '9: this text is not closed'
slip "'text': 'Dust.'" '1: a single quote'
slip '"text": "Dust." "sets": []' '16: a comma is missing'
slip '"sets": [] "text": "Dust."' '11: a comma is missing'
slip '"text" "Dust."' '7: a colon is missing'
slip '/* "text": "Dust."' '1: this comment is never closed'

case='{"input": "z", "expect": {"action": "wait"}}'
refuses() {
  printf '%s\n' "${@:2}" >cases.jsonl
  run 2 regress cases.jsonl noted.jsonl
  has err "cases.jsonl$1"
  (($(wc -l <err) == 1)) || fail 'there is more than one complaint'
}
refuses ': line 2: the cases are saved as one array' '' '[' "$case," "$case" ']'
refuses ': line 1: the cases are saved as one array' "[$case, $case]"
refuses ': line 1: this case runs over several lines' '{' '"input": "z",' '"expect": {"action": "wait"}' '}'
refuses ': line 2: this comment is never closed' "$case" '/* for now' "$case"
refuses ':2: column 14: a trailing comma' "$case" '{"input": "z",}'
refuses ':1: column 45: a trailing comma' "$case," "$case"
