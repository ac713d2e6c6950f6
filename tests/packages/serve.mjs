// `hearken serve`, by the npm package.
import { createInterface } from "node:readline";
import { load } from "hearken";

const server = new (await load()).Server();
for await (const line of createInterface({ input: process.stdin })) console.log(server.answer(line));
