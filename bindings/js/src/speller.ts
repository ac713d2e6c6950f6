import { exchange, Server, typedText } from "./server.js";

export interface Spelling {
  /** Whether the first suggestion is the word itself, safe to use, worth offering, or a long shot. */
  advice: "known" | "correct" | "ask" | "leave";
  suggestions: { text: string; confidence: number }[];
}

/** Corrects typed words against a dictionary of the host's. */
export class Speller {
  readonly #server = new Server();

  constructor(words: Iterable<string>) {
    exchange(this.#server, { dictionary: [...words] });
  }

  check(word: string): Spelling {
    return { suggestions: [], ...exchange(this.#server, { spell: typedText(word) }).spelling };
  }
}
