#!/usr/bin/env bash
# hints_test.sh HEARKEN
root=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/tools/common.sh
source "$(dirname "$0")/common.sh"

cat >book.json <<'END'
{"fields": ["word"], "wording": {"warn.goal": "", "warn.look": "", "warn.constraint": "", "warn.command": ""},
 "puzzles": [
  {"id": "calm", "title": "calming the dog", "at": "dog", "needs": ["bone"], "gives": ["collar"], "solved": "dog_fed",
   "command": "give {{tool}} to {{thing}}"},
  {"id": "enter", "title": "opening the safe", "at": "safe", "clues": ["collar"], "after": ["calm"], "solved": "safe_open",
   "unless": "fire", "command": "say {{word}}", "hints": {"goal": "It listens."}}],
 "things": {"sack": {"goal": "It bulges."}}}
END
cat >farm.json <<'END'
// As a writer might keep it.
{"note": "The start.", "here": "yard",
 "rooms": {"yard": {"name": "the yard", "visited": true, "ways": [{"direction": "north", "to": "barn", "obstacle": "door"}]},
           "barn": {"name": "the barn", "ways": [{"direction": "south", "to": "yard"}]}},
 "things": {"dog": {"name": "the old dog", "rooms": ["yard"], "seen": true},
            "collar": {"name": "the collar", "rooms": ["yard"], "withheld": true},
            "door": {"name": "the door", "rooms": ["yard", "barn"], "closed": true, "seen": true},
            "safe": {"name": "the safe", "rooms": ["barn"]},
            "sack": {"name": "the sack", "rooms": ["barn"]},
            "bone": {"name": "the bone", "rooms": ["barn"], "hidden_by": "sack"}}}
END

plays 0 hints book.json --facts farm.json <<'END'
> /puzzles
[open: calming the dog (calm)]
> HINT ABOUT old dog
For calming the dog, you need something that you haven't found yet. Explore, and look things over.
> hint
There's somewhere you haven't been. Start by going north from the yard.
> Hint calm?
Here at the yard, type “open the door”.
> /open door
> hint
Here at the yard, type “go north”.
> /go north
> hint
Look closely at the sack.
> /search the sack
> hint
For calming the dog, you need something that you know of but aren't carrying. Think back, and fetch it.
> /take bone
> /go yard
> hint
Your aim is calming the dog, and you have all that you need. Think over what you've found.
> /solve calm
> /puzzles
[open: opening the safe (enter)]
> /examine collar
> hint safe
It listens.
> /forget
> hint safe
It listens.
> /set fire
> /puzzles
[open: none]
> /undo
> /reload
> /puzzles
[open: opening the safe (enter)]
> /change {"conditions": {"safe_open": true}}
> hint enter
There's nothing that you need to do about that.
END

plays 1 hints book.json --facts farm.json <<'END'
> hint about dgo
[unknown thing or puzzle "dgo"; did you mean "dog"?]
> /go bran
[unknown room "bran"; did you mean "barn"?]
> /change {"things": {"dog": {"rooms": ["yrad"]}}}
[things.dog.rooms[0]: unknown room "yrad"; did you mean "yard"?]
> /change {"things": {"dog": {"sen": true}}}
[things.dog: unknown key "sen"; did you mean "seen"?]
> /puzzles
[open: calming the dog (calm)]
END

run 0 hints book.json --facts farm.json --all
has out 'calming the dog (calm)'
has out '  without the bone'
has out '    command     Here at the yard, type “give the bone to the old dog”.'
has out '  before reading the collar'
has out '    command     Here at the barn, type “say <word>”.'
has out '    goal        It bulges.'

# With no facts, there is one room.
run 0 hints book.json <<<$'/take bone\nhint\nhint\nhint\nhint\n/solve calm\n/examine collar\n/set word open sesame\nhint\nhint\nhint'
has out 'type “give the bone to the dog”'
has out 'type “say open sesame”'

# Every hint that the reference game's author wrote is among the proofs.
run 0 hints "$root/game/content/hints.json" --all
grep -oP '"(goal|look|constraint)": "\K[^"{]+' "$root/game/content/hints.json" >written
(($(wc -l <written) > 30))
while read -r hint; do has out "$hint"; done <written

sed 's/"hidden_by": "sack"/"hidden_by": "sakc"/' farm.json >bad.json
run 2 hints book.json --facts bad.json </dev/null
has err 'bad.json: things.bone.hidden_by: unknown thing "sakc"; did you mean "sack"?'
run 1 check book.json bad.json
has out 'unknown thing "sakc"'
has out 'Faults: 1,'
sed 's/"rooms": \["barn"\], "hidden_by"/"hidden_by"/' farm.json >bad.json
run 1 check bad.json
has out 'things.bone: a thing that is carried or hidden needs "rooms" too'
run 0 check book.json farm.json
sed 's/"sack"/"bag"/g' farm.json >short.json
run 1 check book.json short.json
has out 'book.json: things.sack: unknown thing "sack"'
run 2 hints mill.json </dev/null
has err 'is a scene, not a hint book'
