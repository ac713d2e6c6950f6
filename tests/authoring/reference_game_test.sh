#!/usr/bin/env bash
# The reference game passes check and coverage, and would not if it lost a thing's words.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/tools/common.sh
source "$root/tests/tools/common.sh"

python3 "$root/tests/authoring/export_game.py" "$root/game" .
layers=()
for layer in layers/*.json; do layers+=(--lexicon "$layer"); done
coverage=(lexicon coverage rooms "${layers[@]}" --min 99 --min-adjectives 85
  --ignore "$root/tests/game/figures_of_speech.txt" --ignore "$root/tests/authoring/not_things.txt")

run 0 lexicon check rooms "${layers[@]}"
run 0 "${coverage[@]}"
grep -qE 'nouns [0-9]+ of [2-9][0-9]{2} ' out || fail "too little of the game's prose was read"

sed -i 's/"\(mattress\|blanket\|keyhole\|teapot\)"/"xyz"/' rooms/bunkroom.json
run 1 "${coverage[@]}"
has out mattress
