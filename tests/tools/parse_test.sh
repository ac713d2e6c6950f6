#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

run 0 parse --scene mill.json taek lamp 'then go north'
is out '(take the lamp)' '=> take noun=lamp' '=> go direction=north'

# With no scene there is a built-in one.
run 0 parse x ferryman
is out '=> examine noun=ferryman'

# With no text, the lines of standard input are one session.
printf 'take key\r\n2\r\n' >typed
run 0 parse --scene mill.json <typed
is out 'Which do you want to take: (1) the brass key or (2) the iron key?' '=> take noun=iron'

run 0 parse --scene mill.json --explain taek lamp
has out 'as typed'
has out 'spelling'
has out 'take <noun> (take): fits'

# An explanation keeps out of the way of JSON.
run 0 parse --scene mill.json --json --explain x lamp
is out '{"kind":"command","action":"examine","verb":"x","noun":["lamp"],"understood":"examine the lamp"}'
has err 'as typed'

# Layers apply in the order given.
echo '{"actions": {"enchant": ["frotz <noun>"]}}' >magic.json
echo '{"synonyms": {"zap": "frotz"}}' >more.json
run 0 parse --scene mill.json --lexicon magic.json --lexicon more.json zap lamp
is out '=> enchant noun=lamp'
run 2 parse --lexicon more.json --lexicon magic.json look
is err 'hearken: more.json: synonyms.zap: no grammar line starts with "frotz"'

echo '{"entities": [{"id": "a", "lable": "box"}]}' >broken.json
run 2 parse --scene broken.json look
is err 'hearken: broken.json: entities[0]: unknown key "lable"; did you mean "label"?'
run 2 parse --scene absent.json look
is err 'hearken: absent.json: cannot be read: No such file or directory'
run 2 parse --scene
has err '--scene'

cat >camp.json <<'END'
{"entities": [{"id": "coin", "label": "coins", "count": 9, "at": "held"}, {"id": "arrow", "label": "arrows", "count": 5, "at": "held"}],
 "exits": [{"id": "rift", "words": ["portal"]}]}
END
run 0 parse --scene camp.json 'drop 3 coins and 2 arrows. go to portal'
is out '=> drop noun=coin,arrow counts=arrow:2,coin:3' '=> go exit=rift'
