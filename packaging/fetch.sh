#!/usr/bin/env bash
# fetch.sh sources|emscripten|node...
# Downloads what the packages are built from into build-packages/, once. It needs no privileges.
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# icu_data FOLDER PATTERN writes icu/FOLDER/data.c, with the items that fit.
icu_data() {
  local whole small=icu/$1 name
  whole=$(echo icu/source/data/in/icudt*l.dat)
  name=$(basename "$whole")
  mkdir "$small"
  icupkg --list "$whole" | grep -E "^($2)" >"$small/items.txt"
  quietly icupkg --extract "$small/items.txt" --destdir "$small" "$whole"
  quietly icupkg --add "$small/items.txt" --sourcedir "$small" new "$small/$name"
  quietly genccode --filename data --destdir "$small" "$small/$name"
  # The library looks for it without the letter for the byte order.
  sed -i 's/l_dat=/_dat=/' "$small/data.c"
}

# Debian's sources of the libraries that ./run installs, so that every package has the same versions.
sources() (
  local name lists=$work/sources/apt
  mkdir -p "$lists/lists/partial" "$lists/parts"
  cd "$work/sources"
  # Few machines list the sources, so apt gets its own copy of the machine's lists that does.
  for name in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    ! grep -qs debian "$name" || sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' \
      "$name" >"$lists/parts/$(basename "$name")"
  done
  local apt=(apt-get -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$lists/parts"
    -o Dir::State::lists="$lists/lists" -o Dir::Cache="$lists")
  quietly "${apt[@]}" update
  quietly "${apt[@]}" source --download-only icu re2 snowball fmtlib
  for name in icu re2 snowball fmtlib; do quietly dpkg-source --extract "$name"_*.dsc "$name"; done

  # Debian leaves out RE2's generated tables. Its scripts need Debian's Python, which has `six`.
  PATH=/usr/bin:$PATH quietly make -C re2 REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc

  echo 'english UTF_8 english,en' >snowball/libstemmer/modules.txt
  quietly make -C snowball CFLAGS=-O0 libstemmer/{modules_utf8.h,libstemmer_utf8.c} src_c/stem_UTF_8_english.c

  # Of ICU's 31 MB of data, the library reads only the table for case folding. `hearken mine --encoding` also gets the
  # one-byte encodings of Windows, ISO 8859, DOS, the Macintosh and KOI8.
  icu_data for_library nfkc_cf.nrm
  icu_data for_tool 'nfkc_cf.nrm|cnvalias|iso-8859|macos|ibm-(534[6-9]|535[04]|944[7-9]|91[2-6]|92[013]|9005|437|85[02]|866|878|1168)_'
)

emscripten() {
  command -v micromamba >/dev/null ||
    fail "WebAssembly needs Emscripten 4, which micromamba fetches from conda-forge. Put micromamba on the PATH."
  quietly micromamba create --yes --prefix "$work/emscripten" --channel conda-forge emscripten=4.0.9
}

# TypeScript, Vite, the linter and the browser's driver. They go where Node looks for them.
node() { quietly npm ci --prefix "$root" --ignore-scripts; }

for part; do
  (
    # CI fetches while it compiles, so another process may be at this already.
    flock 9
    stamp=$work/$part.done recipe=$here/fetch.sh
    [[ $part != node ]] || stamp=$root/node_modules/.done recipe=$root/package-lock.json
    ! cmp -s "$recipe" "$stamp" || exit 0
    echo "Fetching $part"
    rm -rf "${work:?}/$part"
    "$part"
    cp "$recipe" "$stamp"
  ) 9>"$work/$part.lock"
done
