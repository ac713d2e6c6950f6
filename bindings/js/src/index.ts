import { fetched, loadOnce, type Hearken, type LoadOptions } from "./load.js";

export { HearkenError } from "./server.js";
export type { Hearken, LoadOptions };
export type { ActionOptions, Content, Parser, ParserOptions, ScriptNames } from "./parser.js";
export type * from "./results.js";
export type * from "./scene.js";
export type { Server } from "./server.js";
export type { SavedSession, Session, SessionOptions, Settings } from "./session.js";
export type { Speller, Spelling } from "./speller.js";
export type * from "./story.js";

/** Readies the library. Later calls give the same one. */
export function load(options: LoadOptions = {}): Promise<Hearken> {
  return loadOnce(options, fetched);
}
