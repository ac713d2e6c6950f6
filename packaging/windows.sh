#!/usr/bin/env bash
# Cross-compiles the command and the DLL, and makes the Windows zip.
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cross_configure windows "$here/mingw.cmake" -O1 -DBUILD_SHARED_LIBS=ON -DHEARKEN_BUILD_MUD=OFF
built=$work/windows/build
cmake --build "$built" --target hearken_tool

name=hearken-$version-windows-x64
folder=$work/windows/$name
rm -rf "$folder" "$dist"/hearken-*-windows-x64.zip
mkdir -p "$folder"/{bin,lib,include}
cp "$built"/bin/hearken.{exe,dll} "$folder/bin"
cp "$built/src/libhearken.dll.a" "$folder/lib"
cp -r "$root/include/hearken" "$folder/include"
python3 "$here/stage_docs.py" "$folder" README.md CHANGELOG.md LICENSE docs examples lexicons schemas
copy_notices "$folder/licenses" libcli11-dev mingw-w64-common gcc-mingw-w64-base
(cd "$work/windows" && cmake -E tar cf "$dist/$name.zip" --format=zip "$name")
