#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

printf '%s\n' transcript 'yoink lamp' 'take lamp' 'x qwerty' 'taek' lamp 'hti lamp' no '; too dark' 'put lamp in zorp' \
  'asdf ghjk' 'take 9 lamps' "don't go" 'go to narnia' | "$hearken" play --seed 1 >screen.txt

# What TRANSCRIPT saves and what a pipe shows are read alike.
for file in last-post.txt screen.txt; do
  run 0 mine $file --json
  python3 - <<'END'
import json

report = json.load(open("out"))
assert (report["commands"], report["rejected"]) == (13, 7), report
assert report["rejections"] == {"unknown_verb": 2, "unknown_noun": 3, "not_understood": 1, "other": 1}, report
assert [each["word"] for each in report["unknown_verbs"]] == ["asdf", "yoink"]
assert [each["word"] for each in report["unknown_nouns"]] == ["narnia", "qwerty", "zorp"]
assert [each["text"] for each in report["comments"]] == ["; too dark"]
assert [each["perhaps"] for each in report["corrections"]] == ['"yoink" as a synonym of "take"']
END
done

# A game that words its messages its own way is known by its layer.
echo '{"messages": {"unknown_verb": "Nay, none may {{word}} {{noun}}!", "not_here": ""}}' >voice.json
printf '%s\n' '> please yoink lamp' '[Nay, none may yoink the lamp!]' '> z' 'Time passes.' >voice.txt
run 0 mine voice.txt
has out '0 of 2 commands rejected'
run 0 mine voice.txt --lexicon voice.json
has out '   1  yoink '
