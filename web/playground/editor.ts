// A text area over a coloured copy of its text, in which a fault is marked.
import { button, element } from "../shared/dom";
import { rangeOf, tokensOf, type Range } from "./json";
import type { Fault } from "./types";

export class Editor {
  readonly #field: HTMLTextAreaElement;
  readonly #backdrop: HTMLElement;
  readonly #fault: HTMLElement;
  #shown = { text: "", fault: "" };

  constructor(section: HTMLElement, original: string, changed: () => void) {
    this.#field = section.querySelector("textarea")!;
    this.#backdrop = section.querySelector("pre")!;
    this.#fault = section.querySelector(".fault")!;
    this.#field.addEventListener("input", changed);
    this.#field.addEventListener("scroll", () => this.#follow());
    section.querySelector("header button")!.addEventListener("click", () => {
      this.text = original;
      changed();
    });
  }

  get text(): string {
    return this.#field.value;
  }

  set text(text: string) {
    this.#field.value = text;
  }

  show(fault: Fault | null): void {
    const { text } = this;
    const said = fault ? [fault.place, fault.cause].filter(Boolean).join(": ") : "";
    if (text === this.#shown.text && said === this.#shown.fault) return;
    const range = fault ? rangeOf(fault, text) : undefined;
    this.#paint(range);
    this.#field.ariaInvalid = `${Boolean(fault)}`;
    // Left alone while it says the same, so that it is announced once.
    if (said !== this.#shown.fault)
      this.#fault.replaceChildren(...(fault ? [button("plain", () => this.#goTo(fault), said)] : []));
    this.#shown = { text, fault: said };
  }

  #paint(faulty: Range | undefined): void {
    const { text } = this;
    const painted = document.createDocumentFragment();
    let done = 0;
    for (const {
      kind,
      text: written,
      range: [start, end],
    } of tokensOf(text)) {
      painted.append(
        text.slice(done, start),
        element(start === faulty?.[0] ? "mark" : "span", kind, written),
      );
      done = end;
    }
    // A text area shows a line after a last line break.
    this.#backdrop.replaceChildren(painted, `${text.slice(done)}\n`);
    this.#follow();
  }

  #follow(): void {
    this.#backdrop.scrollTo(this.#field.scrollLeft, this.#field.scrollTop);
  }

  #goTo(fault: Fault): void {
    this.#field.focus();
    this.#field.setSelectionRange(...rangeOf(fault, this.text));
    const { offsetLeft = 0, offsetTop = 0 } = this.#backdrop.querySelector("mark") ?? {};
    this.#field.scrollTo(offsetLeft - this.#field.clientWidth / 2, offsetTop - this.#field.clientHeight / 2);
  }
}
