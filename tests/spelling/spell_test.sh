#!/usr/bin/env bash
# Runs `hearken spell` on files and input as people really save them.
set -euo pipefail
hearken=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

printf '\xef\xbb\xbfLantern\r\n\r\n  LOCK \r\nbranch' >words
printf 'LANTREN\r\n\nclock\n\xff\n%05000d\nlock\nbtanch' 0 >typed
"$hearken" spell --words words <typed | diff - <(printf 'lantern\n\n\n\n\nlock\nbranch\n')
"$hearken" spell --words words --guess <typed | diff - <(printf 'lantern\n\nlock\n\n\nlock\nbranch\n')

# A caller that waits for each answer gets it, even with the next word half sent.
coproc speller { "$hearken" spell --words words; }
for exchange in 'lantren\nbta lantern' 'nch\n branch'; do
  printf '%b' "${exchange% *}" >&"${speller[1]}"
  read -r -t 60 answer <&"${speller[0]}"
  [[ ${answer%$'\r'} == "${exchange#* }" ]]
done

refuses() {
  local status=0 message
  message=$("$hearken" spell --words "$1" 2>&1 </dev/null) || status=$?
  diff <(echo "$status $message") <(echo "2 hearken: $1: $2")
}
printf 'lamp\n\ncaf\xe9\n' >latin
printf '%05000d' 0 >long
printf 'lamp\rlock\r' >returns
: >empty
refuses returns 'line 1: holds a tab, a carriage return or another control character'
refuses empty 'is empty'
refuses latin 'line 3: is not UTF-8'
refuses long 'line 1: is too long; put one word on each line'
refuses absent 'cannot be read: No such file or directory'
refuses . 'cannot be read: Is a directory'
