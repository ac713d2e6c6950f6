import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { assertAccessible, phone, pressByKeyboard, serve, site, visit } from "./browser.mjs";

const address = `${await serve(site)}index.html`;
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const texts = (page, selector) => page.locator(selector).allTextContents();
const linkTo = (state) => `${address}#${deflateSync(JSON.stringify(state)).toString("base64url")}`;

async function copied(page, name) {
  await page.getByRole("button", { name }).click();
  await page.locator("#copied", { hasText: "copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a line is marked up as it is typed, and announced", async (context) => {
  const page = await visit(context, address);
  await page.fill("#line", "");
  await page.keyboard.type("pléase taek the lantren then go north");
  assert.deepEqual(await texts(page, ".gist"), ["command take the storm lantern", "command go north"]);
  assert.deepEqual(await texts(page, ".word:has(ins) del"), ["taek", "lantren"]);
  assert.deepEqual(await texts(page, ".word ins"), ["take", "lantern"]);
  assert.deepEqual(await texts(page, ".word.guess .typed"), ["taek", "lantren"]);
  assert.deepEqual(await texts(page, ".clause .caption"), ["order", "then · order"]);
  assert.match((await texts(page, ".stage.mended")).join(), /spelling/);
  await page.getByRole("status").filter({ hasText: "command: take the storm lantern" }).waitFor();
});

test("a question is answered by keyboard alone", async (context) => {
  const page = await visit(context, address);
  await pressByKeyboard(page, page.getByRole("button", { name: "Which one?" }));
  await pressByKeyboard(page, page.getByRole("button", { name: /2\..*rusty/ }));
  assert.deepEqual(await texts(page, ".gist"), ["command take the rusty key"]);
  await page.keyboard.press("Enter");
  await page.keyboard.type("x it");
  assert.deepEqual(await texts(page, ".gist"), ["command examine the rusty key"]);
});

test("each example shows what its title says, and copies as a case that passes", async (context) => {
  const page = await visit(context, address, clipboard);
  const kinds = [];
  for (const [number, example] of (await page.locator("#examples button").all()).entries()) {
    await example.click();
    kinds.push((await texts(page, ".kind")).join());
    writeFileSync(`case${number}.jsonl`, await copied(page, "Copy as a corpus case"));
    const report = execFileSync(process.env.HEARKEN, ["regress", `case${number}.jsonl`], {
      encoding: "utf8",
    });
    assert.match(report, /^1 passed, 0 failed$/m);
  }
  assert.equal(
    kinds.join(" "),
    "command,command question command command command command question error question command speech command",
  );
});

test("an edit takes effect at once, and a fault is marked where it is", async (context) => {
  const page = await visit(context, address);
  await page.fill("#line", "hex toad");
  await page.fill("#scene textarea", '// Ours\n{"entities": [{"id": "t", "label": "warty toad"}]}');
  await page.fill("#layer textarea", '{"actions": {"hex": ["hex <noun>"]}}');
  for (const [editor, text, marked] of [
    [
      "scene",
      '{"entities": [{"id": "a", "label": "a"}, {"id": "b", "label": "b", "at": "pocket"}]}',
      '"pocket"',
    ],
    ["scene", '{"entities": [{"id": "a", "label": "a", "adjs": []}]}', '"adjs"'],
    ["scene", '{"note": "é🗝",\n "back": north}', "north"],
    ["layer", '{"actions": {"hex": ["hex", "hex <noun"]}}', '"hex <noun"'],
  ]) {
    await page.fill(`#${editor} textarea`, text);
    assert.deepEqual(await texts(page, `#${editor} mark`), [marked]);
    assert.ok(await page.textContent(`#${editor} .fault`));
    assert.deepEqual(await texts(page, ".gist"), ["command hex the warty toad"]);
  }
  await assertAccessible(page);
  for (const name of ["Reset the scene", "Reset the layer"]) await page.getByRole("button", { name }).click();
  assert.deepEqual(await texts(page, "mark, .fault button, .stale"), []);
});

test("a link shares the state, whose text stays text", async (context) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(context, address, clipboard);
  await page.fill("#scene textarea", JSON.stringify({ entities: [{ id: markup, label: "toad" }] }));
  await page.fill("#layer textarea", JSON.stringify({ [markup]: 1 }));
  await page.fill("#line", `say ${markup}`);
  await page.keyboard.press("Enter");
  await page.fill("#line", `x toad. type ${markup}`);
  const other = await visit(context, await copied(page, "Copy a link"));
  for (const part of ["#kept", "#reading", "#layer .fault"]) {
    assert.equal(await other.textContent(part), await page.textContent(part));
    assert.ok((await other.textContent(part)).includes(markup));
  }
  assert.equal(await other.locator("main img").count(), 0);
});

test("a link that is damaged or vast is refused", async (context) => {
  for (const link of [
    linkTo({ line: "look" }).slice(0, -6),
    linkTo({ earlier: [1] }),
    linkTo({ line: "x".repeat(2e6) }),
  ]) {
    const page = await visit(context, link);
    assert.match(await page.textContent("#notice"), /cannot be read/);
    assert.ok(await page.locator(".gist").count());
  }
});

test("it suits a phone", async (context) => {
  const page = await visit(
    context,
    linkTo({ earlier: ["x net"], line: `please take key, ${"w".repeat(80)}` }),
    phone,
  );
  await page.locator("summary").first().tap();
  await assertAccessible(page);
});
