import { answerForHub, type HubAnswer, type HubName, unknown } from "@internal/rule-kit";
import { HubClient } from "./client.ts";

const AT_ONCE = 4;

/** What the Hub has said in this run. Nothing of it is stored. */
export class HubAnswers {
  /** How often a rule has asked. A result that was computed while this grew rests on the Hub. */
  uses = 0;
  readonly #client = new HubClient();
  readonly #known = new Map<string, HubAnswer>();

  /** Why some id has no answer, if one has none. */
  get failure(): string | undefined {
    return [...this.#known.values()].find((answer) => answer.kind === "unknown")?.why;
  }

  /** Lints to learn which ids the pages name, asks about the new ones, and lints again with the answers. */
  async answering<T>(lint: () => Promise<T>): Promise<T> {
    const open = new Map<string, HubName>();
    const stop = answerForHub((name) => {
      this.uses++;
      // The Hub ignores letter case.
      const key = `${name.kind} ${name.id.toLowerCase()}`;
      if (!this.#known.has(key) && !open.has(key)) open.set(key, name);
      return this.#known.get(key) ?? unknown("the Hub was not asked");
    });
    try {
      const first = await lint();
      if (open.size === 0) return first;
      const queue = open.entries();
      const work = async () => {
        for (const [key, name] of queue) this.#known.set(key, await this.#client.ask(name));
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      return await lint();
    } finally {
      stop();
    }
  }
}
