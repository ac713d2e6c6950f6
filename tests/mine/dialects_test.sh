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
reads unknown_verb frob 'frob lamp' "(I'm sorry, I didn't understand what you wanted to do.)"
reads not_understood '' 'take urn' '(I only understood you as far as wanting to take something.)'
reads other '' 'x all' '(The word "all" is not allowed in that context. Please be more specific.)'
reads unknown_noun hum 'listen to hum' 'You are not aware of any hum here.'
reads other '' 'drop all' 'There is nothing to drop.'
reads accepted '' 'wait' 'You see no reason to linger here.'
reads accepted '' 'put urn in wall' "That can't contain things."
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
