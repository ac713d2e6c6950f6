#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >cases.jsonl <<'END'
{"id": "take-1", "tags": ["verbs"], "scene": "mill.json", "input": "take lamp", "expect": {"noun": ["lamp"]}}
{"id": "take-2", "tags": ["slips", "slips"], "input": "taek lamp", "expect": {"noun": ["lamp"]}}
{"id": "[odd]", "tags": ["verbs"], "known_failure": "no such verb", "input": "yoink lamp", "expect": {"action": "take"}}
{"id": "own", "settings": {"without": ["punctuation"]}, "input": "tkae lamp", "expect": {"action": "take"}}
END

# A filter takes ids and tags, and a case that it passes over still gives its scene.
chooses() {
  run 0 regress "${@:2}" cases.jsonl
  [[ $(tail -n 1 out) == "$1" ]] || fail "expected: $1"
}
chooses '1 passed, 0 failed' --filter slips
chooses '2 passed, 0 failed' --filter 'take-*'
chooses '1 passed, 0 failed, 1 known to fail' --filter '[odd]' --filter own
run 2 regress --filter take cases.jsonl
is err 'hearken: no case ran'
run 2 regress --filter slips --filter slisp cases.jsonl
is err 'hearken: no case ran for --filter slisp'

# A known failure fails the run only once it passes.
echo '{"synonyms": {"yoink": "take"}}' >layer.json
run 1 regress --lexicon layer.json cases.jsonl
has out 'cases.jsonl:3: right "[odd]": "yoink lamp" (marked as a known failure, but passes)'
has out '3 passed, 0 failed, 1 passed unexpectedly'

# A stage stays off in a case that has settings of its own.
run 0 regress --without verb_alone --without spelling cases.jsonl
tr -s ' ' <out >table
is table 'tag cases right asked missed wrong' 'slips 1 1 0 0 0' 'verbs 2 1 0 1 0' 'all 4 3 0 1 0' '' \
  'without cases right asked missed wrong earns' 'spelling 4 1 0 3 0 2' 'verb_alone 4 3 0 1 0 0' \
  '3 passed, 0 failed, 1 known to fail'
run 2 regress --without speling cases.jsonl
has err 'speling not in {spelling,'

# A line that is no valid case still gives its scene; one that is not JSON leaves the scene in doubt.
relies='{"input": "x lamp", "expect": {"noun": ["lamp"]}}'
printf '%s\n' '{"scene": "mill.json", "inptu": "z"}' "$relies" '{"scene": {' "$relies" >broken.jsonl
run 2 regress broken.jsonl
has out '1 passed, 3 failed'
has err 'broken.jsonl:4: scene: the scene that was last given could not be read'

iconv -t UTF-16 cases.jsonl >wide.jsonl
run 2 regress wide.jsonl cases.jsonl ./cases.jsonl
is err 'wide.jsonl: is UTF-16; save it as UTF-8'
has out '3 passed, 1 failed'

# Scenes hold across the batches that threads share out, and every report is the same with any number of jobs.
for ((at = 0; at < 900; ++at)); do
  thing=thing$((at / 300)) extra=''
  ((at % 300)) || extra='"scene": {"entities": [{"id": "'$thing'", "label": "lamp"}]}, '
  ((at % 100 != 99)) || extra='"at": {"'$thing'": "away"}, '
  echo '{"id": "'$at'", '"$extra"'"input": "x lamp", "expect": {"noun": ["'$thing'"]}}'
done >many.jsonl
for jobs in 1 2 7; do
  run 2 regress --jobs $jobs many.jsonl absent.jsonl cases.jsonl --report out.json --junit out.xml --html out.html
  has out '894 passed, 10 failed, 1 known to fail'
  sed -i 's/ time="[0-9.]*"//' out.xml
  cat out err out.json out.xml out.html >all.$jobs
  cmp all.1 all.$jobs
done

# Only a terminal gets a progress bar, and it is rubbed out.
TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$hearken" regress many.jsonl </dev/null >out
has out $'[##############################] 100%  891 passed, 9 failed\e[K\r\e[Ktag'
TERM=xterm run 1 regress many.jsonl
[[ ! -s err ]] || fail 'a file got a progress bar'
