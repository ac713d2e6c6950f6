#!/usr/bin/env bash
# Uses Hearken from outside the checkout: installed, from its .deb, and by FetchContent as a shared library.
# It installs from ./build, and compiles the libraries once more. Beyond what ./run build installs, it needs
# git, file, dpkg-dev and python3.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/tests/packaging
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$here/consumer" .
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL-$(nproc)}

fail() {
  echo "consumers.sh: $1" >&2
  exit 1
}

quietly() { "$@" >"$scratch/log" 2>&1 || fail "$* failed: $(cat "$scratch/log")"; }

# prints TEXT COMMAND...
prints() {
  local output
  output=$("${@:2}")
  [[ $output == *"$1"* ]] || fail "${*:2} did not print \"$1\", but: $output"
}

check_programs() {
  prints 'take the lamp' "$1/from_c"
  prints '(take the lamp), dialogue, hints' "$1/from_cpp"
}

# with_cmake BUILD_FOLDER OPTION...
with_cmake() {
  quietly cmake -S consumer -B "$@"
  quietly cmake --build "$1"
}

# with_pkg_config PREFIX [OPTION]
with_pkg_config() (
  PKG_CONFIG_PATH=$(dirname "$(find "$1" -name hearken.pc)")
  export PKG_CONFIG_PATH LD_LIBRARY_PATH=$PKG_CONFIG_PATH/..
  read -ra flags < <(pkg-config "${@:2}" --cflags --libs hearken)
  cc -std=c99 -pedantic -Wall -Wextra -Werror consumer/from_c.c "${flags[@]}" -o from_c
  read -ra flags < <(pkg-config "${@:2}" --cflags --libs hearken-dialogue hearken-hints)
  c++ -std=c++20 consumer/from_cpp.cpp "${flags[@]}" -o from_cpp
  check_programs .
)

# check_installed PREFIX
check_installed() {
  local prefix=$scratch/$1 file
  with_cmake "$1.build" -DCMAKE_PREFIX_PATH="$prefix"
  check_programs "$1.build"
  prints 'take the storm lantern' "$prefix/bin/hearken" parse 'taek lantren'
  prints 'You take the lamp.' "$prefix/bin/hearken" play <<<'take lamp'
  for file in man/man1/hearken.1 doc/hearken/{LICENSE,NOTICE,NOTICE.words,NOTICE.wordnet,docs/api.md} hearken/schemas; do
    [[ -e $prefix/share/$file || -e $prefix/share/$file.gz ]] || fail "$1 lacks share/$file"
  done
  python3 "$root/tests/docs/links.py" "$prefix/share/doc/hearken"
  ! grep -rlF "$root" "$prefix" --include='*.cmake' --include='*.pc' || fail "$1 refers to the checkout"
}

# block LANGUAGE NUMBER prints that block of the hosting guide.
block() {
  awk -v fence='```'"$1" -v wanted="$2" \
    '$0 == "```" { inside = 0 } inside; $0 == fence && ++seen == wanted { inside = 1 }' "$root/docs/hosting.md"
}

echo "The hosting guide, from an empty folder"
mkdir guide
(
  cd guide
  HEARKEN=$root quietly bash -e <(block sh 1)
  block cmake 1 >CMakeLists.txt
  block cpp 1 >main.cpp
  prints "$(block text 1)" bash -e <(block sh 2)
)

echo "Installed as static libraries, and then moved"
mv guide/hearken static
check_installed static
with_cmake c_only -DCMAKE_PREFIX_PATH="$scratch/static" -DC_ONLY=ON
prints 'take the lamp' c_only/from_c
with_pkg_config "$scratch/static"
with_pkg_config "$scratch/static" --static

echo "The .deb, unpacked"
quietly cpack --config "$root/build/CPackConfig.cmake" -B package
dpkg-deb --extract package/*.deb deb
check_installed deb/usr
depends=$(dpkg-deb --field package/*.deb Depends)
for package in libc6 libedit2 libstdc++6 libfmt-dev libicu-dev libre2-dev libstemmer-dev; do
  [[ ", $depends," == *", $package"[\ ,]* ]] || fail "the .deb does not depend on $package, but on: $depends"
done
quietly apt-get install --simulate "$scratch"/package/*.deb

echo "FetchContent, as shared libraries"
# A repository of the files as they are now, committed or not.
git init --quiet --initial-branch=main origin
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null --ignore-failed-read -cT - | tar -xC origin
git -C origin add --all
git -C origin -c user.name=test -c user.email=test@example.com commit --quiet --message Hearken
with_cmake fetched -DHEARKEN_URL="file://$scratch/origin" -DBUILD_SHARED_LIBS=ON -DCMAKE_UNITY_BUILD=ON
check_programs fetched
for folder in game tools examples tests; do
  [[ ! -e fetched/_deps/hearken-build/$folder ]] || fail "as a subproject, it builds $folder/"
done
quietly cmake --install fetched --prefix "$scratch/unasked"
[[ ! -e unasked ]] || fail "as a subproject, it installs itself unasked"

echo "Installed as shared libraries"
# The tool and the game use most of the API, so they find whatever lacks HEARKEN_API.
with_cmake fetched -DHEARKEN_INSTALL=ON -DHEARKEN_BUILD_TOOLS=ON
quietly cmake --install fetched --prefix "$scratch/shared"
rm -rf fetched origin
check_installed shared
with_pkg_config "$scratch/shared"
libraries=$(dirname "$(find shared -name libhearken.so.0)")
prints '[libhearken.so.0]' readelf --dynamic from_c
bash "$here/symbols.sh" shared/include "$libraries"/libhearken.so

echo "Every consumer works ($SECONDS s)"
