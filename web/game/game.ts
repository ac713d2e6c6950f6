// One play of the game, and the record from which a later page can take it up.
import { passable, type Engine } from "../engine/engine";

export interface Passage {
  voice: "story" | "heading" | "parser" | "question" | "typed";
  text: string;
}

export interface Choice {
  label: string;
  line: string;
}

/** What engine/game.cpp gives for a line. */
export interface Turn {
  passages: Passage[];
  choices: Choice[];
  exits: string[];
  room: string;
  score: number;
  moves: number;
  prompt: string;
  ended: boolean;
  quit: boolean;
}

export interface Kept {
  version: 1;
  seed: number;
  /** The saved game from which `lines` were played, unless that was the beginning. */
  from?: string;
  /** Playing them again brings back what a save lacks: UNDO, pronouns, any question or conversation. */
  lines?: string[];
  /** The saved game that they led to. It serves if they no longer do, as under another release. */
  save: string;
  /** What SAVE and TRANSCRIPT wrote, by name. */
  files: Record<string, string>;
  log: Passage[];
  history: string[];
}

const folder = "/saves";
const scratch = "/latest.save";
const most = { lines: 1000, passages: 1500, history: 200 };

export class Game {
  turn!: Turn;
  kept!: Kept;

  constructor(private readonly engine: Engine) {
    engine.files.mkdir(folder);
  }

  begin(seed: number, files: Kept["files"] = {}): void {
    this.kept = { version: 1, seed, lines: [], save: "", files, log: [], history: [] };
    this.#putFiles();
    this.#take(this.engine.call("game_start", seed, folder));
  }

  /** Throws if it is no record of this game. */
  resume(kept: Kept): void {
    if (kept.version !== 1 || ![kept.log, kept.history].every(Array.isArray))
      throw new Error("unknown format");
    this.kept = kept;
    this.#putFiles();
    let turn = kept.lines && this.#startFrom(kept.from);
    for (const line of (turn && kept.lines) ?? []) turn = this.engine.call("game_play", line);
    this.#putFiles();
    if (turn && this.#save() === kept.save) {
      this.turn = turn;
    } else {
      this.carryOn();
    }
  }

  /** Goes on from the latest save alone, as after QUIT. */
  carryOn(): void {
    const turn = this.#startFrom(this.kept.save);
    if (!turn) throw new Error("the saved game is damaged");
    Object.assign(this.kept, { from: this.kept.save, lines: [] });
    this.#take(turn);
  }

  /** `shown` is what the log has the player say. */
  play(typed: string, shown = typed): Passage[] {
    const { kept } = this;
    const line = passable(typed);
    kept.lines = kept.lines && kept.lines.length < most.lines ? [...kept.lines, line] : undefined;
    if (shown === typed && line !== kept.history.at(-1))
      kept.history = [...kept.history, line].slice(-most.history);
    const echo: Passage = { voice: "typed", text: shown };
    kept.log.push(echo);
    this.#take(this.engine.call("game_play", line));
    return [echo, ...this.turn.passages];
  }

  complete(partial: string): { start: string; words: string[] } {
    return this.engine.call("game_complete", passable(partial));
  }

  #take(turn: Turn): void {
    const { files } = this.engine;
    this.turn = turn;
    this.kept.log = [...this.kept.log, ...turn.passages].slice(-most.passages);
    this.kept.save = this.#save();
    this.kept.files = Object.fromEntries(
      this.#fileNames().map((name) => [name, files.readFile(`${folder}/${name}`, { encoding: "utf8" })]),
    );
  }

  #startFrom(save: string | undefined): Turn | undefined {
    const opening = this.engine.call<Turn>("game_start", this.kept.seed, folder);
    if (save === undefined) return opening;
    this.engine.files.writeFile(scratch, save);
    return this.engine.call<Turn | null>("game_go_on", scratch) ?? undefined;
  }

  #save(): string {
    this.engine.call("game_keep", scratch);
    return this.engine.files.readFile(scratch, { encoding: "utf8" });
  }

  #fileNames(): string[] {
    return this.engine.files.readdir(folder).filter((name) => !name.startsWith("."));
  }

  #putFiles(): void {
    for (const name of this.#fileNames()) this.engine.files.unlink(`${folder}/${name}`);
    for (const [name, text] of Object.entries(this.kept.files))
      this.engine.files.writeFile(`${folder}/${name}`, text);
  }
}
