import { Parser } from "./parser.js";
import { HearkenError, Server, start } from "./server.js";
import { Speller } from "./speller.js";

/** The library, ready to use. From here on, everything is synchronous. */
export interface Hearken {
  Parser: typeof Parser;
  Server: typeof Server;
  Speller: typeof Speller;
  HearkenError: typeof HearkenError;
  version: string;
}

export interface LoadOptions {
  /** The bytes or the address of `hearken/hearken.wasm`, for a bundler that does not bring it along. */
  wasm?: ArrayBuffer | Uint8Array | URL | string;
}

let loading: Promise<Hearken> | undefined;

/** @internal */
export async function fetched(address: URL | string): Promise<BufferSource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched: ${response.status}`);
  return response.arrayBuffer();
}

/** @internal A load that failed may be tried again. */
export function loadOnce(
  options: LoadOptions,
  read: (address: URL | string) => Promise<BufferSource>,
): Promise<Hearken> {
  loading ??= (async () => {
    const wasm = options.wasm ?? new URL("./hearken.wasm", import.meta.url);
    const isAddress = typeof wasm === "string" || wasm instanceof URL;
    const version = await start(isAddress ? await read(wasm) : new Uint8Array(wasm));
    return { Parser, Server, Speller, HearkenError, version };
  })();
  return loading.catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
}
