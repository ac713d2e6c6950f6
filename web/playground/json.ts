// JSON as it is being typed: with comments, and perhaps unfinished.
import type { Fault } from "./types";

export type Range = [start: number, end: number];

export interface Token {
  kind: "key" | "string" | "comment" | "mark" | "literal";
  text: string;
  range: Range;
}

export function tokensOf(json: string): Token[] {
  const pattern =
    /("(?:[^"\\\n]|\\.)*"?)(?=(\s*:)?)|(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$))|([{}[\],:])|[^\s{}[\],:"]+/g;
  return Array.from(
    json.matchAll(pattern),
    ({ 0: text, 1: quoted, 2: colon, 3: comment, 4: mark, index }) => {
      const kind = quoted ? (colon ? "key" : "string") : comment ? "comment" : mark ? "mark" : "literal";
      return { kind, text, range: [index, index + text.length] };
    },
  );
}

/** On one line, without comments. */
export function compact(json: string): string {
  return (
    tokensOf(json)
      .filter(({ kind }) => kind !== "comment")
      .map(({ text }) => text)
      .join("") || "{}"
  );
}

/** Where each value is, by a path such as `entities[2].at`. An object or a list is at its key, if any. */
function rangesByPath(json: string): Map<string, { key?: Range; value: Range }> {
  const ranges = new Map<string, { key?: Range; value: Range }>();
  const open: { path: string; items: number }[] = [];
  let key: Token | undefined;
  for (const token of tokensOf(json)) {
    const opens = token.kind === "mark" && "{[".includes(token.text);
    if (token.kind === "key") key = token;
    if (token.kind === "mark" && "}]".includes(token.text)) open.pop();
    if (!opens && token.kind !== "string" && token.kind !== "literal") continue;
    const parent = open.at(-1);
    let path = "";
    if (parent && key) path = `${parent.path}${parent.path && "."}${key.text.slice(1, -1)}`;
    if (parent && !key) path = `${parent.path}[${parent.items++}]`;
    ranges.set(path, { key: key?.range, value: (opens && key?.range) || token.range });
    if (opens) open.push({ path, items: 0 });
    key = undefined;
  }
  return ranges;
}

export function rangeOf({ place, cause }: Fault, json: string): Range {
  const position = /^line (\d+)(?:, column (\d+))?/.exec(place);
  if (position) {
    const lines = json.split("\n").slice(0, Number(position[1]));
    const before = [...(lines.pop() ?? "")].slice(0, Number(position[2] ?? 1) - 1).join("");
    const at = [...lines, before].join("\n").length;
    return tokensOf(json).findLast(({ range }) => range[0] <= at)?.range ?? [0, 0];
  }
  const ranges = rangesByPath(json);
  const unknown = /^unknown key "([^"]*)"/.exec(cause)?.[1];
  const key = unknown === undefined ? undefined : ranges.get(`${place}${place && "."}${unknown}`)?.key;
  const nearest = [...ranges.keys()]
    .filter((path) => place.startsWith(path))
    .sort((a, b) => b.length - a.length)[0];
  return key ?? ranges.get(nearest)?.value ?? [0, 0];
}
