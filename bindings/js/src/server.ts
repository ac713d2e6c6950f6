// The library's JSON protocol, through its C API.
import instantiate, { type Runtime } from "./runtime.js";

/** @internal A request or an answer, whose shape the protocol's schemas give. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Json = Record<string, any>;

/** The host's mistake, with its place and cause. Nothing has changed. */
export class HearkenError extends Error {
  override name = "HearkenError";
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const servers = new FinalizationRegistry<number>((server) => runtime._hearken_server_free(server));
let runtime: Runtime;

/** @internal Gives the library's version. */
export async function start(wasmBinary: BufferSource): Promise<string> {
  runtime = await instantiate({ wasmBinary });
  return textAt(runtime._hearken_version());
}

function textAt(pointer: number): string {
  const heap = runtime.HEAPU8;
  return decoder.decode(heap.subarray(pointer, heap.indexOf(0, pointer)));
}

function made(pointer: number): number {
  if (pointer === 0) throw new RangeError(textAt(runtime._hearken_last_error()) || "out of memory");
  return pointer;
}

/** The protocol of `hearken serve`, without the pipes. */
export class Server {
  readonly #server: number;

  constructor() {
    const lexicon = made(runtime._hearken_lexicon_english());
    const server = runtime._hearken_server_new(lexicon, 0, 0, 0);
    runtime._hearken_lexicon_free(lexicon);
    this.#server = made(server);
    servers.register(this, server);
  }

  /** One JSON request in, one line of JSON out. A bad request is answered too. */
  answer(request: string): string {
    const room = 3 * request.length + 1;
    const pointer = made(runtime._malloc(room));
    const bytes = runtime.HEAPU8.subarray(pointer, pointer + room);
    // C would stop at a NUL. JSON allows this other character nowhere either.
    bytes[encoder.encodeInto(request.replaceAll("\0", "\x01"), bytes).written] = 0;
    const answer = runtime._hearken_server_answer(this.#server, pointer);
    runtime._free(pointer);
    const text = textAt(made(answer));
    runtime._hearken_string_free(answer);
    return text;
  }
}

/** @internal */
export function exchange(server: Server, request: Json | string): Json {
  const answer = JSON.parse(server.answer(typeof request === "string" ? request : JSON.stringify(request)));
  if (answer.kind === "bad_request") throw new HearkenError(answer.message.replace(/^request: /, ""));
  return answer;
}

// Far past any limit on a line, so it is still refused as too long, but far short of the limit on a request.
const longestLine = 100_000;

/** @internal A player's text, made fit to send: nothing that they type may throw. */
export function typedText(text: string): string {
  return text.slice(0, longestLine).replace(/\p{Surrogate}/gu, "\ufffd");
}
