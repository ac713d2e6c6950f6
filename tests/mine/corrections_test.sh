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

# proposes TEXT FLAG... wants just those proposals written, or none, and cases that pass with the layer.
proposes() {
  run 0 mine played.txt --no-infer --force --cases cases.jsonl --layer layer.json "${@:2}"
  local label=proposed
  [[ ${2-} != --doubtful ]] || label='\(proposed\|perhaps\)'
  [[ $(sed -n "s/^ *$label: //p" out | uniq) == "$1" ]] || fail "expected the proposal: $1"
  [[ -n $1 ]] || has out 'layer.json: 0 proposals'
  [[ -z $1 ]] || has out 'with 0 known failures'
  [[ ! -s cases.jsonl ]] || run 0 regress cases.jsonl --lexicon layer.json
}

# twice COMMAND... plays them with a lamp and then with an oar.
twice() { played "${@//THING/lamp}" north "${@//THING/oar}"; }

twice 'v:yoink the THING' look 'pick up THING'
proposes '"yoink <noun>" for take'
twice 'v:yoink THING' 'v:snaffle THING' 'Take THING'
proposes $'"snaffle" as a synonym of "take"\n"yoink" as a synonym of "take"'
played 'v:skedaddle north' 'go north' 'v:skedaddle east' 'go east'
proposes '"skedaddle" as a synonym of "go"'
twice 'v:bewitch THING with wand' 'frotz THING with wand'
proposes '"frotz <noun> with <second>" as a new action and "bewitch" as a synonym of "frotz"'
twice 'v:yoink THING down inside crate' 'put THING in crate'
proposes '"yoink <noun> down inside <second>" for put_in'

# One retry is not enough, even if one player makes it again. Nor are retries that disagree, or that few make.
played 'v:yoink lamp' 'take lamp' 'v:yoink lamp' 'take lamp'
proposes ''
proposes '"yoink" as a synonym of "take"' --doubtful
twice 'v:yoink THING' 'take THING' 'v:yoink red THING' 'drop red THING'
proposes ''
played 'v:yoink '{bed,cat,dog,elf,fig} n 'v:yoink lamp' 'take lamp' 'v:yoink key' 'take key'
proposes ''
played 'v:yoink lamp' 'drop lamp' 'v:yoink key' 'take key' 'v:yoink oar' 'take oar'
proposes '"yoink" as a synonym of "take"'

# A look or a risky action needs a third sighting.
for verb in examine attack; do
  twice 'v:frobnicate THING' "$verb THING"
  proposes ''
  twice 'v:frobnicate THING' "$verb THING" 'v:frobnicate red THING' "$verb red THING"
  proposes '"frobnicate" as a synonym of "'$verb'"'
done

# However often they are seen, these are not written: moving on, giving up, a typo, a thing's name as a verb or in a
# line, a tool left out, and a word that already works or has a meaning.
for commands in 'v:yoink THING,take key' 'n:take THING,take key,n,take THING' 'v:yoink THING,n,take THING' \
  'v:yoink THING. n,take THING' 'p:ask THING,ask THING about gold' 'v:yoink THING,hint THING' \
  'v:examnie THING,pull THING' 'v:yoink THING fron madal,take THING' 'v:hex THING,take hex THING' \
  'v:yoink THING with screwdriver,open THING' 'v:yoink THING,take THING,yoink gong' 'v:polish THING,take THING' \
  "v:don't drop THING,drop THING" 'n:x west THING,x oak THING'; do
  IFS=, read -ra typed <<<"$commands"
  twice "${typed[@]}"
  proposes ''
done
twice 'p:yoink at THING' 'take THING' 'yoink at gong'
proposes ''
has out 'a remedy would change "yoink at gong"'

# A name is for the scene, so no layer has it. It may be a change of mind, unless it is seen twice or is related.
played 'n:take towel' 'take key'
proposes ''
played 'n:take glim' 'take lamp' 'n:drop glim' 'oops lamp'
proposes 'in the scene, "glim" as a name for "lamp"'
has out 'layer.json: 0 proposals'
played 'n:x logbook' 'x log'
proposes 'in the scene, "logbook" as a name for "log"'
played 'n:take glim' 'take lamp' 'n:drop glim' 'drop lamp'
run 0 mine played.txt --scene mill.json --force --cases cases.jsonl
has cases.jsonl '"known_failure": "Proposed in the scene, \"glim\" as a name for \"lamp\""'

# OOPS mends the command just before it, and in that the word that it is like.
played 'n:x glim' 'n:put towel in crtae' 'oops crate'
run 0 mine played.txt
[[ $(grep -e ' -> ' out) == '   1  slip     put towel in crtae -> put towel in crate  played.txt:3' ]] || fail 'OOPS was misread'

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
