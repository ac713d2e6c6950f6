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
  sed -E "s/ +$width.txt:[0-9]+//; s/^ +//; s/  +/ /g; /^$/d" out >report
  is report '1 transcript: 9 of 23 commands rejected (39.1%)' '4 unknown_verb' '4 unknown_noun' '1 not_understood' \
    'Unknown verbs' '1 pilfer' '1 swtich' '1 wedge' '1 yoink' \
    'Unknown nouns' '2 cobwebs (in the prose)' '1 lantern' \
    'Corrections' \
    '1 slip swtich on lamp -> switch on lamp' \
    '1 phrasing take lamp quickly -> take lamp' \
    '1 verb wedge red apple down inside crate -> put red apple in crate' \
    'proposed: "wedge <noun> down inside <second>" for put_in' \
    '1 verb yoink lamp -> take lamp' 'proposed: "yoink" as a synonym of "take"' \
    'Doubtful corrections' '1 noun drop lantern -> drop lamp' \
    '1 verb pilfer ladder -> scrump ladder' '1 noun x cobwebs -> x crate' \
    '1 noun x cobwebs -> x press' \
    'Comments' ': * the cobwebs ought to be there' \
    'cases.jsonl: 4 cases, with 0 known failures' 'layer.json: 2 proposals'
done

# The cases fail without the layer and pass with it, and it serves for things that no transcript named.
run 1 regress cases.jsonl
has out '2 passed, 2 failed'
run 0 regress cases.jsonl --lexicon layer.json
run 0 parse --lexicon layer.json wedge the pear down inside the sea chest
is out '=> put_in noun=pear second=chest'

# With the layer, there is nothing more to propose.
run 0 mine 80.txt --lexicon layer.json --layer more.json
has out 'more.json: 0 proposals'
