import type { Repo, Memo as Table } from "@internal/rule-kit/workspace";
import type { Unknown } from "./answer.ts";
import type { Chain, Goal, Outcome } from "./chain.ts";

interface Owner {
  readonly tree: Repo;
  readonly chain: Chain;
}

/** Values that may need one another, each kept until a file that it read changes. */
export class Memo<T, Key = string> {
  readonly #model: Owner;
  #table: Table<Key, Outcome<T>> | undefined;
  #goals: Map<Key, Goal> | undefined;

  constructor(model: Owner) {
    this.#model = model;
  }

  /** A value that turns out to need itself gets `inCycle` in its own place. */
  get(key: Key, compute: () => T, inCycle: () => T | Unknown): T | Unknown {
    const { chain, tree } = this.#model;
    this.#table ??= tree.memo();
    this.#goals ??= new Map();
    const [table, goal] = [this.#table, this.#goals.get(key) ?? { level: 0 }];
    this.#goals.set(key, goal);
    if (chain.closesCycle(goal)) return inCycle();
    return chain.follow(() => {
      let isNew = false;
      const outcome = table.get(key, () => {
        isNew = true;
        return chain.compute(goal, compute);
      });
      if (!outcome.isFinal) table.delete(key);
      return isNew || chain.reuses(outcome) ? outcome.value : chain.compute(goal, compute).value;
    });
  }
}
