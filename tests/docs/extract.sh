#!/usr/bin/env bash
# extract.sh FOLDER PAGE...
# Writes the pages' examples to FOLDER, a file each, and prints the names of those that check.sh takes.
#
#   ```cpp, ```c    a whole program, which must exit with 0
#   ```python, ```js  the same, which tests/packages runs against the installed package
#   ```output       exactly what the last program above it prints
#   ```console      commands after "$ ", continued by a closing \ or |, each with exactly what it prints
#   ```json layer   a lexicon layer, which must load
#   ```json scene   a scene, which must load
#   ```json PATH    a copy of that file of the repository
set -euo pipefail
folder=$1
shift
mkdir -p "$folder"
rm -f "$folder"/*.output

# An unchanged file keeps its date, so that editing prose compiles nothing.
save() {
  cmp -s "$folder/$1" <(printf %s "$2") || printf %s "$2" >"$folder/$1"
}

fail() {
  echo "$1" >&2
  exit 1
}

found=0
for page; do
  stem=$(basename "$page" .md) inside=false program='' number=0
  declare -A count=()
  while IFS= read -r line || [[ $line ]]; do
    line=${line%$'\r'} number=$((number + 1))
    if ! $inside; then
      [[ $line =~ ^(\ *)\`\`\`(.*)$ ]] || continue
      inside=true indent=${BASH_REMATCH[1]} info=${BASH_REMATCH[2]} body=''
      continue
    fi
    if [[ $line != "$indent"'```' ]]; then
      body+=${line#"$indent"}$'\n'
      continue
    fi
    inside=false
    case $info in
      c | cpp | console) kind=$info ;;
      python) kind=py ;;
      js) kind=mjs ;;
      'json layer' | 'json scene') kind=${info#json } ;;
      'json '*) kind=copy body=${info#json }$'\n'$body ;;
      output)
        [[ $program ]] || fail "$page:$number: output with no program above it"
        save "$program.output" "$body"
        continue
        ;;
      *) continue ;;
    esac
    count[$kind]=$((${count[$kind]-0} + 1)) found=$((found + 1))
    name=${stem}_${count[$kind]}.$kind
    [[ ! $kind =~ ^(c|cpp|py|mjs)$ ]] || program=$name
    save "$name" "$body"
    echo "$name"
  done <"$page"
  ! $inside || fail "$page: a block is never closed"
done
((found)) || fail "extract.sh: the pages have no examples"
