#!/usr/bin/env bash
# check_test.sh HEARKEN
root=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/tools/common.sh
source "$(dirname "$0")/common.sh"

mkdir -p sound/rooms
cat >sound/rooms/yard.json <<'END'
{"entities": [{"id": "smith", "label": "Odo", "is": ["person"]}, {"id": "tongs", "label": "tongs"},
              {"id": "anvil", "label": "anvil"}, {"id": "wolf#1", "label": "wolf", "at": "away"}],
 "places": [{"id": "quarry", "label": "quarry"}]}
END
cat >sound/words.json <<'END'
{"actions": {"temper": {"grammar": ["temper <noun>"]}}}
END
cat >sound/people.json <<'END'
{"conditions": ["night"], "fields": ["weather"],
 "effects": {"pay": {"takes": "number"}, "hand": {"takes": "thing"}, "ring": {"takes": ["bell", "gong"]}},
 "topics": {"work": ["job"]},
 "characters": {"smith": {"name": "Odo", "rules": [
   {"topic": "work", "unless": "night", "offer": "hunt", "say": "In this {{weather}}?"},
   {"order": "temper", "noun": "tongs", "if": "remembers paid", "obey": true, "go": "busy"},
   {"order": "go", "direction": "north", "if": "quest_done hunt", "say": "No."}],
  "states": {"busy": {"lapses_to": "start", "rules": [{"act": "thanks", "say": "Hm."}]}}}}}
END
cat >sound/quests.json <<'END'
{"quests": {"hunt": {"title": "Hunt", "stages": [{"goals": [{"defeat": "wolf"}, {"visit": "quarry"}]}],
  "completed": {"do": ["pay 5", "hand tongs", "ring gong", "remember paid"]}}}}
END
cat >sound/book.json <<'END'
{"conditions": ["forged", "cooled"], "puzzles": [
  {"id": "forging", "title": "forging", "at": "anvil", "needs": ["tongs"], "solved": "forged"},
  {"id": "cooling", "title": "cooling", "at": "anvil", "after": ["forging"], "solved": "cooled", "command": "tap {{thing}}"}]}
END
echo '{"scene": "rooms/yard.json", "input": "temper tongs", "expect": {"action": "temper", "noun": ["tongs"]}}' >sound/cases.jsonl

run 0 check sound
is out 'Checked 1 layer, 1 scene, 2 scripts, 1 hint book, 1 corpus.' 'Faults: 0, notes: 0'

# spoil FILE EDIT...: makes the folder "game" a copy of the sound one, but for an edit with sed.
spoil() {
  rm -rf game
  cp -r sound game
  sed -i "$2" "game/$1"
  ! cmp -s {sound,game}/"$1" || fail "$2 changed nothing"
}

# finds FILE EDIT TEXT: the edit causes just one fault, whose report has this text.
finds() {
  spoil "$1" "$2"
  run 1 check game
  has out "$3"
  has out 'Faults: 1,'
}

