// A whole game: put to sea. It needs the package hearken.
import { createInterface } from "node:readline";
import { load } from "hearken";

/** @typedef {{ name: string, tags: string[], held?: boolean }} Thing */
/** @type {Thing[]} */
const things = [
  { name: "dinghy", tags: ["fixed", "enterable"] },
  { name: "sound oar", tags: [] },
  { name: "cracked oar", tags: [] },
];
const { Parser } = await load();
const parser = new Parser({
  describe: (/** @type {Thing} */ o) => ({ label: o.name, traits: o.tags, at: o.held ? "held" : "here" }),
});
parser.addAction("launch", ["launch <noun:enterable>", "put to sea"]);
const session = parser.session({ scope: () => things });

console.log("You are on the quay, with a dinghy, a sound oar and a cracked oar.");
for await (const line of createInterface({ input: process.stdin })) {
  for (const result of session.run(line)) {
    if (result.message) console.log(result.message); // A repair, a question or an error.
    if (result.kind === "speech") console.log("A gull answers.");
    if (result.kind !== "command") continue;
    if (["take", "drop"].includes(result.action) && !result.noun.includes(things[0])) {
      for (const thing of result.noun) {
        thing.held = result.action === "take";
        console.log(`You ${result.action} the ${thing.name}.`);
      }
    } else if (result.action === "launch") {
      console.log(things[1].held ? "You scull out past the light. You have won!" : "You need a sound oar.");
      if (things[1].held) process.exit();
    } else {
      console.log(`You try to ${result.understood}, to no effect.`);
    }
  }
}
