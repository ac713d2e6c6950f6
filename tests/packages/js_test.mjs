// The typed JavaScript API, as installed. The manual's examples cover the ordinary way through it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { HearkenError, load } from "hearken";

await assert.rejects(load({ wasm: "missing.wasm" }), /missing\.wasm/);
const { Parser, Server } = await load();

const thing = (name, more) => ({ name, tags: new Set(), ...more });
const describe = ({ name, tags, holder, at }) => ({ label: name, traits: tags, holder, at });
const sessionOf = (things, options) => new Parser({ describe }).session({ scope: () => things, ...options });

function requestsDuring(context, action) {
  const { mock } = context.mock.method(Server.prototype, "answer");
  action();
  mock.restore();
  return mock.calls.map((call) => JSON.parse(call.arguments[0]));
}

test("like things stay apart, and come back as themselves", () => {
  const coins = [thing("coin"), thing("coin")];
  const { noun } = sessionOf(coins).parse("take coins");
  assert.ok(noun.length === 2 && noun.every((coin, at) => coin === coins[at]));
});

test("things may be made afresh each turn, as entities or with ids", () => {
  const scope = () => [{ label: "brass key" }, { label: "iron key" }];
  for (const options of [{}, { describe: ({ label }) => ({ label, id: label }) }]) {
    const session = new Parser(options).session({ scope });
    assert.equal(session.parse("take key").kind, "question");
    assert.deepEqual(session.parse("iron").noun, [{ label: "iron key" }]);
  }
});

test("IT does not pass to a newcomer", () => {
  const things = [thing("rat"), thing("cat")];
  const session = sessionOf(things);
  session.parse("x rat");
  things[0] = thing("rat");
  assert.notEqual(session.parse("attack it").kind, "command");
});

test("scope is read between chained commands", () => {
  const box = thing("box", { tags: new Set(["container", "closed"]) });
  const gem = thing("gem", { holder: box });
  const results = sessionOf([gem, box]).run("open box then take gem");
  assert.equal(results.next().value.action, "open");
  box.tags.delete("closed");
  assert.equal(results.next().value.noun[0], gem);
  assert.ok(results.next().done);
});

test("only changes are sent", (context) => {
  const things = Array.from({ length: 100 }, (_, number) => thing(`pebble${number}`));
  const session = sessionOf(things);
  const look = () => session.parse("look");
  look();
  assert.deepEqual(requestsDuring(context, look), [{ input: "look", session: "1" }]);
  things[5].tags.add("on");
  things.pop();
  const [{ put, remove }] = requestsDuring(context, look);
  assert.deepEqual([put.map(({ label }) => label), remove.length], [["pebble5"], 1]);
});

test("changes come to the same as a new session", () => {
  let seed = 13;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const anyOf = (...values) => values[below(values.length)];
  const player = thing("Wren");
  const things = ["box", "sack", "jar", "purse", "tin"].map((name) => thing(name));
  const scene = {};
  const parser = new Parser({ describe });
  const lasting = parser.session({ scope: () => scene, player });
  for (let turn = 0; turn < 300; ++turn) {
    const place = below(things.length);
    things[place].holder = anyOf(undefined, player, ...things.slice(0, place));
    anyOf(...things).at = anyOf(undefined, undefined, undefined, "held", "away", "hidden");
    anyOf(...things).tags = anyOf(["container"], ["container", "closed"]);
    scene.things = [...things, player].filter(() => below(5) > 0);
    scene.exits = anyOf(undefined, [], [{ direction: "up", words: "ladder", door: anyOf(...things) }]);
    scene.back = anyOf(undefined, "west");
    const fresh = parser.session({ scope: () => scene, player });
    for (const line of [...things.map(({ name }) => `drop ${name}`), "climb ladder", "go back", "x me"]) {
      const [one, other] = [lasting, fresh].map((session) => {
        session.reset();
        const { kind, error, noun } = session.parse(line);
        return { kind, error, noun };
      });
      assert.deepEqual(one, other, line);
    }
  }
});

test("the player", () => {
  const player = thing("Wren");
  assert.equal(sessionOf([], { player }).parse("x me").noun[0], player);
  assert.equal(sessionOf([player], { player }).parse("x me").noun[0], player);
  assert.equal(sessionOf([]).parse("x me").error, "no_player");
});

test("a slot's word is not taken for a thing with that id", () => {
  const frost = { label: "frost", id: "frost" };
  const parser = new Parser();
  const session = parser.session({ scope: () => [frost] });
  parser.addAction("hex", "hex <victim=thing> with <spell=frost|flame>");
  const { things, slots } = session.parse("hex frost with frost");
  assert.deepEqual([things, slots], [{ victim: [frost] }, { spell: "frost" }]);
  parser.addAction("jinx", "jinx <Poor-Soul=Thing>");
  assert.deepEqual(session.parse("jinx frost").things, { "poor-soul": [frost] });
});

test("places are indices of the string", () => {
  const session = sessionOf([thing("lantern"), thing("𝔢clair")]);
  const line = "take 𝔢clair and lantren";
  const [{ start, end, read }] = session.parse(line).repairs;
  assert.deepEqual([line.slice(start, end), read], ["lantren", "lantern"]);
  assert.deepEqual(session.complete("take 𝔢clair and lan"), { start: 17, words: ["lantern"] });
});

