#!/usr/bin/env bash
# check.sh BLOCK PROGRAM
# Checks one file from extract.sh. PROGRAM is the block compiled, or else the hearken command.
set -euo pipefail
block=$1 program=$2
PATH=$(dirname "$program"):$PATH

# Prints the block as it would be with the commands' real output. A command may fail: refusals are shown too.
replay() {
  local line command=''
  while IFS= read -r line; do
    [[ $command || $line == '$ '* ]] || continue
    printf '%s\n' "$line"
    command+=$line$'\n'
    [[ $line != *[\\\|] ]] || continue
    bash -c "${command#'$ '}" </dev/null 2>&1 || true
    command=''
  done <"$block"
}

case $block in
  *.c | *.cpp)
    if [[ -f $block.output ]]; then
      "$program" </dev/null | diff -u "$block.output" -
    else
      "$program" </dev/null
    fi
    ;;
  *.console) replay | diff -u "$block" - ;;
  *.layer) hearken parse --lexicon "$block" </dev/null ;;
  *.scene) hearken parse --scene "$block" </dev/null ;;
  *.copy) tail -n +2 "$block" | diff -u "$(head -n 1 "$block")" - ;;
  *)
    echo "check.sh: $block is not a kind of example" >&2
    exit 1
    ;;
esac
