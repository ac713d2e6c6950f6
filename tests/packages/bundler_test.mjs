// The package in a browser. It runs in the folder where the package is installed.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, createLogger, createServer } from "vite";
import { serve, visit } from "./browser.mjs";

const start = '<!doctype html><link rel="icon" href="data:,">';
const body = '<body aria-busy="true"><script type="module" src="./page.js"></script>';
const map =
  '<script type="importmap">{"imports": {"hearken": "./node_modules/hearken/lib/index.js"}}</script>';
writeFileSync("index.html", start + body);
writeFileSync("plain.html", start + map + body);
writeFileSync(
  "page.js",
  `
  import { load } from "hearken";
  const session = new (await load()).Parser().session({ scope: () => [{ label: "brass lamp" }] });
  document.body.textContent = session.parse("taek lamp").understood;
  document.body.removeAttribute("aria-busy");`,
);

async function assertParses(context, address) {
  assert.equal(await (await visit(context, address)).textContent("body"), "take the brass lamp");
}

test("with no bundler", async (context) => assertParses(context, `${await serve(".")}plain.html`));

test("built by Vite, with no configuration and no warning", async (context) => {
  const customLogger = { ...createLogger("silent"), warn: assert.fail, warnOnce: assert.fail };
  await build({ base: "./", customLogger });
  await assertParses(context, `${await serve("dist")}index.html`);
});

test("under Vite's development server", async (context) => {
  const server = await createServer({
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0, hmr: false },
  });
  await server.listen();
  try {
    await assertParses(context, server.resolvedUrls.local[0]);
  } finally {
    context.after(() => server.close());
  }
});
