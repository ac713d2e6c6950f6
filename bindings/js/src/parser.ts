import { listed, topicsOf } from "./mirror.js";
import { readAnalysis } from "./reader.js";
import type { Analysis } from "./results.js";
import type { Entity, Words } from "./scene.js";
import { exchange, HearkenError, Server, typedText, type Json } from "./server.js";
import { Session, type SessionOptions } from "./session.js";

/** What an author's JSON file holds, or the text of that file. */
export type Content = object | string;

export interface ParserOptions<T> {
  /** How the player may name one of the game's things. Without it, the things are entities themselves. */
  describe?: (thing: T) => Entity;
}

/** The manual's lexicon.md explains each. */
export interface ActionOptions {
  risky?: boolean;
  costly?: boolean;
  looks?: boolean;
  meta?: boolean;
  unmistakable?: boolean;
  verbatim?: boolean;
  fallback?: string;
  set?: string;
}

/** The game's own names that a script uses, and does not declare. */
export type ScriptNames = Partial<Record<"conditions" | "effects" | "fields", Words>>;

// A request that belongs to no player leaves no session behind.
const nobody = { session: "", end: true };
const abandoned = new FinalizationRegistry<{ server: Server; session: string }>(({ server, session }) =>
  exchange(server, { session, end: true }),
);

/** One JSON value, without the comments that a file may have and a request may not. */
function textOf(content: Content, key: string): string {
  if (typeof content !== "string") return JSON.stringify(content);
  const text = content.replace(/"(?:[^"\\\n]|\\.)*"|(^\ufeff|\/\/[^\n]*|\/\*.*?\*\/)/gs, (all, comment) =>
    comment ? all.replace(/[^\n]/g, " ") : all,
  );
  try {
    JSON.parse(text);
  } catch (error) {
    throw new HearkenError(`${key}: expected an object or JSON text: ${(error as Error).message}`);
  }
  return text;
}

/** A game's language, script and hints, for any number of sessions. */
export class Parser<T = Entity> {
  /** @internal */
  readonly describe: ParserOptions<T>["describe"];
  /** @internal */
  readonly thingSlots = new Set<string>();
  /** @internal */
  hasScript = false;
  readonly #server = new Server();
  #sessions = 0;

  constructor(options: ParserOptions<T> = {}) {
    this.describe = options.describe;
  }

  /** A new player's session. */
  session(options: SessionOptions<T>): Session<T> {
    if (typeof options?.scope !== "function")
      throw new TypeError("scope must be a function, as in session({ scope: () => things })");
    const name = `${++this.#sessions}`;
    const session = new Session(this, name, options);
    abandoned.register(session, { server: this.#server, session: name });
    if (options.settings) session.configure(options.settings);
    return session;
  }

  /** Adds an action, or more grammar lines to one, for every session. */
  addAction(name: string, grammar: Words, options: ActionOptions = {}): void {
    this.addLayer({ actions: { [name]: { grammar: listed(grammar), ...options } } });
  }

  /** Adds a lexicon layer for every session: verbs, words, messages and the rest. */
  addLayer(layer: Content): void {
    this.load("layer", [layer], { ...nobody, for: "server" });
  }

  /** Sets the dialogue script, which may be in several parts. */
  loadScript(script: Content | Content[], names: ScriptNames = {}): void {
    const declare = Object.fromEntries(Object.entries(names).map(([kind, words]) => [kind, listed(words)]));
    this.load("script", [script].flat(), { ...nobody, for: "server", declare });
    this.hasScript = true;
  }

  loadHints(book: Content): void {
    this.load("book", [book], { ...nobody, for: "server" });
  }

  /** The acts, tone and topics of an utterance, with no session. */
  analyze(text: string, topics?: Record<string, Words>): Analysis {
    return readAnalysis(
      this.exchange({ ...nobody, topics: topicsOf(topics), analyze: typedText(text) }).analysis,
    );
  }

  /** @internal */
  load(key: string, contents: Content[], request: Json): void {
    const texts = contents.map((content) => textOf(content, key));
    // As written, so that the library sees a key that is given twice.
    const value = texts.length === 1 ? `${texts}` : `[${texts}]`;
    this.exchange(`{"${key}": ${value}, ${JSON.stringify(request).slice(1)}`);
    if (key !== "layer") return;
    for (const [, name] of value.toLowerCase().matchAll(/<\s*([^\s<>=]+)\s*=\s*thing\s*[:>]/g))
      this.thingSlots.add(name as string);
  }

  /** @internal */
  exchange(request: Json | string): Json {
    return exchange(this.#server, request);
  }
}
