// Dialogue, quests and hints: what the host tells them, and what they give back.
import type { Command } from "./results.js";

export interface HintRoom {
  /** As it stands in a sentence: "the cellar". */
  name: string;
  ways?: readonly { direction: string; to: string; obstacle?: string }[];
  /** If the player would be in the dark there, the thing to light it with. */
  light?: string;
  visited?: boolean;
}

/** A thing as it really is, and what the player knows of it. Things and rooms are named by id. */
export interface HintThing {
  /** With its article: "the brass key". */
  name: string;
  rooms?: readonly string[];
  hiddenBy?: string;
  key?: string;
  locked?: boolean;
  closed?: boolean;
  withheld?: boolean;
  invites?: readonly ("enter" | "eat" | "wear" | "push")[];
  seen?: boolean;
  examined?: boolean;
  carried?: boolean;
  lastSeen?: string;
}

/** The game as it is now, for a script and a hint book. A record for a value is by character. */
export interface Facts {
  /** The player's name. */
  player?: string;
  conditions?: Record<string, boolean | Record<string, boolean>>;
  fields?: Record<string, string | Record<string, string>>;
  /** By the character's `Entity.id`. */
  activities?: Record<string, "idle" | "resting" | "fighting" | "fighting_player">;
  here?: string;
  rooms?: Record<string, HintRoom>;
  things?: Record<string, HintThing>;
}

/** One of the game's own effects: "pay 5" in a script has the name "pay" and the argument "5". */
export interface Effect<T> {
  name: string;
  argument: string;
  character: T | undefined;
}

export interface News {
  kind: "accepted" | "progressed" | "advanced" | "completed" | "failed";
  quest: string;
  text: string;
}

/** Something that the player can say next, by its number or its label. */
export interface Choice {
  number: number;
  label: string;
  topic: string;
}

export interface Reply<T> {
  character: T | undefined;
  /** Ready to print: the narration, the speech, then the news. */
  text: string;
  narration: string;
  words: string;
  speech: string;
  language: string;
  news: News[];
  choices: Choice[];
  /** What the character agrees to do, for the game to carry out. */
  order: Command<T> | undefined;
  /** What passes from the player to the character, for the game to move. */
  taken: [T, number][];
  ends: boolean;
}

/** What came of a deed or a greeting. */
export interface Outcome<T> {
  news: News[];
  reply: Reply<T> | undefined;
  effects: Effect<T>[];
}

export interface Hint {
  rung: "goal" | "look" | "constraint" | "command";
  text: string;
  /** What to type. Only the last rung has it. */
  command?: string;
}

export interface Puzzle {
  id: string;
  title: string;
}

export interface Offer {
  /** How much the hint would give away, or why there is none. */
  text: string;
  hint: Hint | undefined;
  given: Hint[];
  instead: Puzzle[];
}

export interface Quest {
  id: string;
  title: string;
  status: "active" | "done" | "failed";
  completions: number;
  stage: number;
  text: string;
  goals: { text: string; have: number; need: number }[];
}

export interface Journal {
  quests: Quest[];
  /** The quests, ready to print. */
  log: string;
  attitudes: Record<string, number>;
  states: Record<string, string>;
  standing: Record<string, number>;
  skills: Record<string, number>;
  remembered: string[];
  hints: Hint[];
}
