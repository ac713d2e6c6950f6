// The playground's state, in the fragment of its address, which never reaches a server.
import type { State } from "./types";

const mostBytes = 1 << 20;
export const mostLines = 50;

export async function fragmentFor(state: State, defaults: State): Promise<string> {
  const changed = Object.entries(state).filter(
    ([name, value]) => name === "line" || value !== defaults[name as "line"],
  );
  const text = JSON.stringify(Object.fromEntries(changed));
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws if it is not one of ours. */
export async function stateFrom(fragment: string, defaults: State): Promise<State> {
  const binary = atob(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > mostBytes) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  const given = await new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited),
  ).json();
  const { scene, layer, earlier, line } = { ...defaults, ...given };
  if (!Array.isArray(earlier) || earlier.length > mostLines) throw new TypeError("not a list of lines");
  if (![scene, layer, line, ...earlier].every((text) => typeof text === "string"))
    throw new TypeError("not text");
  return { scene, layer, earlier, line };
}
