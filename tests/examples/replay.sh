#!/usr/bin/env bash
# replay.sh TRANSCRIPT PROGRAM...
# Types the transcript's "> " lines at the program, which must print all the others, prompts aside.
set -euo pipefail
sed -n 's/^> //p' "$1" | "${@:2}" | sed 's/^\(> \)*//' | diff -u <(sed '/^> /d' "$1") -
