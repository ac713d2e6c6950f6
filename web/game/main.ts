import { loadEngine } from "../engine/engine";
import { button, byId, element, focusUnlessTouch, notify, start } from "../shared/dom";
import { Game, type Passage } from "./game";
import { Prompt } from "./prompt";
import { storageKey, store, takeUpStored } from "./storage";

const transcriptName = "last-post.txt";
const mostCompletions = 12;

function paragraph({ voice, text }: Passage): HTMLElement {
  return element(voice === "heading" ? "h2" : "p", voice, text);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `?seed=7` fixes the dice of a new game. Otherwise it is short, so that a player can note it from HELP. */
function newSeed(): number {
  const given = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d{1,9}$/.test(given) ? Number(given) : Math.floor(Math.random() * 100_000);
}

class Page {
  readonly #prompt: Prompt;

  constructor(private readonly game: Game) {
    const prompt = (this.#prompt = new Prompt(game, () => this.#showShortcuts()));
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = prompt.field.value.trim();
      if (line) this.#play(line);
    });
    byId("transcript").addEventListener("click", () => this.#download());

    const sure = byId<HTMLDialogElement>("sure");
    byId("new-game").addEventListener("click", () => {
      sure.returnValue = "";
      sure.showModal();
    });
    sure.addEventListener("close", () => sure.returnValue === "yes" && this.#beginAgain());
    // Otherwise a move in a tab left open would overwrite all that was played in another.
    addEventListener("storage", (event) => event.key === storageKey && takeUpStored(game) && this.showAll());
  }

  showAll(): void {
    // A new log, so that a screen reader announces only what is added to it.
    const log = element("div", "", ...this.game.kept.log.map(paragraph));
    Object.assign(log, { id: "log", role: "log" });
    byId("log").replaceWith(log);
    this.#showTurn();
    this.#scrollTo([...log.querySelectorAll(".typed")].at(-1));
    this.#prompt.field.placeholder = "What do you do?";
    focusUnlessTouch(this.#prompt.field);
  }

  #play(line: string, shown = line): void {
    notify("");
    this.#prompt.clear();
    this.#add(this.game.play(line, shown));
  }

  #add(passages: Passage[]): void {
    const paragraphs = passages.map(paragraph);
    byId("log").append(...paragraphs);
    store(this.game);
    this.#showTurn();
    this.#scrollTo(paragraphs[0]);
    focusUnlessTouch(this.game.turn.quit ? byId("choices").querySelector("button")! : this.#prompt.field);
  }

  /** To the end, unless that would hide the start of a long reply. */
  #scrollTo(first: Element | undefined): void {
    const story = byId("story");
    story.scrollTop += first ? first.getBoundingClientRect().top - story.getBoundingClientRect().top - 12 : 0;
  }

  #beginAgain(): void {
    this.game.begin(newSeed(), this.game.kept.files);
    store(this.game);
    byId("story").scrollTop = 0;
    byId("log").replaceChildren(...this.game.kept.log.map(paragraph));
    this.#showTurn();
    focusUnlessTouch(this.#prompt.field);
  }

  #showTurn(): void {
    const { turn, kept } = this.game;
    byId("room").textContent = turn.room;
    byId("score").textContent = `Score ${turn.score} · Moves ${turn.moves}`;
    byId("sign").textContent = turn.prompt.trim();
    byId("transcript").hidden = !(transcriptName in kept.files);
    this.#prompt.field.disabled = turn.quit;
    byId("choices").replaceChildren(
      ...(turn.quit
        ? this.#afterQuitting()
        : turn.choices.map(({ label, line }) =>
            button(
              "option",
              () => this.#play(line, label),
              /^\d/.test(line) && `${line}. `,
              capitalised(label),
            ),
          )),
    );
    this.#showShortcuts();
  }

  #afterQuitting(): HTMLElement[] {
    const carryOn = () => {
      this.game.carryOn();
      this.#add(this.game.turn.passages);
    };
    return [button("option", carryOn, "Carry on"), button("option", () => this.#beginAgain(), "Start again")];
  }

  #showShortcuts(): void {
    const { exits, ended, quit, prompt } = this.game.turn;
    const { field } = this.#prompt;
    let lines = ended
      ? ["undo", "restore", "restart"]
      : ["look", ...exits, "inventory", "hint", "undo", "help"];
    if (prompt.startsWith(">>")) lines = ["goodbye", "hint", "help"];
    const completions = this.#prompt
      .completions()
      .slice(0, mostCompletions)
      .map(({ word, line }) =>
        button(
          "",
          () => {
            this.#prompt.set(line);
            field.focus();
          },
          word,
        ),
      );
    const shortcuts = quit ? [] : lines.map((line) => button("", () => this.#play(line), capitalised(line)));
    byId("shortcuts").replaceChildren(...(field.value.trim() ? completions : shortcuts));
  }

  #download(): void {
    const href = URL.createObjectURL(
      new Blob([this.game.kept.files[transcriptName]], { type: "text/plain" }),
    );
    Object.assign(element("a", ""), { href, download: transcriptName }).click();
    URL.revokeObjectURL(href);
  }
}

start(async () => {
  const game = new Game(await loadEngine());
  if (!takeUpStored(game)) game.begin(newSeed());
  new Page(game).showAll();
});
