// What engine/playground.cpp gives. A span is in bytes of UTF-8.
export type Span = [number, number];

export interface Repair {
  stage: string;
  from: string;
  to: string;
  span: Span;
}

/** As the protocol writes it. */
export interface Result {
  kind: "command" | "question" | "speech" | "error" | "none";
  message?: string;
  understood?: string;
  repairs?: Repair[];
  options?: ({ label: string } & Record<string, unknown>)[];
  [field: string]: unknown;
}

export interface Clause {
  span: Span;
  mood: string;
  link: string;
  negated: boolean;
}

export interface Candidate {
  tokens: string[];
  cost: number;
  fits: { grammar: string; outcome: string }[];
  refused: string;
}

/** One result of a line, and how it came about. */
export interface Reading {
  result: Result;
  clauses: Clause[];
  words: { span: Span; text: string; role: string }[];
  stages: { stage: string; candidates: Candidate[] }[];
}

export interface Fault {
  place: string;
  cause: string;
}

export interface Report {
  faults: { scene: Fault | null; layer: Fault | null };
  /** The readings of each line. */
  turns: Reading[][];
}

/** All that a link shares. */
export interface State {
  scene: string;
  layer: string;
  earlier: string[];
  line: string;
}
