// What the host says of its world. The manual's scene.md has the meaning of each field.

/** Words or phrases. A single one needs no array. */
export type Words = string | Iterable<string>;

/** How the player may name one of the host's things. */
export interface Entity {
  /** As printed, without an article. Its head word is a name, and the rest are adjectives. */
  label: string;
  name?: Words;
  adj?: Words;
  /** Parts and associations. */
  supp?: Words;
  plural?: Words;
  traits?: Words;
  /** By default it follows its holder, or else is here. */
  at?: "held" | "worn" | "here" | "obscured" | "away" | "hidden";
  /** The thing, or the player, that it is in, on or with. One that is not in scope counts as none. */
  holder?: unknown;
  article?: string;
  count?: number;
  priority?: number;
  /** What scripts and hint books call it, and what tells it apart. By default they use its label. */
  id?: string;
}

export interface Exit {
  direction?: string;
  words?: Words;
  /** The thing that stands in it. */
  door?: unknown;
  /** The id of a place. */
  to?: string;
  id?: string;
}

/** A location that the player knows. */
export interface Place {
  id: string;
  label: string;
  /** The direction of the first step there. */
  toward?: string;
}

/** What `scope` returns if there is more to say than which things there are. */
export interface Scene<T> {
  things: Iterable<T>;
  /** Without them, the parser assumes nothing about them. */
  exits?: readonly Exit[];
  places?: readonly Place[];
  back?: string;
  topics?: Record<string, Words>;
  sets?: Words;
  text?: string;
}
