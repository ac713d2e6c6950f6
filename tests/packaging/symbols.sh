#!/usr/bin/env bash
# symbols.sh INCLUDE_FOLDER LIBRARY...
# The libraries export every function of the C API, and nothing that a header has not marked HEARKEN_API.
set -euo pipefail
include=$1/hearken
shift

exported=$(nm --dynamic --defined-only --demangle --format=just-symbols "$@" | sed 's/@.*//; /^HEARKEN_/d; /:$/d; /^$/d')
c_names=$(grep -oP 'HEARKEN_API[^(]*\b\Khearken_\w+(?=\()' "$include/hearken.h" | sort)
diff -u --label declared --label exported <(echo "$c_names") <(grep '^hearken_' <<<"$exported" | sort)

marked=$(grep -rhoP --include='*.hpp' '(class|struct) HEARKEN_API \K\w+|^HEARKEN_API[^(]*\b\K\w+(?=\()' "$include" | paste -sd '|')
public="^((typeinfo|typeinfo name|vtable) for )?hearken::(dialogue::|hints::)?($marked)(::[^:(]+)?(\(|$)"
if sed '/^hearken_/d; s/\[abi:cxx11\]//' <<<"$exported" | grep -vP "$public"; then
  echo "These symbols are exported, but are not public."
  exit 1
fi
grep -q '^hearken::Session::parse(' <<<"$exported"