test("nothing typed throws", () => {
  const session = sessionOf([thing("lamp")]);
  for (const line of ["zz\0zz", "\udcff", '"}', "__proto__", "x".repeat(20_000_000)]) {
    assert.notEqual(session.parse(line).kind, "command");
    session.complete(line);
  }
  assert.match(new Server().answer("{}\0{}"), /bad_request/);
});

test("the deepest scene and the longest lines fit the stack", () => {
  const things = [thing("box0")];
  while (things.length < 250) things.push(thing(`box${things.length}`, { holder: things.at(-1) }));
  const session = sessionOf(things, { settings: { lineBytes: 8192, commandWords: 256 } });
  assert.equal(session.parse("x box249").noun[0], things.at(-1));
  assert.equal([...session.run("n. ".repeat(500))].length, 500);
  assert.ok(session.parse(`x ${"box1 in ".repeat(120)}box0`).kind);
  assert.throws(() => new Parser().addAction("hex", `hex ${"[".repeat(5000)}`), HearkenError);
});

test("a refused scene changes nothing", () => {
  const things = [thing("lamp", { at: "pocket" })];
  const session = sessionOf(things);
  assert.throws(() => session.parse("x lamp"), { name: "HearkenError", message: /pocket/ });
  delete things[0].at;
  assert.equal(session.parse("x lamp").noun[0], things[0]);
});

test("each of the host's mistakes is named", () => {
  const parser = new Parser();
  const of = (...things) => parser.session({ scope: () => things });
  for (const [name, message, mistake] of [
    ["HearkenError", /hex/, () => parser.addAction("hex", "hex <noun")],
    ["HearkenError", /riskey/, () => parser.addAction("hex", "hex", { riskey: true })],
    ["HearkenError", /JSON text/, () => parser.addLayer("verbs.json")],
    [
      "HearkenError",
      /"pet"/,
      () => of({ label: "cat", id: "pet" }, { label: "dog", id: "pet" }).parse("look"),
    ],
    ["HearkenError", /Session.save/, () => of().restore({ state: 1 })],
    ["HearkenError", /book/, () => of().hint()],
    ["TypeError", /function/, () => parser.session({ scope: [] })],
    ["TypeError", /label/, () => of("lamp").parse("look")],
  ])
    assert.throws(mistake, { name, message });
});

test("a file's text as people save it", () => {
  const parser = new Parser();
  parser.addLayer('\ufeff// Magic\r\n{"note": "a // b", /* ours */ "actions": {"hex": ["hex"]}}\r\n');
  assert.equal(parser.session({ scope: () => [] }).parse("hex").action, "hex");
});

test("a save finds its things among new objects", () => {
  const things = [thing("rat"), thing("coin")];
  const session = sessionOf(things);
  session.parse("look");
  things.splice(0, 2, thing("coin"), things[1], thing("coin"));
  session.mention(things[2]);
  const others = things.map(() => thing("coin"));
  const restored = sessionOf(others);
  restored.parse("look");
  restored.restore(JSON.parse(JSON.stringify(session.save())));
  assert.equal(restored.parse("take it").noun[0], others[2]);
});

test("a fact that is left out is forgotten", () => {
  let facts = { conditions: { night: true } };
  const parser = new Parser();
  const rules = [
    { topic: "moon", if: "night", say: "Full." },
    { topic: "moon", say: "Set." },
  ];
  parser.loadScript(
    { topics: { moon: ["luna"] }, characters: { Owl: { name: "Owl", rules } } },
    { conditions: "night" },
  );
  const session = parser.session({ scope: () => [{ label: "Owl", traits: "person" }], facts: () => facts });
  assert.equal(session.parse("ask owl about luna").reply.words, "Full.");
  facts = {};
  assert.equal(session.parse("ask owl about luna").reply.words, "Set.");
  assert.equal(session.talkingTo.label, "Owl");
  session.talkingTo = undefined;
  assert.equal(session.parse("look").talkingTo, undefined);
});

test("settings, aliases and layers are a session's own", () => {
  const parser = new Parser({ describe: (label) => ({ label }) });
  const scope = () => ["brass key", "iron key"];
  const ours = parser.session({ scope, settings: { takeFirst: true } });
  ours.alias("tk", "take key");
  ours.addLayer({ actions: { hex: ["hex"] } });
  assert.deepEqual([ours.parse("tk").noun, ours.parse("hex").action], [["brass key"], "hex"]);
  const theirs = parser.session({ scope });
  assert.deepEqual([theirs.parse("hex").kind, theirs.parse("take key").kind], ["error", "question"]);
});

test("the game's own questions", () => {
  const session = sessionOf([]);
  assert.equal(session.ask("Where?", ["near", "far"]).options[1].label, "far");
  assert.equal(session.parse("far").number, 2);
  session.confirm("Sure?");
  assert.equal(session.parse("y").action, "yes");
  assert.equal(session.askText("Name the boat.").message, "Name the boat.");
  const { action, text, more } = session.parse("Go North. Quit");
  assert.deepEqual([action, text, more], ["answer", "Go North. Quit", false]);
});

test("a dropped session is freed", { timeout: 20_000 }, async (context) => {
  const parser = new Parser();
  for (let count = 0; count < 1000; ++count) parser.session({ scope: () => [] });
  const { mock } = context.mock.method(Server.prototype, "answer");
  while (!mock.calls.some((call) => call.arguments[0] === '{"session":"999","end":true}')) {
    globalThis.gc();
    await setTimeout(10, undefined, { signal: context.signal });
  }
});
