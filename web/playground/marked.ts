// The typed line, cut into its clauses, with each word's role beneath it and each repair above.
import { element } from "../shared/dom";
import type { Clause, Reading, Repair, Span } from "./types";

const roles: Record<string, [label: string, meaning: string]> = {
  used: ["used", "part of the command"],
  idle: ["idle", "changes nothing, so it is passed over"],
  guess: ["guess", "mended or supplied with confidence"],
  doubt: ["doubt", "cannot be checked, so a costly action asks first"],
  unexplained: ["unexplained", "only an action that looks may run unasked"],
  proposal: ["proposal", "always asked about"],
  at_odds: ["at odds", "the scene says otherwise"],
  changes_meaning: ["matters", "changes the meaning, so it cannot be dropped"],
};

interface Tile {
  span: Span;
  text: string;
  role?: string;
  repair?: Repair;
}

const encoder = new TextEncoder();
const within = ([start, end]: Span, [first, last]: Span) => start >= first && end <= last && start < last;

function tilesOf(line: string, readings: Reading[]): Tile[] {
  const bytes = encoder.encode(line);
  const textAt = ([start, end]: Span) => new TextDecoder().decode(bytes.subarray(start, end));
  // After a question, the rest of a chain is from an earlier line.
  const words = readings.flatMap((each) => each.words).filter(({ span, text }) => textAt(span) === text);
  const repairs = readings
    .flatMap((each) => each.result.repairs ?? [])
    .filter(({ span, from }) => textAt(span) === from && span[1] <= bytes.length);

  const tiles: Tile[] = [];
  for (const { 0: text, index } of line.matchAll(/[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{N}\p{M}]+)*|\S/gu)) {
    const start = encoder.encode(line.slice(0, index)).length;
    const span: Span = [start, start + encoder.encode(text).length];
    const role = words.findLast((word) => within(span, word.span))?.role;
    const repair = repairs.findLast((each) => within(span, each.span));
    const last = tiles.at(-1);
    if (repair?.to && last?.repair === repair) {
      last.span = [last.span[0], span[1]];
      last.text = textAt(last.span);
    } else {
      tiles.push({ span, text, role, repair });
    }
  }
  const supplied = repairs
    .filter(({ from }) => !from)
    .map((repair) => ({ span: repair.span, text: "", repair }));
  return [...supplied, ...tiles].sort((one, other) => one.span[0] - other.span[0]);
}

function tile({ text, role, repair }: Tile): HTMLElement {
  const [label, meaning] = roles[role ?? ""] ?? [role?.replaceAll("_", " "), ""];
  const made = element(
    "span",
    `word ${role ?? ""}`,
    element(repair && text ? "del" : "span", "typed", text || "‸"),
    repair?.to ? element("ins", "read", repair.to) : undefined,
    element("span", "role", label ?? (text ? "" : "supplied")),
  );
  made.title = [meaning, repair && `repaired by the ${repair.stage.replaceAll("_", " ")} stage`]
    .filter(Boolean)
    .join("; ");
  return made;
}

function caption({ mood, link, negated }: Clause): string {
  const joined = ["", "pause", "stop", "run_on"].includes(link) ? "" : `${link.replaceAll("_", " ")} · `;
  return `${joined}${negated ? "negated " : ""}${mood}`;
}

export function markedLine(line: string, readings: Reading[]): HTMLElement {
  const { clauses } = readings[0];
  const tiles = tilesOf(line, readings);
  const groups: { clause?: Clause; tiles: Tile[] }[] = [];
  for (const each of tiles) {
    const clause = clauses.find(({ span }) => each.span[0] >= span[0] && each.span[1] <= span[1]);
    if (groups.length === 0 || groups.at(-1)?.clause !== clause) groups.push({ clause, tiles: [] });
    const joins = !clause && clauses.length > 1 && /\p{L}/u.test(each.text);
    groups.at(-1)?.tiles.push({ ...each, role: each.role ?? (joins ? "link" : undefined) });
  }
  const shown = Object.keys(roles).filter((role) => tiles.some((each) => each.role === role));
  return element(
    "div",
    "",
    element(
      "div",
      "marked",
      ...groups.map((group) =>
        element(
          "div",
          group.clause ? "clause" : "joint",
          element("span", "caption", group.clause && caption(group.clause)),
          element("span", "words", ...group.tiles.map(tile)),
        ),
      ),
    ),
    element(
      "ul",
      "legend",
      ...shown.map((role) => element("li", role, element("b", "role", roles[role][0]), ` ${roles[role][1]}`)),
    ),
  );
}
