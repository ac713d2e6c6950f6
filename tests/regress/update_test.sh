#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# Pairs of lines, before and after. Only an "expect" that fell short, or a stale mark, may change.
cat >pairs <<'END'
{ "scene":"mill.json" ,"note":"caf\u00e9 \"expect\": {1.0}","expect" : {"noun":[ "lamp" ],  "action":"drop"},	"input":"x lamp" }  
{ "scene":"mill.json" ,"note":"caf\u00e9 \"expect\": {1.0}","expect" : {"noun":[ "lamp" ],  "action":"examine"},	"input":"x lamp" }  
{"input":"x lamp","expect":{"action":"examine"}}
{"input":"x lamp","expect":{"action":"examine"}}


{"input": "x saw", "expect": {"action": "examine"}, "tags": ["b", "a"]}
{"input": "x saw", "expect": {"kind": "error", "error": "unknown_noun"}, "tags": ["b", "a"]}
{"input": "z", "\u0065xpect": [{"action": "sleep"} ]}
{"input": "z", "\u0065xpect": [{"action": "sleep"}, {"action": "wait"} ]}
{"steps": [{"input": "x key", "expect": {"kind": "question", "options": [{"noun": ["iron"]}]}}, {"input": "2"}, {"input": "z", "expect": {"noun": ["lamp"]}}]}
{"steps": [{"input": "x key", "expect": {"kind": "question", "options": [{"noun": ["brass"]}, {"noun": ["iron"]}]}}, {"input": "2"}, {"input": "z", "expect": {"noun": null}}]}
{"known_failure": true, "input": "z", "expect": {"action": "sleep"}}
{"known_failure": true, "input": "z", "expect": {"action": "sleep"}}
{"known_failure": true, "input": "z", "expect": {"action": "wait"}}
{"input": "z", "expect": {"action": "wait"}}
{"input": "z", "expect": {"action": "wait"}, "known_failure": "a \\"}
{"input": "z", "expect": {"action": "wait"}}
END
# As Windows saves it, and with no ending on the last line.
saved() { printf '\xef\xbb\xbf%s' "$(sed -n "$1~2p" pairs | sed '$!s/$/\r/')"; }
saved 1 >real.jsonl
chmod 640 real.jsonl
ln -s real.jsonl link.jsonl
run 0 regress --update link.jsonl
has out '1 passed, 0 failed, 1 known to fail, 6 updated'
cmp real.jsonl <(saved 2)
[[ -L link.jsonl && $(stat -c %a real.jsonl) == 640 ]] || fail 'the link or the permissions were lost'

# The result passes, and a file with nothing to accept is not touched.
inode=$(stat -c %i real.jsonl)
run 0 regress --update real.jsonl
has out '7 passed, 0 failed, 1 known to fail'
[[ $(stat -c %i real.jsonl) == "$inode" ]] || fail 'the file was replaced'

# Lines that cannot be read, and cases that are not chosen, stay as they are.
nap() { echo '{"id": "'"$1"'", "input": "z", "expect": {"action": "'"$2"'"}}'; }
printf '%s\n' '{"input": ' "$(nap a sleep)" "$(nap b sleep)" >mixed.jsonl
run 2 regress --update --filter b mixed.jsonl
is mixed.jsonl '{"input": ' "$(nap a sleep)" "$(nap b wait)"

for ((at = 0; at < 600; ++at)); do nap $at sleep; done >long.jsonl
sed s/sleep/wait/ long.jsonl >wanted
run 0 regress --update --jobs 3 long.jsonl
cmp long.jsonl wanted

run 2 regress --update <(nap a sleep)
has err 'cannot be updated, since it is not a file'

# Comments stay, and what they hold is no case.
commented() {
  printf '%s\n' '// {"input": "z"}' '/* over' "$(nap a sleep)" "lines */ $(nap b "$1")" \
    '/* { */ {"input": "z", /* "expect": 1, */ "expect": {"action": /* , */ "'"$1"'"/**/}} // }'
}
commented sleep >commented.jsonl
run 0 regress --update commented.jsonl
has out '0 passed, 0 failed, 2 updated'
cmp commented.jsonl <(commented wait)

# A full disk leaves the file whole, and nothing beside it. No report has a case as updated.
sed -i '1s/wait/sleep/' long.jsonl
cp long.jsonl wanted
(
  trap '' XFSZ
  ulimit -f 8
  { "$hearken" regress --update long.jsonl --json 2>err || true; } | grep -o -e '"updated"[^,]*' -e '"status":"failed"' >out
  is out '"status":"failed"' '"updated":0}}}'
  run 2 regress --update long.jsonl
)
has err 'long.jsonl: cannot be written: File too large; none of its updates was saved'
[[ $(tail -n 1 out) == '599 passed, 1 failed, 1 file not updated' ]] || fail 'a case was counted as updated'
cmp long.jsonl wanted

# So does a run that is cut short.
for ((at = 0; at < 3000; ++at)); do nap $at sleep; done | tee wanted >long.jsonl
env --default-signal=PIPE "$hearken" regress --update long.jsonl --html page.html | head -n 1 >out || true
cmp long.jsonl wanted
[[ -z $(find . -name '*.part') ]] || fail 'a draft was left behind'

# An edit that is saved during the run is kept. The pipe holds the run back until then.
{ "$hearken" regress --update long.jsonl 2>err || true; } | { read -r && echo >>long.jsonl && tail -n 1 >out; }
has err 'long.jsonl: was not updated, since it changed during the run'
is out '0 passed, 3000 failed, 1 file not updated'
cmp long.jsonl <(cat wanted && echo)
