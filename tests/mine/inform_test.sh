#!/usr/bin/env bash
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# A real game, played in a real interpreter. At the lesser width, the error texts are broken across lines.
PATH=$PATH:/usr/games
inform6 "$here/orchard.inf" orchard.z5 >out
for width in 80 28; do
  printf 'script\n%s\n' $width.txt | cat - "$here/orchard.commands" | dfrotz -m -w $width orchard.z5 >out 2>err
  run 0 mine $width.txt --force --cases cases.jsonl --layer layer.json
  sed -E "/^Doubtful/,/^Comments/d; /^Rejected/,/^$/d; s/ +$width.txt:[0-9]+//; s/^ +//; s/  +/ /g; /^$/d" out >report
  is report '1 transcript: 10 of 25 commands rejected (40.0%)' '5 unknown_verb' '4 unknown_noun' '1 not_understood' \
    'Unknown verbs' '2 yoink' '1 pilfer' '1 swtich' '1 wedge' \
    'Unknown nouns' '2 cobwebs (in the prose)' '1 glim' \
    'Corrections' \
    '1 verb yoink crate -> take crate' 'proposed: "yoink" as a synonym of "take"' \
    '1 verb yoink lamp -> take lamp' \
    '1 slip swtich on lamp -> switch on lamp' \
    '1 phrasing take lamp quickly -> take lamp' \
    ': * the cobwebs ought to be there' \
    'cases.jsonl: 4 cases, with 0 known failures' 'layer.json: 1 proposal'
done

# The cases fail without the layer and pass with it, and it serves for things that no transcript named.
run 1 regress cases.jsonl
has out '2 passed, 2 failed'
run 0 regress cases.jsonl --lexicon layer.json
run 0 parse --lexicon layer.json yoink the pear
is out '=> take noun=pear'

# With the layer, there is nothing more to propose.
run 0 mine 80.txt --lexicon layer.json --layer more.json
has out 'more.json: 0 proposals'
