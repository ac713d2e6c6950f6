#!/usr/bin/env bash
# Makes the npm package and the site, from one WebAssembly build.
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

"$here/fetch.sh" emscripten
# After the machine's own folders, since Emscripten brings another Node, Python and Clang.
PATH=$PATH:$work/emscripten/bin
emscripten=$(echo "$work"/emscripten/lib/emscripten-*)
cross_configure wasm "$emscripten/cmake/Modules/Platform/Emscripten.cmake" "-Os -fwasm-exceptions" -DHEARKEN_BUILD_TOOLS=OFF
cmake --build "$work/wasm/build"
"$here/fetch.sh" node

# copy_wasm_notices FOLDER
copy_wasm_notices() {
  copy_notices "$1"
  cp "$emscripten/LICENSE" "$1/NOTICE.emscripten"
  cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$1/NOTICE.musl"
  cp "$emscripten/system/lib/libcxx/LICENSE.TXT" "$1/NOTICE.llvm"
}

echo "Packing for npm"
package=$work/wasm/package
rm -rf "$package" "$dist"/hearken-*.tgz
"$root/node_modules/.bin/tsc" --project "$root/bindings/js" --noEmit false --outDir "$package/lib"
cp "$work/wasm/build/bin/hearken.js" "$package/lib/runtime.js"
cp "$work/wasm/build/bin/hearken.wasm" "$package/lib"
cp "$root/bindings/js/README.md" "$package"
sed "s/\"version\": \"[^\"]*\"/\"version\": \"$version\"/" "$root/bindings/js/package.json" >"$package/package.json"
copy_wasm_notices "$package/licenses"
mv "$package/licenses/LICENSE" "$package"
python3 "$here/stage_docs.py" "$package/manual" examples/js docs/dialogue \
  docs/{javascript,packages,scene,lexicon,results,pipeline,speech,dialogue,hints,protocol}.md
quietly npm pack "$package" --pack-destination "$dist"

echo "Making the site"
quietly "$root/node_modules/.bin/vite" build --config "$root/web/vite.config.js"
notices=$work/wasm/site-notices
rm -rf "$notices"
copy_wasm_notices "$notices"
for font in "$root"/node_modules/@fontsource-variable/*; do cp "$font/LICENSE" "$notices/NOTICE.$(basename "$font")"; done
# The mark tells a browser that it is UTF-8, whatever the server says.
(cd "$notices" && printf '\xEF\xBB\xBF' && tail -n +1 -- *) >"$dist/site/licenses.txt"
