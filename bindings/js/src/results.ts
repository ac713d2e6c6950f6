// What a line meant. The manual's results.md has the meaning of each field.
import type { Effect, Reply } from "./story.js";

/** One change to the line: `typed`, from `start` to `end`, was read as `read`. Either may be empty. */
export interface Repair {
  stage: string;
  typed: string;
  read: string;
  start: number;
  end: number;
}

/** Each word replaces the line from `start` on. */
export interface Completions {
  start: number;
  words: string[];
}

/** What an utterance does, and how it sounds. */
export interface Analysis {
  act: string;
  acts: string[];
  tone: "friendly" | "neutral" | "hostile";
  strength: number;
  polite: boolean;
  keywords: string[];
  topics: string[];
}

/** What a result of any kind has. */
export interface Common<T> {
  /** For the player. Show it unless it is empty. */
  message: string;
  messageId: string;
  messageArguments: Record<string, string>;
  repairs: Repair[];
  /** The line has another command. */
  more: boolean;
  talkingTo: T | undefined;
  /** A scripted character's answer. If there is one, the script has dealt with the line. */
  reply: Reply<T> | undefined;
  /** What the script asks the game to do. */
  effects: Effect<T>[];
}

/** Something for the game to do. */
export interface Command<T> {
  action: string;
  verb: string;
  /** Who is told to do it, if not the player. */
  actor: T | undefined;
  noun: T[];
  second: T[];
  direction: string;
  place: string;
  exit: string;
  text: string;
  number: number | undefined;
  /** How many of each stack, where a list has several amounts. */
  counts: [T, number][];
  topics: string[];
  /** The game's own slots that take a value. */
  slots: Record<string, string>;
  /** The game's own slots that take things. */
  things: Record<string, T[]>;
  fallback: string;
  understood: string;
}

export interface CommandResult<T> extends Common<T>, Command<T> {
  kind: "command";
}

/** The next line may be an answer. The player sees the options numbered from 1. */
export interface Question<T> extends Common<T> {
  kind: "question";
  question: string;
  options: { label: string; command: Command<T> }[];
}

/** Something that the player says. */
export interface Speech<T> extends Common<T>, Analysis {
  kind: "speech";
  text: string;
  to: T | undefined;
  manner: "say" | "shout" | "whisper";
  /** A request that parses, with the hearer as its actor. */
  order: Command<T> | undefined;
}

/** The line could not be carried out. Its message says why, kindly. */
export interface Failure<T> extends Common<T> {
  kind: "error";
  error: string;
  /** What is out of reach, for `not_here` and `cannot_see`. */
  noun: T[];
}

/** A question was dismissed, or there was nothing to read. */
export interface Nothing<T> extends Common<T> {
  kind: "none";
}

export type Result<T> = CommandResult<T> | Question<T> | Speech<T> | Failure<T> | Nothing<T>;
