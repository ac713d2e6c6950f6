#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# reads KIND WORD COMMAND REPLY...
reads() {
  printf '%s\n' ">$3" "${@:4}" '' '>' >one.txt
  run 0 mine one.txt --errors errors.json
  if [[ $1 == accepted ]]; then has out '0 of 1 command rejected'; else has out "   1  $1"; fi
  [[ -z $2 ]] || has out "   1  $2 "
}
echo '{}' >errors.json
reads unknown_verb frob 'FROB LAMP' "That’s not a verb I recognize."
reads unknown_verb frob 'frob lamp' 'I don'\''t know the word "frob".'
reads unknown_noun urn 'fill tall urn' 'The word “urn” is not necessary in this' 'story.'
reads unknown_noun urn 'fill urn' $'The word \x93urn\x94 is not necessary in this story.'
reads unknown_noun 'tall urn' 'fill the tall urn' 'You see no tall urn here.'
reads unknown_noun '' 'x mr. oak' 'I don'\''t see any Mr. Oak here.'
reads unknown_verb frob frob $'\e[1m[The story doesn\'t understand that command.]\e[0m'
reads not_understood '' 'n. take lamp lamp of' 'Yard' 'It is muddy.' '' 'I didn'\''t understand that sentence.'
reads accepted '' 'take key' 'Which key do you mean, the iron key, or the brass key?'
reads accepted '' 'x well' 'You see no bottom. It is cold here.'
reads accepted '' 'read note' 'The last line of it says' 'I didn'\''t understand that sentence.'

# A file adds texts, prompts and comment marks, and overrules the stock.
cat >errors.json <<'END'
{"prompts": ["What now?"], "comments": ["NB"],
 "systems": {"mine": {"unknown_word": ["Eh? (No {word} in my book.)"], "accepted": ["You see no harm here."]}}}
END
reads unknown_noun urn 'fill urn' 'Eh? (No urn in my book.)'
reads accepted '' 'pray' 'You see no harm here.'
printf '\xef\xbb\xbfWhat now? nb: dull\r\nI didn'\''t understand that.\r\n\r\nWhat now? z\r\nTime passes.' >own.txt
run 0 mine own.txt --errors errors.json
has out '0 of 1 command rejected'
has out 'own.txt:1: nb: dull'

tr -d '\n' <own.txt >mac.txt
run 0 mine mac.txt --errors errors.json
has out 'mac.txt:1: nb: dull'
has out '0 of 1 command rejected'

refuses() {
  echo "$1" >bad.json
  run 2 mine one.txt --errors bad.json
  has err "hearken: bad.json: $2"
}
refuses '{"systems": {"x": {"unknwon_verb": []}}}' 'systems.x: unknown key "unknwon_verb"; did you mean "unknown_verb"?'
refuses '{"prompts": [">", " "]}' 'prompts[1]: is blank'
refuses '{"version": 2}' 'version: version 2 is from a later Hearken'
refuses $'{\n"prompts": [,]}' 'line 2, column 13: a trailing comma'

# A file that cannot be read is named with its cause, and the others are still read.
mkdir folder
printf '>x caf\xe9\nYou see no such thing.\n>* \e]0;title\a\n' >folder/LATIN.TXT
iconv -t UTF-16 one.txt >folder/wide.txt
printf '>a\n\0' >folder/story.log
echo 'Once upon a time.' | tee folder/prose.txt >folder/notes.md
run 2 mine folder absent.txt
is err 'folder/LATIN.TXT:1: a command is not plain UTF-8; any such is counted, but its words are left out' \
  'folder/prose.txt: has no command after a ">" prompt; --errors can name another prompt' \
  'folder/story.log:2: is not text; a transcript is plain text, in UTF-8' \
  "folder/wide.txt: is UTF-16; save it as UTF-8" 'absent.txt: cannot be read: No such file or directory'
has out '1 of 1 command rejected'
has out '* �]0;title�'

# Nothing is written over a transcript or the game's own layer, or when nothing was read.
echo '{}' >layer.json
for arguments in '--force --cases own.txt one.txt' 'one.txt --force --lexicon layer.json --layer layer.json' \
  'absent.txt --force --layer layer.json' 'one.txt --report layer.json' 'one.txt --cases layer.json'; do
  # shellcheck disable=SC2086
  run 2 mine $arguments
done
is layer.json '{}'
has own.txt 'What now?'

# Only --force replaces an author's file, and without it nothing is written. A report replaces an earlier one.
run 2 mine one.txt --cases new.jsonl --layer layer.json
is err 'hearken: layer.json: is there already; name another file, or replace it with --force'
[[ ! -e new.jsonl ]] || fail 'the cases were written'
: >new.jsonl
run 0 mine one.txt --cases new.jsonl --report report.json
run 0 mine one.txt --force --layer layer.json --report report.json --json
cmp out report.json
has layer.json version
