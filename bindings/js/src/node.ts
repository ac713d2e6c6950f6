// What Node imports in place of index.js, since it cannot fetch a file.
import { readFile } from "node:fs/promises";

import { fetched, loadOnce, type Hearken, type LoadOptions } from "./load.js";

export * from "./index.js";

export function load(options: LoadOptions = {}): Promise<Hearken> {
  return loadOnce(options, (address) =>
    /^https?:/.test(`${address}`) ? fetched(address) : readFile(address),
  );
}
