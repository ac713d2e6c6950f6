// Only type-checked, against the installed package.
import { load, type Result } from "hearken";

type Thing = { name: string };
const { Parser } = await load();
const parser = new Parser({ describe: (thing: Thing) => ({ label: thing.name }) });
const session = parser.session({ scope: () => [{ name: "lamp" }] });
// @ts-expect-error: it is no Thing.
session.mention(3);
const result: Result<Thing> = session.parse("take lamp");
// @ts-expect-error: only a command has an action.
console.log(result.action);
if (result.kind === "command") {
  console.log(result.noun[0].name);
  // @ts-expect-error: a Thing has no weight.
  console.log(result.noun[0].weight);
}
