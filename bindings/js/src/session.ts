import { listed, Mirror, same } from "./mirror.js";
import type { Content, Parser } from "./parser.js";
import { indexIn, Reader, readJournal } from "./reader.js";
import type { Completions, Question, Result } from "./results.js";
import type { Entity, Scene } from "./scene.js";
import { HearkenError, typedText, type Json } from "./server.js";
import type { Facts, Journal, Offer, Outcome, Puzzle } from "./story.js";

/** How a session behaves. What is left out stays as it is. The manual's results.md explains each. */
export interface Settings {
  preset?: "default" | "mud";
  without?: readonly string[];
  takeFirst?: boolean;
  namePrefixes?: boolean;
  speedwalks?: boolean;
  conversation?: boolean;
  hearerFirst?: boolean;
  wholeSay?: boolean;
  exactPeople?: boolean;
  countFrom?: 0 | 1;
  lineBytes?: number;
  commandWords?: number;
  speechWords?: number;
}

export interface SessionOptions<T> {
  /** The things that the player can refer to now. It is called for each command. */
  scope: () => Iterable<T> | Scene<T>;
  /** The thing that comes back for ME. */
  player?: T;
  /** What scripts and hints ask about. */
  facts?: () => Facts;
  settings?: Settings;
}

/** Plain data, which `JSON.stringify` can store. */
export interface SavedSession {
  version: number;
  state: unknown;
  progress?: unknown;
  ids: Record<string, string[]>;
  ids_made: number;
}

const saveVersion = 1;

function snakeCased(fields: object): Json {
  const renamed = ([name, value]: [string, unknown]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), value];
  return Object.fromEntries(Object.entries(fields).map(renamed));
}

/** A copy, as the protocol has it. */
function writtenFacts(facts: Facts = {}): Json {
  const things = Object.entries(facts.things ?? {}).map(([id, thing]) => [id, snakeCased(thing)]);
  return JSON.parse(JSON.stringify({ separator: "#", ...facts, things: Object.fromEntries(things) }));
}

function changedFacts(old: Json, now: Json): Json {
  const changes: Json = {};
  for (const name of Object.keys({ ...old, ...now }).filter((each) => !same(old[each], now[each]))) {
    if (typeof (now[name] ?? old[name]) !== "object") {
      changes[name] = now[name] ?? "";
      continue;
    }
    const [before, after] = [old[name] ?? {}, now[name] ?? {}];
    const keys = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
    changes[name] = Object.fromEntries(keys.map((key) => [key, after[key] ?? null]));
  }
  return changes;
}

/** One player's dealings with the parser, from `Parser.session`. */
export class Session<T> {
  readonly #parser: Parser<T>;
  readonly #name: string;
  readonly #options: SessionOptions<T>;
  #mirror: Mirror<T>;
  #sentFacts: Json = {};
  #line = "";
  #talkingTo = "";

  /** @internal */
  constructor(parser: Parser<T>, name: string, options: SessionOptions<T>) {
    this.#parser = parser;
    this.#name = name;
    this.#options = options;
    this.#mirror = new Mirror(options.player);
  }

  /** Each result of a line. Scope is read again for each, so act on one before taking the next. */
  *run(line: string): Generator<Result<T>, void, undefined> {
    let result = this.parse(line);
    yield result;
    while (result.more) yield (result = this.next());
  }

  /** The first result of a line. */
  parse(line: string): Result<T> {
    this.#line = typedText(line);
    const answer = this.#lookAndSend({ input: this.#line });
    return this.#reader().result(answer, this.#line);
  }

  /** The next result of a line whose last had `more`. */
  next(): Result<T> {
    const answer = this.#lookAndSend({ next: true });
    return this.#reader().result(answer, this.#line);
  }

  /** Ways to finish the last word of a partly typed line. */
  complete(partial: string): Completions {
    const { begin, words } = this.#lookAndSend({ complete: typedText(partial) }).completions;
    return { start: indexIn(partial, begin), words };
  }

  /** Says what the narration just named, for IT, THEM, HIM and HER. Any not in scope are passed over. */
  mention(...things: T[]): void {
    this.#lookAndSend({});
    this.#send({ mention: things.flatMap((thing) => this.#mirror.idOf(thing) ?? []) });
  }

  /** Puts the game's own question. Its answer is the action `choose`, with `text` and `number`. */
  ask(prompt: string, options: readonly string[]): Question<T> {
    return this.#ask({ prompt, options });
  }

  /** Puts the game's own question. Its answer is the action `yes` or `no`. */
  confirm(prompt: string): Question<T> {
    return this.#ask({ prompt });
  }

  /** Asks for free text, such as a name. The whole next line is the `text` of the action `answer`. */
  askText(prompt: string): Question<T> {
    return this.#ask({ prompt, text: true });
  }

  /** The partner in the open conversation. Set it to open one, or to undefined to close it. */
  get talkingTo(): T | undefined {
    return this.#mirror.things.get(this.#talkingTo);
  }

  set talkingTo(person: T | undefined) {
    this.#send({ talk_to: person === undefined ? "" : this.#idInScope(person) });
  }

