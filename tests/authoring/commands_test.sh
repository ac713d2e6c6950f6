#!/usr/bin/env bash
# The flags, statuses and errors of hearken lexicon.
docs=$(cd "$(dirname "$0")/../../docs" && pwd)
# shellcheck source=tests/tools/common.sh
source "$(dirname "$0")/../tools/common.sh"

mkdir rooms
cat >rooms/yard.json <<'END'
{"text": "A {{#wet}}muddy {{/wet}}<b>wagon</b> stands by a pump, like a tired horse. There is no gate. The wagon's axle is bent. Through the archway is the STABLE.",
 "entities": [{"id": "cart", "label": "cart"}, {"id": "pump", "label": "pump", "description": "Its handle is cold."},
              {"id": "key", "label": "key", "at": "hidden", "description": "A key with a long shank."}],
 "exits": [{"direction": "north", "words": ["archway"]}]}
END
echo '{"entities": [{"id": "a"}]}' >broken.json

# Coverage: templates, markup, similes, denials, signs and exits leave no gap.
run 0 lexicon coverage rooms --json
is out '{"version":1,"nouns":{"understood":3,"all":7},"adjectives":{"understood":0,"all":0},"places":[{"place":"rooms/yard.json","gaps":[{"kind":"noun","word":"axle","phrase":"axle","entity":"cart"},{"kind":"noun","word":"handle","phrase":"handle","entity":"pump"},{"kind":"noun","word":"shank","phrase":"long shank","entity":"key"},{"kind":"noun","word":"wagon","phrase":"muddy wagon","entity":"cart"}]}]}'
mv out once
run 0 lexicon coverage rooms ./rooms/yard.json --json
cmp out once
run 0 lexicon coverage rooms --min 42.8
run 1 lexicon coverage rooms --min 42.9%
has err 'fewer than 42.9% of the nouns'
run 2 lexicon coverage rooms --min 101
printf '\xef\xbb\xbfAxle # anywhere\r\n\r\nYard : wagon\r\ncart: handle\r\n' >ignore.txt
run 0 lexicon coverage rooms --ignore ignore.txt
has out 'nouns 3 of 5'
has out handle
is err 'ignore.txt:4: "handle" excuses nothing in "cart"'
printf '%s\n' 'handle, shank' 'rooms/yard.json: wagon' 'yrad: axle' >ignore.txt
run 0 lexicon coverage rooms --ignore ignore.txt
has out 'nouns 3 of 4'
is err 'ignore.txt:3: "axle" excuses nothing in "yrad"'

# Rare and invented nouns count. Neither an adjective nor another thing's part stands in for a thing.
cat >shore.json <<'END'
{"text": "A green door faces the sea. The keeper's logbook lies by his zorkmid, among prisms. The oven door is shut.",
 "entities": [{"id": "chest", "label": "sea chest"}, {"id": "stove", "label": "stove", "supp": ["oven door"]}]}
END
run 0 lexicon coverage shore.json --json
for word in door sea logbook zorkmid prisms; do has out '"kind":"noun","word":"'$word'"'; done

# Accents, soft hyphens and the style of apostrophes make no difference.
sed -e "s/wagon's/wágon’s/" -e $'s/axle/ax\xc2\xadle/' rooms/yard.json >styled.json
run 0 lexicon coverage styled.json --json
sed s,styled,rooms/yard, out | cmp - once

# Loose prose is understood if any scene understands it.
echo 'The pump drips on a brass key and an anvil.' >notes.txt
run 0 lexicon coverage mill.json rooms --prose notes.txt --json
has out '{"place":"notes.txt","gaps":[{"kind":"noun","word":"anvil","phrase":"anvil"}]}'

printf 'A caf\xe9.' >notes.txt
run 2 lexicon coverage rooms --prose notes.txt
has err 'notes.txt: not UTF-8 text'

# Measuring nothing is no pass.
run 2 lexicon coverage mill.json --min 100
has err 'no prose to measure'
mkdir empty
run 2 lexicon check empty
has err 'empty: this folder has no .json files'

# A bad file is named with its cause, and the others still run.
for command in build coverage check; do
  cp rooms/yard.json copy.json
  run 2 lexicon $command broken.json absent.json copy.json
  has err 'broken.json: entities[0]: "label" is missing'
  has err 'absent.json: cannot be read'
  [[ -s out ]] || fail "$command gave up on the good file"
