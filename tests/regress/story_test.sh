#!/usr/bin/env bash
# story_test.sh HEARKEN: cases that expect a reply, an effect or a hint.
miller=$(realpath "$(dirname "$0")/../../docs/dialogue/miller.json")
# shellcheck source=tests/tools/common.sh
source "$(dirname "$0")/../tools/common.sh"

mkdir game
cp "$miller" game/
echo '{"entities": [{"id": "miller", "label": "Marta", "is": ["person"]}, {"id": "tail", "label": "tail", "at": "held"}]}' >game/yard.json
echo '{"puzzles": [{"id": "lift", "title": "lifting the sack", "at": "sack", "solved": "up"}]}' >game/book.json
echo '{"here": "yard", "rooms": {"yard": {"name": "the yard"}}, "things": {"sack": {"name": "the sack", "rooms": ["yard"], "seen": true}}}' >game/start.json

cat >game/cases.jsonl <<'END'
{"scene": "yard.json", "script": "miller.json", "input": "ask marta about rats", "expect": {"reply": "my cellar", "effects": null}}
{"steps": [{"input": "ask marta about rats"}, {"input": "yes", "expect": {"reply": {"news": [{"kind": "accepted"}], "ends": false}}}, {"deeds": [{"defeat": "rat"}, {"defeat": "rat"}], "expect": {"news": ["Take Marta", "1/2"]}}, {"input": "give tail to marta", "expect": {"action": "give", "effects": ["pay 5"], "reply": {"taken": ["tail"]}}}]}
{"note": "The quest of the case before is forgotten.", "input": "ask marta about rats", "expect": {"reply": "Will you"}}
{"set": {"attitudes": {"miller": 50}}, "facts": {"conditions": {"night": true}}, "input": "ask marta about the loft", "expect": {"reply": "can't help"}}
{"set": {"attitudes": {"miller": 50}}, "input": "ask marta about the loft", "journal": true, "expect": {"reply": "the sea", "journal": {"states": {"miller": "asking"}}}}
{"input": "wait", "expect": {"reply": null}}
{"book": "book.json", "steps": [{"facts": "start.json", "hint": "sack", "expect": {"hint": "Your aim is lifting"}}, {"hint": "", "expect": {"hint": {"rung": "look"}}}, {"facts": {"conditions": {"up": true}}, "hint": "lift", "puzzles": true, "expect": {"hint": null, "puzzles": []}}]}
{"facts": "start.json", "hint": "sack", "puzzles": true, "expect": {"hint": {"rung": "goal"}, "puzzles": ["lift"]}}
END
run 0 regress game
has out '8 passed, 0 failed'
run 0 check game

# The script lasts from one batch of cases to the next, on any thread.
{ cat game/cases.jsonl; for _ in {1..260}; do echo; done; tail -n 6 game/cases.jsonl; } >long.txt
cp long.txt game/long.txt
run 0 regress game/long.txt --jobs 2
has out '14 passed, 0 failed'

# fails EDIT WRITTEN: after the edit one case fails, and --update writes this in its place.
fails() {
  sed "$1" game/cases.jsonl >game/edited.txt
  run 1 regress game/edited.txt
  has out '7 passed, 1 failed'
  run 0 regress game/edited.txt --update
  has game/edited.txt "$2"
  run 0 regress game/edited.txt
}
fails 's/"my cellar"/"my attic"/' '"reply": "Marta says, \"They'"'"'re in my cellar. Will you clear them out?\"", "effects": null'
fails 's/"pay 5"/"pay 50"/' '"effects": ["pay 5"]'
fails 's/"pay 5"/"pay"/' '"effects": ["pay 5"]'
fails 's/\["pay 5"\]/null/' '"effects": ["pay 5"]'
fails 's/"pay 5"/&, &/' '"effects": ["pay 5"]'
fails 's/"accepted"/"failed"/' '"news": [{"kind": "accepted"}]'
fails 's/"reply": null/"reply": "Hm"/' '"reply": null'
fails 's/"reply": "Will you"/"reply": ""/' 'Will you clear them out?\""}}'
fails 's/"rung": "look"/"rung": "goal"/' '"hint": {"rung": "look"}'
fails 's/"Your aim is lifting"/null/' '"hint": "Your aim is lifting the sack,'

sed 's/"my cellar"/"my attic"/' game/cases.jsonl >game/edited.txt
run 1 regress game/edited.txt --html page.html
has page.html 'characters.miller.rules[0]: answered: topic rats'

sed 's/"ends": false/"edns": false/' game/cases.jsonl >game/edited.txt
run 2 regress game/edited.txt
has err 'unknown key "edns"; did you mean "ends"?'
sed -i 's/"go": "asking"/"go": "askign"/' game/miller.json
run 2 regress game
has err 'game/miller.json: characters.miller.rules[3].go: unknown state "askign"'
