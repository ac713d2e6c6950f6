// The lines and their results as one case for `hearken regress`.
import { compact } from "./json";
import type { Reading, Result, State } from "./types";

const commandFields = [
  "action",
  "actor",
  "noun",
  "second",
  "direction",
  "place",
  "exit",
  "text",
  "number",
  "counts",
  "topics",
  "slots",
];
const fieldsByKind = {
  command: commandFields,
  question: ["kind", "question"],
  speech: ["kind", "to", "act", "tone", "topics", "action", "noun", "second"],
  error: ["kind", "error"],
  none: ["kind"],
};

/** What the game would act on, and not the wording. */
export function expectation(result: Result): object {
  const given = fieldsByKind[result.kind].filter((field) => field in result);
  return Object.fromEntries(given.map((field) => [field, result[field]]));
}

export function corpusCase({ scene, layer }: State, lines: string[], turns: Reading[][]): string {
  const steps = turns.flatMap((readings, turn) =>
    readings.map(({ result }, at) => ({
      ...(at === 0 ? { input: lines[turn] } : { next: true }),
      expect: expectation(result),
    })),
  );
  const id =
    lines
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join("-") ?? "case";
  const first = { ...(layer && { layer: JSON.parse(compact(layer)) }), ...steps[0] };
  const body = steps.length === 1 ? first : { steps: [first, ...steps.slice(1)] };
  return JSON.stringify({ id, ...body, scene: JSON.parse(compact(scene)) });
}
