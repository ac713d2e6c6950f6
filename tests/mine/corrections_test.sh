#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# Each argument is a command, marked v:, n: or p: if its verb, noun or phrasing was rejected.
played() {
  for typed; do
    echo ">${typed#?:}"
    case $typed in
      v:*) echo "That's not a verb I recognise." ;;
      n:*) echo "You can't see any such thing." ;;
      p:*) echo "I didn't understand that sentence." ;;
      *) echo 'Done.' ;;
    esac
  done >played.txt
}

# proposes TEXT FLAG... wants just that proposal, or none, and cases that pass with the layer.
proposes() {
  run 0 mine played.txt --force --cases cases.jsonl --layer layer.json "${@:2}"
  [[ $(sed -n 's/^ *proposed: //p' out) == "$1" ]] || fail "expected the proposal: $1"
  [[ -z $1 ]] || has out 'with 0 known failures'
  [[ ! -s cases.jsonl ]] || run 0 regress cases.jsonl --lexicon layer.json
}

played 'v:yoink the lamp' look 'pick up lamp'
proposes '"yoink <noun>" for take'
played 'v:yoink lamp' 'v:snaffle lamp' 'Take Lamp'
proposes $'"snaffle" as a synonym of "take"\n"yoink" as a synonym of "take"'
played 'v:skedaddle north' 'go north'
proposes '"skedaddle" as a synonym of "go"'
played 'v:enchant lamp with wand' 'frotz lamp with wand'
proposes '"frotz <noun> with <second>" as a new action and "enchant" as a synonym of "frotz"'
played 'n:x brass glim' 'x brass lamp'
proposes '"glim" as a name for "lamp"'
played 'n:x glim' 'oops lamp'
proposes '"glim" as a name for "lamp"'

# Another noun may be a change of mind, unless it is seen twice or the words are related.
played 'n:take towel' 'take key'
proposes ''
played 'n:take glim' 'take lamp' 'n:drop glim' 'drop lamp'
proposes '"glim" as a name for "lamp"'
played 'n:x logbook' 'x log'
proposes '"logbook" as a name for "log"'

# The commoner of two meanings wins.
played 'v:yoink lamp' 'drop lamp' 'v:yoink key' 'take key' 'v:yoink key' 'take key'
proposes '"yoink" as a synonym of "take"'

# Moving on is no correction, nor is finding that a thing is elsewhere.
for commands in 'v:yoink lamp,take key' 'n:take key,take lamp,n,take key' 'v:yoink lamp,n,take lamp' 'v:yoink lamp. n,take lamp' \
  'p:ask elf,ask elf about gold'; do
  IFS=, read -ra typed <<<"$commands"
  played "${typed[@]}"
  proposes '' --doubtful
  [[ ! -s cases.jsonl ]] || fail "a case came of: $commands"
done

# A look or a risky action needs a second sighting, or --doubtful.
for verb in examine attack; do
  played 'v:frob troll' "$verb troll"
  proposes ''
  proposes '"frob" as a synonym of "'$verb'"' --doubtful
  played 'v:frob troll' "$verb troll" 'v:frob elf' "$verb elf"
  proposes '"frob" as a synonym of "'$verb'"'
done

# So does giving up a verb that the game knew, or a slip for some other verb.
played 'p:combine rope' 'tie rope' 'v:examnie rope' 'pull rope'
proposes ''
[[ ! -s cases.jsonl ]] || fail 'a case came of giving up'
played 'p:put lamp away inside crate' 'put lamp in crate'
proposes '"put <noun> away inside <second>" for put_in'

# No layer changes what a line already means. If its case is wanted, it is a known failure.
played 'v:polish lamp' 'take lamp' "v:don't drop lamp" 'drop lamp'
proposes '' --doubtful
has out '0 passed, 0 failed, 2 known to fail'

# A slip before a risky action may be asked about.
played 'v:atack troll' 'attack troll'
proposes ''
has out '1 passed, 0 failed'

# With the game's scene, cases have its ids, and find it from their own folder.
mkdir corpus
echo '{"entities": [{"id": "L1", "label": "lamp", "at": "away"}]}' >game.json
played 'v:yoink lamp' 'take lamp' 'v:yoink oar' 'take oar'
run 0 mine played.txt --force --scene game.json --cases corpus/mined.jsonl --layer layer.json
has corpus/mined.jsonl '"scene": "../game.json", "at": {"L1": "here"}, "input": "yoink lamp", "expect": {"action": "take", "noun": ["L1"]}}'
run 0 regress corpus --lexicon layer.json
has out '2 passed, 0 failed'

# Of a folder of scenes, each case takes one that has its things.
mkdir rooms
mv game.json rooms
echo '{"entities": [{"id": "O1", "label": "oar"}]}' >rooms/jetty.json
run 0 mine played.txt --scene rooms --cases rooms.jsonl
has rooms.jsonl '"scene": "rooms/game.json", "at": {"L1": "here"}, "input": "yoink lamp"'
has rooms.jsonl '"scene": "rooms/jetty.json", "input": "yoink oar"'
