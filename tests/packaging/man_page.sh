#!/usr/bin/env bash
# man_page.sh PAGE HEARKEN
# Each command that --help lists has a section of the page, with just the flags that its own --help lists.
set -euo pipefail
page=$(sed 's/\\-/-/g' "$1") hearken=$2

# Prints "COMMAND" and "COMMAND FLAG" lines for a command and those under it.
from_help() {
  local help command
  help=$("$hearken" "$@" --help)
  echo "hearken${*:+ $*}"
  grep -oP '^  (-\w,)?\K--[\w-]+' <<<"$help" | sed "/^--help$/d; s/^/hearken${*:+ $*} /"
  while read -r command; do
    from_help "$@" "$command"
  done < <(sed '1,/^Subcommands:/d' <<<"$help" | grep -oP '^  \K[a-z][\w-]*')
}

from_page() {
  awk '/^\.SH/ { section = ($2 == "OPTIONS") ? "hearken" : ""; if (section) print section }
       /^\.SS/ { section = substr($0, 5); print section }
       section && tagged && $2 ~ /^--/ && $2 != "--help" { print section, $2 }
       { tagged = /^\.TP/ }' <<<"$page"
}

diff -u --label 'hearken --help' --label "$1" <(from_help | sort) <(from_page | sort)
