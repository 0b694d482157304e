import type { Unknown } from "./answer.ts";
import type { PythonModel } from "./model.ts";

const PENDING = Symbol("pending");

/** Answers that are worked out once. One that turns out to need itself gets `inCycle` instead. */
export class Memo<T> {
  readonly #answers = new Map<string, T | Unknown | typeof PENDING>();
  readonly #model: PythonModel;

  constructor(model: PythonModel) {
    this.#model = model;
  }

  get(key: string, compute: () => T, inCycle: () => T | Unknown): T | Unknown {
    const known = this.#answers.get(key);
    if (known === PENDING) {
      this.#model.isReusable = false;
      return inCycle();
    }
    if (known !== undefined) return known;
    this.#answers.set(key, PENDING);
    const answer = this.#model.follow(compute);
    this.#answers.set(key, answer);
    return answer;
  }
}
