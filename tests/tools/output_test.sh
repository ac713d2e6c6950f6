#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

echo look >words
case='{"input": "z", "expect": {"action": "wait"}}'
echo "$case" >cases.jsonl
printf '%s\n' '>frob lamp' "That's not a verb I recognise." '>rub lamp' 'It shines.' >play.txt

# full ARGS... runs hearken with a full disk for its output.
full() {
  local status=0
  "$hearken" "$@" <words >/dev/full 2>err || status=$?
  ((status == 2)) || fail "hearken $* ended with status $status"
  has err 'No space left on device'
}
: >out
full --version
full parse look
full parse
full serve
full play
full analyze
full spell --words words
full regress cases.jsonl
full regress cases.jsonl --json
full mine play.txt
full lexicon show take

# gone LINE ARGS... gives hearken that line for ever, with SIGPIPE ignored and a reader that leaves.
gone() {
  { yes "$1" || true; } | { env --ignore-signal=PIPE "$hearken" "${@:2}" 2>err || echo $? >status; } | head -n 1 >out
  is status 2
  has err 'Broken pipe'
  rm status
}
gone look parse
gone look play
gone look analyze
gone look spell --words words
gone '{"input": "look"}' serve
gone "${case/wait/sleep}" regress --jobs 2 /dev/stdin
