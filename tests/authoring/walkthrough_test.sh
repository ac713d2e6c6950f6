#!/usr/bin/env bash
# The commands of docs/authoring.md build on one another, so they are run together, in a copy of its game.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/tools/common.sh
source "$root/tests/tools/common.sh"

awk '/^```/ { inside = /^```sh-session/; next } inside' "$root/docs/authoring.md" >page.console
grep -q '^\$ hearken regress' page.console
cp -r "$root/docs/examples/attic" game
cd game
bash "$root/tests/docs/check.sh" ../page.console "$hearken"
