// packaging/web.sh runs this, once it has compiled engine/.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Puts in the parts that a page's comments name, and marks the link to the page itself. */
const withSharedParts = (html, { path }) =>
  html
    .replace(/<!-- (shared\/\w+\.html) -->/g, (_, part) => readFileSync(at(part), "utf8").trim())
    .replace(`href="${path.slice(1)}"`, '$& aria-current="page"');

export default {
  root: at("."),
  plugins: [{ name: "shared-parts", transformIndexHtml: { order: "pre", handler: withSharedParts } }],
  base: "./",
  resolve: { alias: { built: at("../build-packages/wasm/build/bin") } },
  build: {
    outDir: at("../dist/site"),
    emptyOutDir: true,
    // The pages' policy allows no data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: { input: [at("index.html"), at("game.html")] },
  },
};
