#!/usr/bin/env bash
# check.sh wheel|web|windows...
# Installs what is in dist/ into empty folders outside the checkout, and uses it there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/tests/packages
native=${HEARKEN-$root/build/bin/hearken}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "check.sh: $1" >&2
  exit 1
}

# at_most BYTES FILE
at_most() { (($(wc -c <"$2") <= $1)) || fail "$2 is larger than $1 bytes"; }

# has_notices FOLDER NAME...
has_notices() {
  local name
  for name in icu re2 snowball fmt words wordnet nlohmann-json3 libkainjow-mustache "${@:2}"; do
    [[ -s $1/NOTICE.$name ]] || fail "$1 lacks NOTICE.$name"
  done
}

answers_as_native() { "$@" <"$scratch/requests" | diff "$scratch/answers" - | head -n 20; }

# runs_docs EXTENSION INTERPRETER: each such block of the manual, with the files that it names at hand.
runs_docs() {
  local block count=0
  cp -r "$root/docs" .
  while read -r block; do
    "$2" "$block" </dev/null | diff -u "$block.output" - || fail "the manual's example $block"
    count=$((count + 1))
  done < <(for folder in . docs bindings/python bindings/js; do
    bash "$root/tests/docs/extract.sh" "blocks/$folder" "$root/$folder"/*.md | sed -n "s|.*\.$1$|blocks/$folder/&|p"
  done)
  ((count > 3)) || fail "the manual has only $count examples in .$1"
}

wheel() {
  local wheel=("$root"/dist/hearken_parser-*.whl) binary
  at_most 5000000 "${wheel[0]}"
  python3 -m venv venv
  PATH=$PWD/venv/bin:$PATH
  pip install --quiet --disable-pip-version-check --no-index "${wheel[@]}"
  has_notices venv/lib/*/site-packages/hearken_parser-*.dist-info/licenses libedit libcli11
  python "$root/tests/docs/links.py" venv/lib/*/site-packages/hearken
  for binary in venv/lib/*/site-packages/hearken/bin/*; do
    ! objdump -p "$binary" | grep NEEDED | grep -Ev ' (lib(c|m|stdc\+\+|gcc_s|hearken)\.so|ld-linux)' ||
      fail "$binary needs those libraries"
  done

  answers_as_native hearken serve
  answers_as_native python -X utf8 -c \
    'import hearken, sys; server = hearken.Server(); [print(server.answer(line[:-1])) for line in sys.stdin]'
  hearken regress "$root/corpora" >/dev/null
  # This reads transcripts in other encodings, which takes more of ICU's data.
  (cd "$root" && bash tests/mine/files_test.sh "$(command -v hearken)")
  bash "$root/tests/examples/replay.sh" "$here/orchard.txt" python "$root/examples/python/orchard.py"
  runs_docs py python
  mypy --strict --cache-dir /dev/null --python-executable venv/bin/python "$here/typed.py"
  python "$here/python_test.py"
  # Building from a git URL would compile everything again. This much shows that pip can drive the backend.
  pip install --quiet --disable-pip-version-check --no-index --dry-run --force-reinstall "$root"
}

web() {
  local package=("$root"/dist/hearken-*.tgz)
  at_most 1500000 "${package[0]}"
  echo '{"type": "module"}' >package.json
  npm install --silent --offline "${package[@]}"
  [[ $(ls node_modules) == hearken ]] || fail "the npm package has dependencies"
  has_notices node_modules/hearken/licenses emscripten musl llvm
  python3 "$root/tests/docs/links.py" node_modules/hearken

  cp "$here"/{serve.mjs,js_test.mjs,typed.ts} "$root/examples/js/harbour.mjs" .
  answers_as_native node serve.mjs
  bash "$root/tests/examples/replay.sh" "$here/harbour.txt" node harbour.mjs
  runs_docs mjs node
  "$root/node_modules/.bin/tsc" --strict --noEmit --target es2022 --module nodenext typed.ts
  HEARKEN=$native node --expose-gc --test --test-reporter spec --test-concurrency 1 \
    js_test.mjs "$here"/{bundler,playground,game}_test.mjs
}

windows() {
  export WINEPREFIX=$root/build-packages/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  mkdir 'Zoë 物語'
  cd 'Zoë 物語'
  cmake -E tar xf "$root"/dist/hearken-*-windows-x64.zip
  mv hearken-*/* .
  has_notices licenses libcli11 mingw-w64-common gcc-mingw-w64-base
  python3 "$root/tests/docs/links.py" .
  wine bin/hearken.exe --version

  sed -i 's/$/\r/' "$scratch/requests"
  answers_as_native wine bin/hearken.exe serve
  cp -r "$root/corpora" 'corpus é語'
  find 'corpus é語' -type f -exec sed -i 's/$/\r/' {} +
  diff <("$native" regress 'corpus é語' | tr / '\134') <(wine bin/hearken.exe regress 'corpus é語' | tr / '\134')
  for _ in new replaced; do wine bin/hearken.exe regress 'corpus é語' --filter 'sp[a-e]ll*' --html 'bericht ü.html' >/dev/null; done
  grep -q '</html>' 'bericht ü.html'

  printf '%s\r\n' 'pick up teh lamp' 'save as zoë語' n 'save as zoë語' s 'restore from zoë語' 'x “tomb”' hint yes >moves
  wine bin/hearken.exe play --seed 7 <moves >played
  [[ -s last-post-zoë語.save ]] || fail "the game was not saved under its name"
  "$native" play --seed 7 <moves | diff - played

  x86_64-w64-mingw32-gcc-posix -Iinclude "$root/tests/packaging/consumer/from_c.c" -Llib -lhearken -o bin/from_c.exe
  wine bin/from_c.exe | grep -q 'take the lamp'
  x86_64-w64-mingw32-g++-posix -std=c++20 -Iinclude "$root/tests/packaging/consumer/from_cpp.cpp" lib/libhearken.dll.a \
    -static -o bin/from_cpp.exe
  wine bin/from_cpp.exe | grep -q 'take the lamp'
}

python3 "$here/traffic.py" >"$scratch/requests"
"$native" serve <"$scratch/requests" >"$scratch/answers"
(($(grep -c '"kind":"command"' "$scratch/answers") > 300)) || fail "the corpora gave few commands to compare"
for part; do
  mkdir "$scratch/$part"
  (
    cd "$scratch/$part"
    "$part"
  )
  echo "$part: $(wc -l <"$scratch/answers") answers are the native tool's, and all else passed ($SECONDS s)"
done
