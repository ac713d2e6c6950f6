# shellcheck shell=bash disable=SC2034
# What the scripts of this folder share. `./run package` installs what they need, and calls them.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
here=$root/packaging
work=$root/build-packages
dist=$root/dist
version=$(sed -En 's/^#define HEARKEN_VERSION_(MAJOR|MINOR|PATCH) //p' "$root/include/hearken/version.h" | paste -sd.)
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL-$(getconf _NPROCESSORS_ONLN)}
mkdir -p "$work" "$dist"

fail() {
  echo "$(basename "$0"): $1" >&2
  exit 1
}

# Prints a command's output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1) || fail "$* failed:"$'\n'"$(tail -n 40 <<<"$log")"
}

# build_dependencies PLATFORM CMAKE_OPTION... leaves static libraries and headers in $work/PLATFORM/dependencies.
build_dependencies() {
  local folder=$work/$1
  "$here/fetch.sh" sources
  echo "Building ICU, RE2, Snowball and fmt for $1"
  quietly cmake -S "$here/dependencies" -B "$folder/dependencies-build" -DSOURCES="$work/sources" \
    -DCMAKE_INSTALL_PREFIX="$folder/dependencies" "${@:2}"
  quietly cmake --build "$folder/dependencies-build" --target install
}

# cross_configure PLATFORM TOOLCHAIN_FILE FLAGS CMAKE_OPTION... makes $work/PLATFORM/build ready to build.
cross_configure() {
  local folder=$work/$1
  # CMake's probes must not link: Emscripten would spend minutes on system libraries for each.
  local options=(--toolchain "$2" -DCMAKE_BUILD_TYPE=None -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    "-DCMAKE_"{C,CXX}"_FLAGS=$3 -DNDEBUG -DU_STATIC_IMPLEMENTATION")
  build_dependencies "$1" "${options[@]}"
  quietly cmake -S "$root" -B "$folder/build" "${options[@]}" -DCMAKE_FIND_ROOT_PATH="$folder/dependencies" \
    -DCMAKE_PREFIX_PATH="$folder/dependencies" -DCMAKE_UNITY_BUILD=ON -DHEARKEN_BUILD_TESTS=OFF \
    -DHEARKEN_BUILD_EXAMPLES=OFF "${@:4}"
}

# copy_notices FOLDER DEBIAN_PACKAGE... writes the licences of all that every package holds, and of the rest named.
copy_notices() {
  local folder=$1 package
  mkdir -p "$folder"
  cp "$root/LICENSE" "$root/NOTICE" "$folder"
  cp "$work/sources/icu/LICENSE" "$folder/NOTICE.icu"
  cp "$work/sources/re2/LICENSE" "$folder/NOTICE.re2"
  # RE2's UTF-8 routines have terms of their own.
  sed '/\*\//q' "$work/sources/re2/util/rune.cc" >>"$folder/NOTICE.re2"
  cp "$work/sources/snowball/COPYING" "$folder/NOTICE.snowball"
  cp "$work/sources/fmtlib/LICENSE.rst" "$folder/NOTICE.fmt"
  cp /usr/share/doc/wamerican/copyright "$folder/NOTICE.words"
  cp /usr/share/doc/wordnet-base/copyright "$folder/NOTICE.wordnet"
  for package in nlohmann-json3-dev libkainjow-mustache-dev "${@:2}"; do
    cp "/usr/share/doc/$package/copyright" "$folder/NOTICE.${package%-dev}"
  done
}
