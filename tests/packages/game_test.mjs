import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, phone, pressByKeyboard, ready, serve, site, visit } from "./browser.mjs";

const address = `${await serve(site)}game.html?seed=7`;
const key = "hearken.last-post";
const said = (page) => page.getByRole("log").locator("> *").allTextContents();
const last = async (page) => (await said(page)).at(-1);

async function type(page, ...lines) {
  for (const line of lines) {
    await page.fill("#line", line);
    await page.keyboard.press("Enter");
  }
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

test("it plays as the native game does", async (context) => {
  const lines = ["pick up teh lamp", "n", "read inscription", "e", "turn on lamp", "x all", "help", "score"];
  const page = await visit(context, address);
  await type(page, ...lines);
  const native = execFileSync(process.env.HEARKEN, ["play", "--seed", "7"], {
    input: lines.join("\n"),
    encoding: "utf8",
  });
  const words = (text) => text.match(/\w+/g).join(" ");
  const played = words((await said(page)).join(" "));
  assert.equal(words(native).slice(0, played.length), played);
  assert.ok(played.length > 2000);
});

test("history and completion, and Tab traps nobody", async (context) => {
  const page = await visit(context, address);
  await type(page, "look", "inventory");
  await page.keyboard.type("x bicy");
  for (const [press, line] of [
    ["ArrowUp", "inventory"],
    ["ArrowUp", "look"],
    ["ArrowUp", "look"],
    ["ArrowDown", "inventory"],
    ["ArrowDown", "x bicy"],
    ["Tab", "x bicycle "],
  ]) {
    await page.keyboard.press(press);
    assert.equal(await page.inputValue("#line"), line);
  }
  await pressByKeyboard(page, page.getByRole("button", { name: "Go", exact: true }));
  await type(page, "restart");
  await pressByKeyboard(page, page.getByRole("button", { name: "No", exact: true }));
  assert.match(await page.textContent("#score"), /Moves 2/);
});

test("a reload loses nothing, not even the open question or UNDO", async (context) => {
  const page = await visit(context, address);
  await type(page, "save as start", "take lamp", "n", "hint");
  const before = await said(page);
  await reload(page);
  assert.deepEqual(await said(page), before);
  await page.locator("#choices button").first().click();
  assert.match(await last(page), /hint/i);
  await type(page, "undo");
  assert.equal(await page.textContent("#room"), "Fallen Vault");

  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Start again" }).click();
  await page.locator("#score", { hasText: "Moves 0" }).waitFor();
  await type(page, "n");
  await reload(page);
  await type(page, "restore from start");
  assert.equal(await page.textContent("#room"), "Fallen Vault");
});

test("if its moves no longer replay, the game goes on from its save", async (context) => {
  const page = await visit(context, address);
  await type(page, "take lamp", "n");
  await page.evaluate(
    (name) => (localStorage[name] = localStorage[name].replace('"take lamp"', '"wait"')),
    key,
  );
  await reload(page);
  await type(page, "drop lamp");
  await reload(page);
  await type(page, "undo", "i");
  assert.match(await last(page), /lamp/);
  assert.equal(await page.textContent("#room"), "Founder's Chapel");
});

test("damaged storage is set aside", async (context) => {
  const page = await visit(context, address);
  await page.evaluate((name) => (localStorage[name] = "{"), key);
  await reload(page);
  assert.match(await page.textContent("#notice"), /cannot be read/);
  await type(page, "n");
  assert.equal(await page.evaluate((name) => localStorage[`${name}.unreadable`], key), "{");
});

test("two tabs play one game", async (context) => {
  const page = await visit(context, address);
  const other = await page.context().newPage();
  await other.goto(address);
  await ready(other);
  await type(page, "n");
  await other.locator("#room", { hasText: "Chapel" }).waitFor();
});

test("QUIT can be taken back, the transcript can be had, and typed text stays text", async (context) => {
  const page = await visit(context, address);
  await type(page, "transcript on", "x <img src=x onerror=alert(1)>", "n", "quit", "yes");
  await reload(page);
  await page.getByRole("button", { name: "Carry on" }).click();
  await type(page, "s");
  assert.equal(await page.textContent("#room"), "Fallen Vault");
  assert.equal(await page.locator("main img").count(), 0);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#transcript")]);
  assert.match(readFileSync(await download.path(), "utf8"), /> x <img src=x[^]*Chapel/);
});

test("it suits a phone", async (context) => {
  const page = await visit(context, address, phone);
  await page.getByRole("button", { name: "North" }).tap();
  await page.getByRole("button", { name: "Hint" }).tap();
  await assertAccessible(page);
  const [text, story] = await Promise.all(
    [".question", "#story"].map((each) => page.locator(each).boundingBox()),
  );
  assert.ok(text.y + text.height <= story.y + story.height, "the latest text is in view");
});
