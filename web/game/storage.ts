// Keeps the game in the browser between visits.
import { notify } from "../shared/dom";
import type { Game } from "./game";

export const storageKey = "hearken.last-post";

export function store(game: Game): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(game.kept));
  } catch {
    notify("This browser will not store the game, so it will be lost when you leave the page.");
  }
}

/** False if there is no game to take up. */
export function takeUpStored(game: Game): boolean {
  let text: string | null = null;
  try {
    text = localStorage.getItem(storageKey);
    if (text !== null) game.resume(JSON.parse(text));
    return text !== null;
  } catch {
    if (text !== null) setAside(text);
    return false;
  }
}

/** A later release may yet read it. */
function setAside(text: string): void {
  try {
    localStorage.setItem(`${storageKey}.unreadable`, text);
  } finally {
    notify("The game that this browser had stored cannot be read, so here is a new one.");
  }
}
