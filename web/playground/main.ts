import boathouse from "../../corpora/boathouse.json?raw";
import { loadEngine, passable, type Engine } from "../engine/engine";
import { button, byId, element, focusUnlessTouch, notify, start } from "../shared/dom";
import { corpusCase, expectation } from "./corpus";
import { Editor } from "./editor";
import { examples } from "./examples";
import magic from "./layer.json?raw";
import { fragmentFor, mostLines, stateFrom } from "./link";
import { gist, readingOf } from "./reading";
import type { Report, State } from "./types";

const defaults: State = { scene: boathouse, layer: magic, earlier: [], line: examples[0][1] };
/** In milliseconds. A screen reader and the address wait for a pause in the typing. */
const pause = 600;

class Playground {
  readonly #line = byId<HTMLInputElement>("line");
  readonly #scene = new Editor(byId("scene"), defaults.scene, () => this.#changed());
  readonly #layer = new Editor(byId("layer"), defaults.layer, () => this.#changed());
  #earlier: string[] = [];
  #waiting = 0;

  constructor(private readonly engine: Engine) {
    this.#line.addEventListener("input", () => this.#changed());
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#type(this.#lines(), "");
    });
    byId("forget").addEventListener("click", () => this.#type([], ""));
    byId("examples").append(
      ...examples.map(([title, ...lines]) =>
        button("", () => this.#type(lines.slice(0, -1), lines[lines.length - 1], false), title),
      ),
    );
    byId("copy-link").addEventListener("click", async () =>
      this.#copy(await this.#address(), "Link copied."),
    );
    byId("copy-case").addEventListener("click", () => this.#copyCase());
    addEventListener("hashchange", () => this.open());
    Object.assign(this.#line, { disabled: false, placeholder: "take the lantern" });
  }

  async open(): Promise<void> {
    let state = defaults;
    notify("");
    try {
      if (location.hash) state = await stateFrom(location.hash, defaults);
    } catch {
      notify("That link cannot be read. Perhaps it was cut short.");
    }
    [this.#scene.text, this.#layer.text, this.#line.value] = [state.scene, state.layer, state.line];
    this.#earlier = state.earlier;
    this.#show();
    focusUnlessTouch(this.#line);
  }

  #state(): State {
    return {
      scene: this.#scene.text,
      layer: this.#layer.text,
      earlier: this.#earlier,
      line: this.#line.value,
    };
  }

  #lines(): string[] {
    return [...this.#earlier, ...(this.#line.value.trim() ? [this.#line.value] : [])].map(passable);
  }

  #read(layer = this.#layer.text): Report {
    const sources = [this.#scene.text, layer].map(passable);
    return this.engine.call("playground_read", ...sources, JSON.stringify(this.#lines()));
  }

  #type(earlier: string[], line: string, takesFocus = true): void {
    this.#earlier = earlier.slice(-mostLines);
    this.#line.value = line;
    this.#changed();
    if (takesFocus) focusUnlessTouch(this.#line);
  }

  #changed(): void {
    const said = this.#show();
    byId("copied").textContent = "";
    byId("uncopied").hidden = true;
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(async () => {
      byId("spoken").textContent = said;
      history.replaceState(null, "", await this.#address());
    }, pause);
  }

  /** Gives what a screen reader should say of it. */
  #show(): string {
    const lines = this.#lines();
    const { faults, turns } = this.#read();
    this.#scene.show(faults.scene);
    this.#layer.show(faults.layer);
    byId("earlier").hidden = this.#earlier.length === 0;
    byId("kept").replaceChildren(
      ...this.#earlier.map((line, at) =>
        element(
          "li",
          "",
          element("b", "", line),
          " ",
          turns[at].map(({ result }) => gist(result)).join("; "),
        ),
      ),
    );
    byId("kept").scrollTop = byId("kept").scrollHeight;

    const readings = turns.at(-1) ?? [];
    const view = byId("reading");
    const wasOpen = view.querySelector("details[open]") !== null;
    const stale =
      (faults.scene ?? faults.layer)
        ? [
            element(
              "p",
              "stale",
              `The ${faults.scene ? "scene" : "layer"} has a fault, so the last good one is in use.`,
            ),
          ]
        : [];
    view.replaceChildren(
      ...stale,
      ...(readings.length === 0
        ? []
        : readingOf(lines[lines.length - 1], readings, (answer) => this.#type(lines, answer))),
    );
    view.querySelectorAll("details").forEach((details) => (details.open = wasOpen));
    byId<HTMLButtonElement>("copy-case").disabled = readings.length === 0 || stale.length > 0;
    return readings.map(({ result }) => `${result.kind}: ${gist(result)}`).join(". ");
  }

  async #address(): Promise<string> {
    return new URL(await fragmentFor(this.#state(), defaults), location.href).href;
  }

  #copyCase(): void {
    const expected = ({ turns }: Report) =>
      JSON.stringify(turns.flat().map(({ result }) => expectation(result)));
    const bare = this.#read("");
    const report = this.#read();
    // The case carries the layer only if it needs it.
    const layer = bare.faults.scene || expected(bare) !== expected(report) ? this.#layer.text : "";
    const line = corpusCase({ ...this.#state(), layer }, this.#lines(), report.turns);
    this.#copy(`${line}\n`, "Case copied. Add it to a .jsonl file for hearken regress.");
  }

  async #copy(text: string, done: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      byId("copied").textContent = done;
    } catch {
      // Pages served over plain HTTP have no clipboard.
      const field = Object.assign(byId<HTMLTextAreaElement>("uncopied"), { value: text, hidden: false });
      byId("copied").textContent = "This browser will not copy it. Here it is, selected.";
      field.focus();
      field.select();
    }
  }
}

start(async () => new Playground(await loadEngine()).open());
