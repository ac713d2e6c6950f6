#!/usr/bin/env bash
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >'<i>.jsonl' <<'END'
{"id": "fine", "tags": ["verbs"], "scene": "mill.json", "input": "taek lamp", "expect": {"action": "take"}}
{"id": "\"><img src=x>", "tags": ["<b>\"{style}"], "input": "say </script><script>window.ran=1</script> &amp; {failures}<!--", "expect": {"action": "drop"}}
{"id": "which", "tags": ["verbs"], "input": "x key", "expect": {"noun": ["iron"]}}
{"id": "later", "tags": ["verbs"], "known_failure": true, "steps": [{"input": "<u>"}, {"input": "dorp lamp", "expect": {"action": "take"}}]}
{"<s>": 1}
{"input": "z", "expect": {"action": "wait"}}
END
run 2 regress '<i>.jsonl' --html page.html

# The checks run in the page, after its own script, and leave what they found as its title.
{
  echo '<script type="module">'
  cat "$here/page_checks.js"
  echo '</script>'
} >>page.html
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$PWD/profile")
((EUID != 0)) || flags+=(--no-sandbox)
chromium "${flags[@]}" --dump-dom "file://$PWD/page.html" 2>err | grep '<title>' >out
is out '<title>checked</title>'
