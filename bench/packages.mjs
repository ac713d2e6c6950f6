// packages.mjs HEARKEN PACKAGE_FOLDER: the npm package's speed, beside the native protocol's in the same run.
import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const [native, folder] = process.argv.slice(2);
const scene = JSON.parse(readFileSync(new URL("../corpora/boathouse.json", import.meta.url), "utf8"));
const lines = ["take lantern", "examine the damp logbook", "put pear in chest", "north", "open door"];
const [count, rounds] = [10_000, 7];

/** @param {() => unknown} work */
function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const start = performance.now();
/** @type {typeof import("hearken")} */
const { load } = await import(resolve(folder, "lib/node.js"));
const { Parser, Server } = await load();
const server = new Server();
server.answer(JSON.stringify({ scene, input: "look" }));
console.log(`From import to a first answer: ${(performance.now() - start).toFixed(0)} ms`);

const requests = Array.from({ length: count }, (_, at) =>
  JSON.stringify({ input: lines[at % lines.length] }),
);
const scratch = mkdtempSync(join(tmpdir(), "hearken-"));

/** @param {string[]} more */
function nativeTime(more) {
  writeFileSync(join(scratch, "requests"), [JSON.stringify({ scene }), ...more].join("\n"));
  const input = openSync(join(scratch, "requests"), "r");
  const time = milliseconds(() => execFileSync(native, ["serve"], { stdio: [input, "ignore"] }));
  closeSync(input);
  return time;
}

/** @type {(import("hearken").Entity & { is?: string[] })[]} */
const entities = scene.entities;
const things = entities.map((entity) => ({ ...entity, traits: entity.is }));
const session = new Parser().session({ scope: () => things });
const rows = [
  { name: "hearken serve, starting", time: () => nativeTime([]) },
  { name: "hearken serve", time: () => nativeTime(requests) },
  { name: "Server.answer", time: () => milliseconds(() => requests.forEach((each) => server.answer(each))) },
  {
    name: `Session.parse, ${things.length} things`,
    time: () => milliseconds(() => requests.forEach((_, at) => session.parse(lines[at % lines.length]))),
  },
];
const times = Array.from({ length: rounds }, () => rows.map(({ time }) => time()));
rmSync(scratch, { recursive: true });
const [starting, ...best] = rows.map((_, row) => Math.min(...times.map((round) => round[row])));
best[0] -= starting;
best.forEach((time, at) =>
  console.log(
    `${rows[at + 1].name}: ${((1000 * time) / count).toFixed(1)} µs, ${(time / best[0]).toFixed(1)}×`,
  ),
);
