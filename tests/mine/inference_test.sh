#!/usr/bin/env bash
goblin=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/../../docs/examples/goblin.txt
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# infers FILE LINE... wants just these texts, each after its count and kind.
infers() {
  run 0 mine "$1" --json
  python3 - >inferred <<'END'
import json

found = json.load(open("out"))["inferred"]
for line in found["prompts"] + found["comments"] + ["{count} {kind} {text}".format(**e) for e in found["errors"]]:
    print(line)
END
  is inferred "${@:2}"
}
errors=('3 unknown_noun Snik looks all over for that.' '3 unknown_verb Snik scratches his head at you.')
infers "$goblin" 'What now?' '~' "${errors[@]}"

# What is written out gives the same count by itself, and can be corrected.
run 0 mine "$goblin" --write-errors errors.json
run 0 mine "$goblin" --errors errors.json --no-infer
has out '6 of 12 commands rejected'
has out 'the bones could do with a smell'
sed -i 's/"accepted": \[\]/"accepted": ["Snik looks all over for that. "]/; s/"Snik looks all over for that."/"Unused."/' errors.json
run 0 mine "$goblin" --errors errors.json
has out '3 of 12 commands rejected'
run 2 mine "$goblin" --no-infer

# A prompt may hold a number or a room's name, or have the command on the line below.
awk '{ sub(/^What now\?/, "[turn " NR "]:") } 1' "$goblin" >turns.txt
infers turns.txt '[turn {any}]:' '~' "${errors[@]}"
awk '{ sub(/^What now\? /, NR < 20 ? "Goblin Hole>" : "Larder (" NR ")>") } 1' "$goblin" >rooms.txt
infers rooms.txt '{any}>' '~' "${errors[@]}"
sed 's/^What now? /> \n/' "$goblin" >below.txt
infers below.txt '~' "${errors[@]}"

# say REPLY COMMAND... has the game give each the same reply, with % for the command's last word.
say() { for typed in "${@:2}"; do printf '>%s\n%s\n\n' "$typed" "${1//%/${typed##* }}"; done; }
{
  echo 'A lamp, a rope, a troll, a gate and a well are here.'
  for thing in lamp rope troll gate well; do say "It is a fine %, and no mistake." "x $thing"; done
  say 'You take the %.' 'take lamp' 'get rope' 'pick up gate'
  say 'So be it.' 'pull rope' 'push troll' 'drop rope'
  say 'You stop one of the holes of the flute.' 'cover hole '{1..6}
  say 'No road runs that way.' north s 'go west' up ne
  say 'Mind your tongue, please.' damn drat blast bother
  say 'Brute force will not serve.' 'hit troll' 'kill troll' 'break gate' 'smash lamp' 'punch well'
  say 'There is no getting in there.' 'enter well' 'go in gate' 'get in well' 'climb into lamp' 'walk through rope'
  say 'The troll has no views on that.' 'ask troll about wether' 'ask troll about tax' 'ask troll about zork'
  say 'What will you do that with?' 'unlock gate' 'tie rope' 'cut troll'
  say 'The troll says, "I do not understand that word."' 'troll, hello'
  say 'Never met a “%”, squire.' 'x lmap' 'take spoon' 'pull rpoe' 'open chest'
  say 'All I could follow was the start.' 'take lamp over gate' 'x well from rope' 'pull rope off well' 'push troll at lamp' \
    'drop rope by troll'
  say 'That is beyond my vocabulary.' 'juggle lamp'
} >refusals.txt
infers refusals.txt '5 not_understood All I could follow was the start.' \
  '4 unknown_noun Never met a “{typed}”, squire.' '1 unknown_verb That is beyond my vocabulary.'
