// The C++ of this folder, as the pages call it.
import instantiate, { type Files } from "built/engine.js";
import address from "built/engine.wasm?url";

export interface Engine {
  files: Files;
  call<Answer>(name: string, ...values: (string | number)[]): Answer;
}

export async function loadEngine(): Promise<Engine> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched: ${response.status}`);
  const runtime = await instantiate({ wasmBinary: await response.arrayBuffer() });
  return {
    files: runtime.FS,
    call(name, ...values) {
      const passed = values.map((value) =>
        typeof value === "string" ? runtime.stringToNewUTF8(value) : value,
      );
      try {
        return JSON.parse(runtime.UTF8ToString(runtime[`_${name}`](...passed)));
      } finally {
        passed.filter((_, at) => typeof values[at] === "string").forEach((pointer) => runtime._free(pointer));
      }
    },
  };
}

/** A typed line as C can take it: with no NUL, and no half of a character. */
export function passable(line: string): string {
  return line.replace(/[\0\p{Surrogate}]/gu, "\ufffd");
}
