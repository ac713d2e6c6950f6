#!/usr/bin/env bash
# talk_test.sh HEARKEN
miller=$(realpath "$(dirname "$0")/../../docs/dialogue/miller.json")
# shellcheck source=tests/tools/common.sh
source "$(dirname "$0")/common.sh"

plays 0 talk "$miller" <<'END'
>> seen any vermn?
Marta says, "They're in my cellar. Will you clear them out?"
>> gladly
Marta says, "Good. I'm counting on you."
New quest: Rats in the cellar. Clear the cellar.
>> /kill wolf
[no quest has changed]
>> /kill rat 2
Rats in the cellar: Kill rats (1/2)
Quest updated: Rats in the cellar. Take Marta the proof.
>> /give tail
>> give her the tail
Marta says, "Well done! Now you may ask about [the mill] or [the loft]."
Quest complete: Rats in the cellar.
[effect: pay 5]
[taken: tail]
>> /set NIGHT
>> /status
miller: state start, attitude 30
holds: night
>> /undo
>> ask marta about the loft
Marta says, "You can see the sea from there. Shall I let the ladder down?"
>> yes
Marta says, "Up you go, Wren."
[effect: open loft]
>> goodbye
Marta says, "Goodbye."
> /quit
END

run 0 talk "$miller" --why <<<$'/attitude miller 50\n/set night\nask marta about the loft\n/unset night\nask marta about the loft'
has out 'no rule applies, so the stock reply is "deflect"'
has out 'miller.json: characters.miller.rules[3]: passed over: "night" holds'
has out 'miller.json: characters.miller.rules[3]: answered: topic loft, if mood friendly, unless night'

run 0 talk "$miller" --graph miller
is out 'digraph "miller" {' '  rankdir=LR;' \
  '  "" [label="any state", shape=plaintext];' '  "asking";' '  "start" [style=bold];' \
  '  "" -> "asking" [label="topic loft, if mood friendly, unless night"];' \
  '  "asking" -> "start" [label="act yes"];' '  "asking" -> "start" [label="act no"];' \
  '  "asking" -> "start" [label="lapses", style=dashed];' '}'
run 2 talk "$miller" --graph miler
has err 'did you mean "miller"?'

# A refused line says why, and the rest still run.
plays 1 talk "$miller" <<'END'
>> /set nigt
[unknown condition, fact or field "nigt"; did you mean "night"?]
>> /kill
[expected /kill FOE [N]]
>> /attitude miller 900
[expected a whole number from -100 to 100, not "900"]
>> /undo
[there is nothing to undo]
>> /qests
[unknown command "/qests"; did you mean "/quests"?]
END

cat >gate.json <<'END'
{"conditions": ["wearing"], "fields": ["hour"], "topics": {"toll": []},
 "factions": {"watch": {}}, "languages": {"cant": {"syllables": ["zo"]}},
 "quests": {"fee": {"title": "Fee", "game_starts": true, "stages": [{"goals": {"give": "coin", "to": "guard", "count": 3}}]}},
 "characters": {
  "guard": {"name": "the guard", "faction": "watch", "rules": [
    {"topic": "toll", "if": "wearing red cloak", "say": "Free at {{hour}}.", "do": "remember known"},
    {"order": "open", "noun": "gate", "if": "remembers known", "obey": true, "say": "Stand back."}]},
  "thief": {"name": "Pip", "language": "cant", "rules": [{"label": "Say \"hi\" \\", "say": "Hi", "go": "gone"}],
            "states": {"gone": {"final": true}}}}}
END
plays 0 talk gate.json <<'END'
> /set wearing red cloak
> /set hour half past two
> ask guard about toll
The guard says, "Free at half past two."
>> guard, open the gate
The guard says, "Stand back."
[obeyed: the guard, open the gate]
>> /start fee
New quest: Fee.
>> /give coin 5
>> give coins to guard
The guard says, "Thank you."
Quest complete: Fee.
[taken: coin 3]
>> /standing watch 7
>> /skill cant 40
>> /status
guard: state start, attitude 0
thief: state start, attitude 0
watch: standing 7
cant: skill 40
remembers: known
holds: wearing red cloak
hour: half past two
carrying: coin 2
END
run 0 talk gate.json <<<$'/set known\nguard, open the gate\n/unset known\nguard, open the gate'
[[ $(grep -c '^\[obeyed' out) == 1 ]] || fail 'the guard should obey only while the fact is set'
run 0 talk gate.json --with guard --why <<<$'/busy guard resting\nhello'
has out 'the stock reply is "resting"'
run 0 talk gate.json --graph thief
has out '[label="label \"Say \"hi\" \\\""]'
has out '"gone" [peripheries=2]'

# With a scene, its names are the player's words, and a numbered copy plays the same character.
echo '{"entities": [{"id": "miller#2", "label": "dusty woman", "is": ["person"]}]}' >yard.json
run 0 talk "$miller" --scene yard.json <<<$'\xef\xbb\xbfask woman about flour\r'
has out 'My father built it.'
run 2 talk "$miller" --scene mill.json </dev/null
has err 'nobody here has the id of a character: miller'
run 2 talk yard.json </dev/null
has err 'is a scene, not a script'

# A script with undeclared names still plays, and one with a fault does not.
echo '{"characters": {"a": {"name": "Al", "rules": [{"act": "greeting", "say": "One.", "do": "wave"}]}}}' >al.json
run 0 talk al.json <<<hello
has out '[effect: wave]'
has err 'unknown effect "wave"'
sed 's/"act": "greeting"/"topic": "x"/' al.json >bad.json
run 2 talk bad.json </dev/null
has err 'bad.json: characters.a.rules[0].topic: unknown topic "x"'

# /reload keeps the player's progress, and a spoilt file changes nothing.
coproc TALK { "$hearken" talk al.json 2>&1; }
expect() {
  local line
  echo "$1" >&"${TALK[1]}"
  while read -rt 60 line <&"${TALK[0]}"; do [[ $line != *"$2"* ]] || return 0; done
  fail "$1 did not give $2"
}
expect hello One.
sed -i 's/One/Two/' al.json
expect $'/attitude a 9\n/reload\n/status' 'attitude 9'
expect hello Two.
echo '{"characters": ' >al.json
expect /reload 'al.json: line'
expect hello Two.
echo /quit >&"${TALK[1]}"