done
echo '{"entities": [{"id": "a", "label": "a", "description": ["text"]}]}' >broken.json
run 2 lexicon build broken.json
has err 'broken.json: entities[0].description: expected a string'

run 2 lexicon build rooms --wordnet empty
has err 'empty: WordNet is not here'
has err 'wordnet-base'
WNSEARCHDIR=empty run 2 lexicon coverage rooms
has err 'empty: WordNet is not here'

cp rooms/yard.json before.json
run 0 lexicon build rooms --dry-run
has out wagon
cmp before.json rooms/yard.json

# An edit that is saved after the scene was read is kept. A pipe in the draft's place holds the run back.
sed "1s/{/{\"note\": \"$(printf '%0100000d' 0)\", /" before.json >edited.json
(mkfifo "edited.json.$BASHPID.part" && exec "$hearken" lexicon build edited.json >out 2>err) &
until [[ -p edited.json.$!.part ]]; do sleep 0.1; done
{ echo '{}' >edited.json && cat >/dev/null && ! wait $!; } <"edited.json.$!.part" || fail 'the build passed'
has err 'edited.json: was not updated, since it changed during the run'
is edited.json '{}'

# Check.
run 0 lexicon check
is out 'Faults: 0, notes: 0'
echo '{"entities": [{"id": "b", "label": "bun"}, {"id": "q\u001b[2J", "label": "quilt"}]}' >bed.json
run 1 lexicon check bed.json
has out 'bed.json: entities[0]: note: "bun" is one slip from "burn"'
has out 'Faults: 1, notes: 1'
! grep -q $'\e' out || fail "an escape reached the terminal"
run 1 lexicon check bed.json --allow risky_name:b
run 0 lexicon check bed.json --allow risky_name --json
is out '{"version":1,"findings":[]}'
run 2 lexicon check bed.json --allow nonsense:b
has err 'nonsense not in {'
sed 's/.*{//; s/}.*//; s/,/\n/g; q' err >codes
# shellcheck disable=SC2016
sed -n '/^| Code | Subject/,/^$/s/^| `\([a-z_]*\)`.*/\1/p' "$docs/tools.md" | LC_ALL=C sort | diff - codes
echo '{"entities": [{"id": "box", "label": "box", "is": ["contianer"]}]}' >box.json
run 1 lexicon check box.json --json
has out '"code":"misspelt_trait","subject":"box","file":"box.json","place":"entities[0]"'

echo '{"entities": [{"id": "cat", "label": "cat", "is": ["animate"]}]}' >cat.json
run 1 lexicon check cat.json
has out 'did you mean "person"?'
run 2 lexicon bulid rooms
is err 'bulid is not a command. Choose from init, build, coverage, check, show.'

# Init keeps what is there, and what it writes is a sound layer.
run 0 lexicon init game/words
run 0 lexicon check --lexicon game/words/lexicon.json
[[ -s game/words/schemas/lexicon.schema.json ]] || fail "the layer's schema is not where it says"
run 0 lexicon check game
is err 'game/words/lexicon.json: a layer, left out since no --lexicon names it' \
  "No layer of the game's was checked, since there is no --lexicon."
cp box.json game
run 1 lexicon check game --lexicon ./game/words/lexicon.json
[[ ! -s err ]] || fail 'a layer or a schema was taken for a scene'
run 2 lexicon check game/words/lexicon.json
has err 'is a layer, not a scene; give it with --lexicon'
echo '{"entites": []}' >game/slip.json
run 2 lexicon check game
echo '{"remove": {"verbs": ["smooch"]}}' >game/words/lexicon.json
run 0 lexicon init game/words
has out 'kept  game/words/lexicon.json'
run 2 lexicon init mill.json
has err 'cannot be made'

# Show.
run 0 lexicon show SMOOCH --lexicon game/words/lexicon.json
is out game/words/lexicon.json '  removes verb  kiss: kiss|smooch|snog|peck <noun:person>'
run 0 lexicon show brass --scene mill.json
is out en/descriptions.json '  quality       colour' '  quality       material' mill.json '  thing         brass: brass key'
run 1 lexicon show frobnicate
