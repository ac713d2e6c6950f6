// Chromium and servers on loopback, for the tests of a file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const site = fileURLToPath(new URL("../../dist/site", import.meta.url));
export const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** As the plainest host would, and below the root. Gives the folder's address. */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/^\/some\/where/, "");
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, { "content-type": types[extname(path)] ?? "" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}

export async function ready(page) {
  await page.locator("body:not([aria-busy])").waitFor({ state: "attached" });
  return page;
}

/** A new visitor's page. The test fails if it meets an error, or asks any other server for anything. */
export async function visit(test, address, options = {}) {
  const context = await browser.newContext(options);
  const troubles = [];
  context.on("weberror", (error) => troubles.push(`${error.error()}`));
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && troubles.push(message.text()),
  );
  context.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(address).origin || troubles.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  const page = await context.newPage();
  await page.goto(address);
  return ready(page);
}

/** In light and in dark, which must differ; and nothing may stick out sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(backgrounds.size, 2);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

/** Presses Tab until that has the focus, and then Enter. */
export async function pressByKeyboard(page, target, key = "Tab") {
  for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); ++presses) {
    assert.ok(presses < 60, "the keyboard does not reach it");
    await page.keyboard.press(key);
  }
  await page.keyboard.press("Enter");
}
