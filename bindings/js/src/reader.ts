// From the protocol's answers to typed results that hold the host's own things.
import { me } from "./mirror.js";
import type { Analysis, Command, Common, Repair, Result } from "./results.js";
import type { Json } from "./server.js";
import type { Effect, Journal, News, Outcome, Reply } from "./story.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @internal From a count of UTF-8 bytes to an index of the string. */
export function indexIn(line: string, bytes: number): number {
  return decoder.decode(encoder.encode(line).subarray(0, bytes)).length;
}

function readRepair({ stage, from, to, span: [first, last] }: Json, line: string): Repair {
  const [start, end] = [indexIn(line, first), indexIn(line, last)];
  // After a question, the rest of a chain is from an earlier line.
  const isHere = line.slice(start, end) === from && last <= encoder.encode(line).length;
  return { stage, typed: from, read: to, start: isHere ? start : first, end: isHere ? end : last };
}

function readNews(news: Json[] = []): News[] {
  return news.map(({ kind, quest, text = "" }) => ({ kind, quest, text }));
}

/** @internal */
export function readAnalysis(analysis: Json): Analysis {
  const { act = "", acts = [], tone, strength, polite, keywords = [], topics = [] } = analysis;
  return { act, acts, tone, strength, polite, keywords, topics };
}

/** @internal */
export function readJournal(journal: Json): Journal {
  const quests = (journal.quests ?? []).map((quest: Json) => ({ stage: 0, text: "", goals: [], ...quest }));
  const empty = { log: "", attitudes: {}, states: {}, standing: {}, skills: {}, remembered: [], hints: [] };
  return { ...empty, ...journal, quests };
}

/** @internal */
export class Reader<T> {
  constructor(
    private readonly things: ReadonlyMap<string, T>,
    private readonly thingSlots: ReadonlySet<string>,
  ) {}

  result(answer: Json, line: string): Result<T> {
    const common: Common<T> = {
      message: answer.message ?? "",
      messageId: answer.message_id ?? "",
      messageArguments: answer.message_arguments ?? {},
      repairs: answer.repairs?.map((repair: Json) => readRepair(repair, line)) ?? [],
      more: answer.more ?? false,
      talkingTo: this.things.get(answer.talking_to),
      reply: this.#reply(answer.reply),
      effects: this.#effects(answer.effects),
    };
    switch (answer.kind) {
      case "command":
        if (answer.reply || !this.#lacksPlayer(answer))
          return Object.assign(this.#command(answer), common, { kind: "command" as const });
        return {
          kind: "error",
          error: "no_player",
          noun: [],
          ...common,
          more: false,
          repairs: [],
          message: "You can't do that to yourself.",
          messageId: "",
          messageArguments: {},
        };
      case "question": {
        const options = answer.options?.map((each: Json) => ({
          label: each.label,
          command: this.#command(each),
        }));
        return { kind: "question", question: answer.question, options: options ?? [], ...common };
      }
      case "speech":
        return {
          kind: "speech",
          text: answer.text ?? "",
          to: this.things.get(answer.to),
          manner: answer.manner,
          order: this.#order({ ...answer, text: answer.order_text, topics: answer.order_topics }),
          ...readAnalysis(answer),
          ...common,
        };
      case "error":
        return { kind: "error", error: answer.error, noun: this.#all(answer.noun), ...common };
      default:
        return { kind: "none", ...common };
    }
  }

  outcome({ news, reply, effects }: Json): Outcome<T> {
    return { news: readNews(news), reply: this.#reply(reply), effects: this.#effects(effects) };
  }

  #all(ids: string[] = []): T[] {
    return ids.filter((id) => this.things.has(id)).map((id) => this.things.get(id) as T);
  }

  /** Whether it names the player, for whom the host has given no object. */
  #lacksPlayer({ noun, second, slots }: Json): boolean {
    if (this.things.has(me)) return false;
    const own = slots ? [...this.thingSlots].map((name) => slots[name]) : [];
    return [noun, second, ...own].some((ids) => Array.isArray(ids) && ids.includes(me));
  }

  #command(answer: Json): Command<T> {
    const { action = "", verb = "", direction = "", place = "", exit = "", text = "", number } = answer;
    const { topics = [], fallback = "", understood = "" } = answer;
    const counts = Object.entries<number>(answer.counts ?? {});
    const command: Command<T> = {
      action,
      verb,
      actor: this.things.get(answer.actor),
      noun: this.#all(answer.noun),
      second: this.#all(answer.second),
      direction,
      place,
      exit,
      text,
      number,
      topics,
      fallback,
      understood,
      counts: counts.map(([id, count]) => [this.things.get(id) as T, count]),
      slots: {},
      things: {},
    };
    for (const [name, values] of Object.entries<string[]>(answer.slots ?? {})) {
      if (this.thingSlots.has(name) && values.every((id) => this.things.has(id))) {
        command.things[name] = this.#all(values);
      } else {
        command.slots[name] = values[0] ?? "";
      }
    }
    return command;
  }

  #order(order: Json | undefined): Command<T> | undefined {
    return order?.action && !this.#lacksPlayer(order) ? this.#command(order) : undefined;
  }

  #reply(reply: Json | undefined): Reply<T> | undefined {
    if (!reply) return undefined;
    const { text, narration = "", words = "", speech = "", language = "", ends = false } = reply;
    return {
      character: this.things.get(reply.character),
      text,
      narration,
      words,
      speech,
      language,
      ends,
      news: readNews(reply.news),
      choices: (reply.choices ?? []).map((choice: Json) => ({ topic: "", ...choice })),
      order: this.#order(reply.order),
      taken: (reply.taken ?? []).map(({ id, count }: Json) => [this.things.get(id), count]),
    };
  }

  #effects(effects: Json[] = []): Effect<T>[] {
    return effects.map(({ name, argument = "", character }) => ({
      name,
      argument,
      character: this.things.get(character),
    }));
  }
}
