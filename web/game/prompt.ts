// The line's history and completion.
import { byId } from "../shared/dom";
import type { Game } from "./game";

function commonStart(words: string[]): string {
  let start = words[0];
  while (!words.every((word) => word.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export class Prompt {
  readonly field = byId<HTMLInputElement>("line");
  /** How far back in the history the line is from. */
  #back = 0;
  #draft = "";

  constructor(
    private readonly game: Game,
    private readonly changed: () => void,
  ) {
    this.field.addEventListener("input", changed);
    this.field.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) return;
      if (event.key === "ArrowUp" || event.key === "ArrowDown") {
        event.preventDefault();
        this.#recall(this.#back + (event.key === "ArrowUp" ? 1 : -1));
      }
      // With nothing to add, Tab moves on as it does anywhere.
      if (event.key === "Tab" && this.#complete()) event.preventDefault();
    });
  }

  /** The line as it would be with each word that finishes its last. */
  completions(): { word: string; line: string }[] {
    if (!/\S$/.test(this.field.value)) return [];
    const { start, words } = this.game.complete(this.field.value);
    return words.map((word) => ({ word, line: `${start}${word} ` }));
  }

  set(line: string): void {
    this.field.value = line;
    this.changed();
  }

  clear(): void {
    this.#back = 0;
    this.field.value = "";
  }

  #recall(back: number): void {
    const { history } = this.game.kept;
    if (back < 0 || back > history.length) return;
    if (this.#back === 0) this.#draft = this.field.value;
    this.#back = back;
    this.set(back === 0 ? this.#draft : history[history.length - back]);
  }

  #complete(): boolean {
    const found = this.completions();
    if (found.length === 0 || this.field.selectionStart !== this.field.value.length) return false;
    const line = commonStart(found.map((each) => each.line));
    if (line.length <= this.field.value.length) return false;
    this.set(line);
    byId("spoken").textContent = found
      .map((each) => each.word)
      .slice(0, 8)
      .join(", ");
    return true;
  }
}