finds people.json 's/"topic": "work"/"topic": "wrok"/' 'game/people.json: characters.smith.rules[0].topic: unknown topic "wrok"; did you mean "work"?'
finds people.json 's/"offer": "hunt"/"offer": "hnut"/' 'unknown quest "hnut"; did you mean "hunt"?'
finds people.json 's/"go": "busy"/"go": "bussy"/' 'unknown state "bussy"; did you mean "busy"?'
finds people.json 's/"unless": "night"/"unless": "nite"/' 'unknown condition "nite"'
finds people.json 's/{{weather}}/{{wether}}/' 'unknown template field "wether"; did you mean "weather"?'
finds people.json 's/remembers paid/remembers payd/' 'unknown fact "payd"; did you mean "paid"?'
finds people.json 's/"noun": "tongs"/"noun": "tong"/' 'rules[1].noun: unknown thing "tong"; did you mean "tongs"?'
finds people.json 's/"order": "temper"/"order": "tamper"/' 'unknown action "tamper"'
finds people.json 's/"north"/"nroth"/' 'unknown direction "nroth"'
finds people.json 's/"smith"/"smyth"/' 'characters.smyth: unknown thing "smyth"; did you mean "smith"?'
finds people.json 's/"Hm."}/"Hm.",}/' 'game/people.json: line 8'
finds quests.json 's/pay 5/pya 5/' 'unknown effect "pya"; did you mean "pay"?'
finds quests.json 's/pay 5/pay five/' '"pay" takes a whole number'
finds quests.json 's/hand tongs/hand sword/' 'unknown thing "sword": no scene has it'
finds quests.json 's/ring gong/ring gnog/' 'unknown argument "gnog"; did you mean "gong"?'
finds quests.json 's/"wolf"/"wofl"/' 'unknown foe "wofl"; did you mean "wolf"?'
finds quests.json 's/"quarry"/"quary"/' 'unknown place "quary"; did you mean "quarry"?'
finds book.json 's/"needs": \["tongs"/"needs": ["thongs"/' 'game/book.json: puzzles[0].needs[0]: unknown thing "thongs"'
finds book.json 's/"solved": "forged"/"solved": "froged"/' 'unknown condition "froged"; did you mean "forged"?'
finds book.json 's/{{thing}}/{{thnig}}/' 'unknown template field "thnig"'
finds book.json 's/\["forging"\]/["forgin"]/' 'unknown earlier puzzle "forgin"'
finds book.json 's/"puzzles"/"puzles"/' 'unknown key "puzles"; did you mean "puzzles"?'
finds cases.jsonl 's/"action": "temper"/"action": "tempre"/' 'game/cases.jsonl: line 1: unknown action "tempre"'
finds cases.jsonl 's/\["tongs"\]/["tong"]/' 'line 1: unknown thing "tong"'
finds cases.jsonl 's/"expect"/"expcet"/' 'unknown key "expcet"'
finds cases.jsonl 's/yard.json/yrad.json/' 'yrad.json'
finds people.json 's/"if": "quest_done hunt"/"if": ["mood friendly", "mood hostile"]/' \
  'rules[2]: this rule is never reached: "mood friendly" and "mood hostile" never hold together'
finds people.json 's/{"order": "go".*"No."}/&, {"order": "go", "direction": "north", "if": ["quest_done hunt", "night"], "say": "Zzz."}/' \
  'rules[3]: this rule is never reached: characters.smith.rules[2] always answers first'

# What hangs on a quest that never starts is never reached either.
spoil people.json 's/"offer": "hunt", //'
run 1 check game
has out 'game/quests.json: quests.hunt: this quest never starts'
has out 'states.busy: this state is never reached'
has out '"remembers paid" never holds'
has out '"quest_done hunt" never holds'
run 0 check game --allow unreachable_rule --allow unreachable_state:busy --allow unreachable_quest
sed -i 's/"title"/"game_starts": true, &/' game/quests.json
run 0 check game

spoil book.json 's/"solved": "cooled"/&, "gives": ["tongs"]/'
run 1 check game
has out 'puzzles[0]: this puzzle can never be solved: it needs "tongs" from "cooling"'

# Every fault of a script is reported at once.
spoil people.json 's/"topic": "work"/"topic": "wrok"/; s/"go": "busy"/"go": "bussy"/; s/"thanks"/"thnaks"/'
run 1 check game --json
[[ $(grep -o '"code":"invalid"' out | wc -l) == 3 ]] || fail 'expected three faults'

# A scene that cannot be read does not make every thing unknown.
spoil rooms/yard.json 's/"anvil"}/"anvil",}/'
rm game/cases.jsonl
run 1 check game
has out 'Faults: 1,'

spoil quests.json 's/"wolf"/"dragon"/'
echo '{"name": "my-game", "private": true}' >game/package.json
run 0 check game
has out 'note: unknown foe "dragon": no scene has it'
has out 'game/package.json: note: not checked'
run 1 check game/package.json

# A layer may build on one that comes later in its folder.
spoil words.json 's/^/\xef\xbb\xbf\/\/ Ours.\r\n/'
echo '{"actions": {"quench": {"grammar": ["slake <noun>"], "fallback": "temper"}}}' >game/more.json
run 0 check game

run 0 check sound/people.json sound/quests.json --lexicon sound/words.json
run 0 lexicon check sound --lexicon sound/words.json
run 2 check nowhere
has err 'nowhere: there is no such file or folder'
run 2 check sound --allow invalid
mapfile -t codes < <(sed -n '/^## hearken check/,/^## hearken lexicon/p' "$root/docs/tools.md" |
  grep -oP '`\Kun[a-z]+_[a-z]+')
run 0 check sound "${codes[@]/#/--allow=}"
run 0 check "$root"/game/content/{people,hints}.json
