#!/usr/bin/env bash
# regress_memory.sh HEARKEN [CASES...]
# Prints the peak resident memory of `hearken regress` in each mode, in MiB, by GNU time.
set -euo pipefail
hearken=$(realpath "$1")
sizes=("${@:2}")
((${#sizes[@]})) || sizes=(1000 10000 100000)
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cp "$(dirname "${BASH_SOURCE[0]}")/../corpora/boathouse.json" "$folder"
cd "$folder"

# Every id and input is different, every third case has a slip, and every tenth fails.
corpus() {
  awk -v size="$1" 'BEGIN {
    for (at = 0; at < size; ++at)
      printf "{\"id\": \"case-%d\", \"tags\": [\"tag-%d\"], \"scene\": \"boathouse.json\", \"input\": \"%s ferryman about %d\", \"expect\": {\"action\": \"%s\"}}\n",
        at, at % 20, at % 3 ? "ask" : "aks", at, at % 10 ? "ask_about" : "tell_about"
  }'
}

printf '%-48s' cases
printf '%9s' "${sizes[@]}"
echo
for flags in '--jobs 1' '' '--report base.json --junit out.xml --html out.html' '--baseline base.json' '--without each' --update; do
  printf '%-48s' "${flags:---jobs 2}"
  [[ $flags == --jobs* ]] || flags+=' --jobs 2'
  for size in "${sizes[@]}"; do
    corpus "$size" >cases.jsonl
    # shellcheck disable=SC2086
    /usr/bin/time --quiet --format %M --output peak "$hearken" regress cases.jsonl ${flags/base.json/$size.json} >/dev/null || (($? == 1))
    awk '{ printf "%9.1f", $1 / 1024 }' peak
  done
  echo
done
