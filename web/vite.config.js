// packaging/web.sh runs this, once it has compiled engine/.
import { fileURLToPath } from "node:url";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: at("."),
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
