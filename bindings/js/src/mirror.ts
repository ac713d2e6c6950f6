// The scene as the library last heard it, so that only changes are sent, and ids become things again.
import type { Entity, Scene, Words } from "./scene.js";
import { HearkenError, type Json } from "./server.js";

/** @internal */
export const me = "me";
const noParts: Json = { places: [], back: "", topics: [], sets: [], text: "", self: me };

/** @internal */
export function listed(words: Words): string[];
/** @internal */
export function listed(words: Words | undefined): string[] | undefined;
export function listed(words: Words | undefined): string[] | undefined {
  return typeof words === "string" ? [words] : words ? [...words] : undefined;
}

/** @internal */
export function topicsOf(topics: Record<string, Words> = {}): Json[] {
  return Object.entries(topics).map(([id, words]) => ({ id, words: listed(words) }));
}

/** @internal Of two values that JSON could hold. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Array.isArray(one))
    return (
      Array.isArray(other) && one.length === other.length && one.every((each, at) => same(each, other[at]))
    );
  for (const key in one) if (!same((one as Json)[key], (other as Json)[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/** @internal One reading of the host's scope. It never changes, so a refusal leaves the last one good. */
export class Mirror<T> {
  readonly things = new Map<string, T>();
  readonly #entities = new Map<string, Json>();
  readonly #ids = new Map<unknown, string>();
  readonly #madeIds = new Map<unknown, string>();
  #parts = noParts;

  constructor(
    readonly player: T | undefined,
    public idsMade = 0,
  ) {
    if (player !== undefined) this.things.set(me, player);
  }

  idOf(thing: unknown): string | undefined {
    return this.#ids.get(thing) ?? (thing !== undefined && thing === this.player ? me : undefined);
  }

  /** The ids that were made up, by label and in order: enough for another process to give the same. */
  madeIds(): Map<string, string[]> {
    const byLabel = new Map<string, string[]>();
    for (const id of this.#madeIds.values()) {
      const label = this.#entities.get(id)?.label;
      byLabel.set(label, [...(byLabel.get(label) ?? []), id]);
    }
    return byLabel;
  }

  next(scene: Scene<T>, describe?: (thing: T) => Entity, savedIds?: Map<string, string[]>): Mirror<T> {
    const next = new Mirror(this.player, this.idsMade);
    const described = new Map<string, Entity>();
    const namesakes = new Map<string, number>();
    for (const thing of scene.things) {
      if (next.#ids.has(thing)) continue;
      const entity = describe ? describe(thing) : (thing as Entity);
      if (typeof entity?.label !== "string")
        throw new TypeError(`${describe ? "describe" : "without describe, scope"} must give things a label`);
      let id = entity.id;
      if (id === undefined) {
        let key: unknown = thing;
        if (!describe) {
          const count = (namesakes.get(entity.label) ?? 0) + 1;
          namesakes.set(entity.label, count);
          key = `${count} ${entity.label}`;
        }
        // Scripts read an id as far as the #. None is used twice, or IT could pass to a newcomer.
        id =
          this.#madeIds.get(key) ??
          savedIds?.get(entity.label)?.shift() ??
          `${entity.label}#-${++next.idsMade}`;
        next.#madeIds.set(key, id);
      }
      if (described.has(id)) throw new HearkenError(`two things have the id "${id}"`);
      described.set(id, entity);
      next.things.set(id, thing);
      next.#ids.set(thing, id);
    }
    for (const [id, entity] of described) next.#entities.set(id, next.#entity(id, entity));
    next.#parts = next.#partsOf(scene);
    return next;
  }

  changesSince(old: Mirror<T>): Json {
    // Only a whole scene can say that the exits are unknown again, or bring back the built-in player.
    if ((old.#parts.exits && !this.#parts.exits) || (old.#entities.has(me) && !this.#entities.has(me)))
      return this.whole();
    const changes: Json = {};
    for (const name in this.#parts) {
      if (!same(this.#parts[name], old.#parts[name])) changes[name] = this.#parts[name];
    }
    for (const [id, entity] of this.#entities) {
      const before = old.#entities.get(id);
      if (same(entity, before)) continue;
      (changes.put ??= []).push(entity);
      if (!entity.at && before?.at) (changes.at ??= Object.create(null))[id] = null;
    }
    for (const id of old.#entities.keys()) {
      if (!this.#entities.has(id)) (changes.remove ??= []).push(id);
    }
    return changes;
  }

  whole(): Json {
    return { scene: { entities: [...this.#entities.values()], ...this.#parts } };
  }

  #entity(id: string, entity: Entity): Json {
    const holder = this.idOf(entity.holder);
    return {
      id,
      label: entity.label,
      name: listed(entity.name),
      adj: listed(entity.adj),
      supp: listed(entity.supp),
      plural: listed(entity.plural),
      is: listed(entity.traits),
      in: holder,
      at: entity.at ?? (holder ? undefined : "here"),
      article: entity.article,
      count: entity.count,
      priority: entity.priority,
    };
  }

  #partsOf(scene: Scene<T>): Json {
    return {
      exits: scene.exits?.map(({ direction, words, door, to, id }) => ({
        direction,
        words: listed(words),
        door: this.idOf(door),
        to,
        id,
      })),
      places: scene.places?.map(({ id, label, toward }) => ({ id, label, toward })) ?? [],
      back: scene.back ?? "",
      topics: topicsOf(scene.topics),
      sets: listed(scene.sets) ?? [],
      text: scene.text ?? "",
      self: this.idOf(this.player) ?? me,
    };
  }
}
