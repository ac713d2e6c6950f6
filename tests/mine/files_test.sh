#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

printf '%s\n' '>x café' 'You see no café here.' >one.txt
cp one.txt own.txt

# A file that is skipped or cannot be read is named with its cause, and the others are still read.
mkdir -p folder/.git
printf '>x caf\xe9\nYou see no such thing.\n>* \e]0;title\a\n' >folder/LATIN.TXT
iconv -t UTF-16 one.txt >folder/wide.txt
printf '>a\n\0' >folder/story.log
echo 'Once upon a time.' | tee folder/prose.txt folder/notes.md folder/tuesday folder/.git/HEAD >folder/ann.rtf
printf '%s\n' '{\rtf1 >look\par}' >folder/rich.txt
printf '%s\n' 'On Monday, Ann wrote:' '> Shed' '> It is dark here.' '>' '> >x lamp' '> A lamp.' '> >n' '> Yard' >folder/mail.txt
(echo '>look' && seq 200) >folder/thin.txt
run 2 mine folder absent.txt
is err 'folder/ann.rtf: was skipped, since it is not plain text; save it as .txt' \
  'folder/notes.md: was skipped, since it has the extension .md; if it is a transcript, name it by itself' \
  'folder/tuesday: was skipped, since it has no extension; if it is a transcript, name it by itself' \
  'folder/LATIN.TXT:1: is not UTF-8, so words are lost; name its encoding, as in --encoding windows-1252' \
  'folder/mail.txt: looks like quoted e-mail; take the ">" of the quoting off each line' \
  'folder/rich.txt: is RTF; save it as plain text' \
  'folder/story.log: is not text' \
  'folder/wide.txt: is UTF-16; save it as UTF-8, or give --encoding utf-16' \
  'absent.txt: cannot be read: No such file or directory' \
  'folder/prose.txt: has no command after a ">" prompt; --errors can name another prompt' \
  'folder/thin.txt: has only 1 command in 201 lines; if it has another prompt, --errors can name it'
has out '1 of 2 commands rejected'
has out '* �]0;title�'
run 2 mine /dev/zero
has err 'larger than the limit'

# --encoding is for the files that need it, so a folder may have both sorts.
for encoding in windows-1252 utf-16; do
  iconv -f UTF-8 -t $encoding one.txt >other.txt
  run 0 mine one.txt other.txt --encoding $encoding
  has out '   2  x café                       one.txt:1, other.txt:1'
  [[ ! -s err ]] || fail 'there was a warning'
done
run 2 mine one.txt --encoding klingon
has err '"klingon" is not a known encoding'

# Nothing is written over a transcript or the game's own layer, or when nothing was read.
echo '{}' >layer.json
for arguments in '--force --cases own.txt one.txt' 'one.txt --force --lexicon layer.json --layer layer.json' \
  'absent.txt --force --layer layer.json' 'one.txt --report layer.json' 'one.txt --cases layer.json' \
  'one.txt --html layer.json' 'one.txt --write-errors layer.json'; do
  # shellcheck disable=SC2086
  run 2 mine $arguments
done
is layer.json '{}'
cmp own.txt one.txt

# Only --force replaces an author's file, and without it nothing is written. A report replaces an earlier one.
run 2 mine one.txt --cases new.jsonl --layer layer.json
is err 'hearken: layer.json: is there already; name another file, or replace it with --force'
[[ ! -e new.jsonl ]] || fail 'the cases were written'
: >new.jsonl
run 0 mine one.txt --cases new.jsonl --report report.json
run 0 mine one.txt --force --layer layer.json --report report.json --json
cmp out report.json
has layer.json version
