// What came of the line: its results, and the stages that were tried for each.
import { button, element } from "../shared/dom";
import { markedLine } from "./marked";
import type { Candidate, Reading, Result } from "./types";

const shownApart = [
  "kind",
  "understood",
  "message",
  "message_id",
  "message_arguments",
  "repairs",
  "options",
  "more",
];
const mostCandidates = 12;

/** One sentence for a result. */
export function gist(result: Result): string {
  if (result.kind === "speech") return `“${result.text ?? ""}”`;
  return (
    (result.kind === "command" ? result.understood : result.message) ?? `${result.action ?? "Nothing to do."}`
  );
}

function written(value: unknown): string {
  if (Array.isArray(value)) return value.map(written).join(", ");
  if (typeof value !== "object" || value === null) return `${value}`;
  return Object.entries(value)
    .map(([name, each]) => `${name}: ${written(each)}`)
    .join("; ");
}

function candidate({ tokens, cost, fits, refused }: Candidate): HTMLElement {
  return element(
    "li",
    "",
    element("code", "", tokens.join(" ")),
    element("span", "cost", ` cost ${cost}`),
    element(
      "ul",
      "",
      ...fits.map(({ grammar, outcome }) => element("li", "", element("code", "", grammar), `: ${outcome}`)),
      fits.length === 0 && element("li", "", "No grammar line fits."),
      refused !== "" && element("li", "", `Refused: ${refused}`),
    ),
  );
}

function stages({ stages: tried, result }: Reading): HTMLElement {
  const name = (stage: string) => stage.replaceAll("_", " ");
  const pills = tried.map(({ stage, candidates }) => {
    const mended = result.repairs?.some((repair) => repair.stage === stage);
    return element(
      "span",
      `stage ${mended ? "mended" : candidates.length ? "" : "unused"}`,
      name(stage),
      " ",
    );
  });
  const steps = tried.map(({ stage, candidates }) =>
    element(
      "li",
      "",
      element("b", "", name(stage)),
      candidates.length === 0 && ": nothing to try",
      element(
        "ul",
        "",
        ...candidates.slice(0, mostCandidates).map(candidate),
        candidates.length > mostCandidates &&
          element("li", "", `and ${candidates.length - mostCandidates} more`),
      ),
    ),
  );
  return element(
    "details",
    "stages",
    element("summary", "", tried.length ? "Stages tried " : "No stages were needed ", ...pills),
    element("ol", "steps", ...steps),
    element("pre", "", JSON.stringify(result)),
  );
}

function card(reading: Reading, answer: (line: string) => void): HTMLElement {
  const { result } = reading;
  const fields = Object.entries(result).filter(([name]) => !shownApart.includes(name));
  const answers =
    result.question === "confirm"
      ? [
          ["yes", "Yes"],
          ["no", "No"],
        ]
      : (result.options ?? []).map(({ label }, at) => [`${at + 1}`, `${at + 1}. ${label}`]);
  return element(
    "li",
    `result ${result.kind}`,
    element("p", "gist", element("span", "kind", result.kind), " ", gist(result)),
    result.message !== undefined &&
      result.message !== gist(result) &&
      element("p", "told", "The player is told: ", element("i", "", result.message)),
    element(
      "dl",
      "",
      ...fields.map(([name, value]) =>
        element("div", "", element("dt", "", name), element("dd", "", written(value))),
      ),
    ),
    answers.length > 0 &&
      element("div", "row", ...answers.map(([line, label]) => button("option", () => answer(line), label))),
    stages(reading),
  );
}

export function readingOf(line: string, readings: Reading[], answer: (line: string) => void): HTMLElement[] {
  return [
    element("section", "", element("h2", "", "How it was read"), markedLine(line, readings)),
    element(
      "section",
      "",
      element("h2", "", "What the game gets"),
      element("ol", "results", ...readings.map((reading) => card(reading, answer))),
    ),
  ];
}