  configure(settings: Settings): void {
    this.#send({ settings: snakeCased(settings) });
  }

  /** Makes a first word stand for any text, for this player. Null takes it away. */
  alias(word: string, meaning: string | null): void {
    this.#send({ aliases: { [typedText(word)]: meaning && typedText(meaning) } });
  }

  /** Adds a lexicon layer for this player alone. */
  addLayer(layer: Content): void {
    this.#parser.load("layer", [layer], { session: this.#name });
  }

  /** Has a scripted character speak first. */
  greet(character: T): Outcome<T> {
    const answer = this.#send({ greet: this.#idInScope(character) });
    return this.#reader().outcome(answer);
  }

  /** Tells the quests of a place visited, a foe defeated or another deed, or starts or fails a quest. */
  record(kind: "visit" | "defeat" | "deed" | "start" | "fail", what: T | string): Outcome<T> {
    const answer = this.#lookAndSend({ deeds: [{ [kind]: this.#scriptName(what) }] });
    return this.#reader().outcome(answer);
  }

  /** Sets characters' attitudes, standing with factions, and skill in languages. */
  adjust(values: Partial<Record<"attitudes" | "standing" | "skills", Record<string, number>>>): void {
    this.#lookAndSend({ set: values });
  }

  /** Speech in one of the script's languages, as this player hears it. */
  hear(language: string, text: string): string {
    return this.#lookAndSend({ hear: { language, text: typedText(text) } }).heard;
  }

  journal(): Journal {
    return readJournal(this.#lookAndSend({ journal: true }).journal);
  }

  /** Those that the player has met and can still solve. */
  puzzles(): Puzzle[] {
    return this.#lookAndSend({ puzzles: true }).puzzles;
  }

  /** The next hint about a thing, a puzzle, or whatever comes next. `take` records it as shown. */
  hint(about: T | string = "", { take = false } = {}): Offer {
    const { offer } = this.#lookAndSend({ hint: { about: this.#scriptName(about), take } });
    return { hint: undefined, given: [], instead: [], ...offer };
  }

  /** All that the session remembers. */
  save(): SavedSession {
    const { state, progress } = this.#lookAndSend({ save: true });
    const ids = Object.fromEntries(this.#mirror.madeIds());
    return { version: saveVersion, state, progress, ids, ids_made: this.#mirror.idsMade };
  }

  /** Takes up what `save` gave. Put the game's own world back first, since this reads scope. */
  restore(saved: SavedSession): void {
    if (!saved?.state || !saved.ids || !Number.isInteger(saved.ids_made))
      throw new HearkenError("this is not what Session.save() gives");
    if (saved.version !== saveVersion)
      throw new HearkenError(
        `the saved session has version ${saved.version}, which this release cannot read`,
      );
    const ids = new Map(Object.entries(saved.ids).map(([label, made]) => [label, listed(made)]));
    const start = new Mirror(this.#options.player, saved.ids_made);
    const mirror = start.next(this.#scene(), this.#parser.describe, ids);
    this.#send({
      ...mirror.whole(),
      state: saved.state,
      restart: true,
      progress: saved.progress ?? undefined,
    });
    this.#mirror = mirror;
    this.#line = "";
  }

  /** Forgets pronouns, the open question, the conversation, quests and hints, as for a new game. */
  reset(): void {
    this.#send({ reset: true, restart: true });
  }

  #ask(question: Json): Question<T> {
    const answer = this.#lookAndSend({ ask: question });
    return this.#reader().result(answer, "") as Question<T>;
  }

  #reader(): Reader<T> {
    return new Reader(this.#mirror.things, this.#parser.thingSlots);
  }

  #idInScope(thing: T): string {
    this.#lookAndSend({});
    const id = this.#mirror.idOf(thing);
    if (id === undefined) throw new HearkenError("that thing is not in scope");
    return id;
  }

  #scriptName(what: T | string): string {
    if (typeof what === "string" && !this.#mirror.idOf(what)) return what;
    const entity = this.#parser.describe?.(what as T) ?? (what as Entity);
    return entity.id ?? entity.label;
  }

  #scene(): Scene<T> {
    const scope = this.#options.scope();
    if (typeof scope === "object" && scope && Symbol.iterator in scope) return { things: scope };
    if (!scope?.things) throw new TypeError("scope must return the things, or a scene that has `things`");
    return scope;
  }

  #lookAndSend(request: Json): Json {
    const mirror = this.#mirror.next(this.#scene(), this.#parser.describe);
    Object.assign(request, mirror.changesSince(this.#mirror));
    let facts = this.#sentFacts;
    if (this.#options.facts || this.#parser.hasScript) {
      facts = writtenFacts(this.#options.facts?.());
      if (!same(facts, this.#sentFacts)) request.facts = changedFacts(this.#sentFacts, facts);
    }
    const answer = this.#send(request);
    this.#mirror = mirror;
    this.#sentFacts = facts;
    return answer;
  }

  #send(request: Json): Json {
    request.session = this.#name;
    const answer = this.#parser.exchange(request);
    this.#talkingTo = answer.talking_to ?? "";
    return answer;
  }
}
