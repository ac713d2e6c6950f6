# shellcheck shell=bash
# Starts a test of the program named by $1, in an empty folder that holds one scene.
set -euo pipefail
hearken=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

cat >mill.json <<'END'
{"entities": [{"id": "lamp", "label": "lamp"}, {"id": "brass", "label": "brass key"}, {"id": "iron", "label": "iron key"}]}
END

fail() {
  echo "$1; it printed:"
  cat out err
  exit 1
}

# run STATUS ARGS... runs hearken, which must end with that status, and keeps what it prints in out and err.
run() {
  local status=0
  "$hearken" "${@:2}" >out 2>err || status=$?
  ((status == $1)) || fail "hearken ${*:2} ended with status $status, not $1"
}

# has FILE TEXT
has() { grep -qF -- "$2" "$1" || fail "expected in $1: $2"; }

# is FILE LINE...
is() { diff "$1" <(printf '%s\n' "${@:2}") || fail "$1 is not as expected"; }

# plays STATUS ARGS...: the transcript on standard input is what comes of typing its own commands.
plays() {
  cat >transcript
  sed -n 's/^>>\? //p' transcript >typed
  run "$@" <typed
  diff transcript out || fail 'the transcript differs'
}
