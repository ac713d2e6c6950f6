#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

cat >'<i>.txt' <<'END'
>take brass lamp
Taken.
>grab lamp
That's not a verb I recognise.
>x </script><img src=x> {style}
You can't see any such thing.
>Grab the lamp
That's not a verb I recognise.
>x key
A key.
>grab
That's not a verb I recognise.
>x key
You can't see any such thing.
END
for number in {1..30}; do printf '>x ghost%s\nYou see no such thing.\n' "$number"; done >>'<i>.txt'

# Every rejected command is listed with all its places, unless --top says otherwise.
run 0 mine '<i>.txt' --html page.html --report report.json
sed -n '/^Rejected commands/,$p' out | tr -s ' ' >list
[[ $(grep -c '<i>.txt' list) == 34 ]] || fail 'a command is missing'
head -n 4 list >first
is first 'Rejected commands' ' 3 unknown verb: grab' ' 2 grab lamp <i>.txt:3, 7' ' 1 grab <i>.txt:11'
run 0 mine '<i>.txt' --top 1 --html page.html
has out 'and 32 more; see --top'

python3 - <<'END'
import json

faults = json.load(open("report.json"))["faults"]
verdicts = {each["typed"]: (each["hearken"], each["reading"]) for fault in faults for each in fault["commands"]}
assert verdicts["grab lamp"] == ("understood", "take the brass lamp"), verdicts
assert [verdicts[typed][0] for typed in ("grab", "x key", "x ghost1")] == ["asked", "refused", "refused"], verdicts
END

# In the game's own scene, there are two keys.
run 0 mine '<i>.txt' --scene mill.json --json
grep -A 8 -B 8 '"typed": "x key"' out >key
has key '"hearken": "asked"'

# The page, as a reader would filter it. What a player typed stays text.
cat >>page.html <<'END'
<script type="module">
const menu = document.querySelector("select[name=outcome]");
const count = document.querySelectorAll("kbd").length;
menu.value = "understood";
menu.dispatchEvent(new Event("input", { bubbles: true }));
const shown = [...document.querySelectorAll("kbd")].filter((each) => each.offsetHeight > 0);
document.title = [count, shown.map((each) => each.textContent), document.querySelectorAll("img, i").length].join("; ");
</script>
END
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$PWD/profile")
((EUID != 0)) || flags+=(--no-sandbox)
chromium "${flags[@]}" --dump-dom "file://$PWD/page.html" 2>err | grep '<title>' >out
is out '<title>34; grab lamp; 0</title>'
