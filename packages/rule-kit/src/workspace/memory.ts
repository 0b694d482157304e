import { fingerprint } from "../digest.ts";

/** A question that can be asked again from its description alone: a look at the disk, or a query. */
export type Question = readonly [view: string, name: string, ...args: unknown[]];

/** A value, with the facts that were read to compute it. */
export class Fact<T = unknown> {
  /** Without a question the value cannot be computed again in place, so a change ends the fact. */
  readonly question: Question | undefined;
  value!: T;
  reads: readonly Fact[] = [];
  changedAt = 0;
  checkedAt = 0;
  /** The last list of reads that this was added to, which saves adding it twice in a row. */
  listedIn = 0;

  constructor(question?: Question) {
    this.question = question;
  }
}

/** A value from an earlier run. It did not record its reads as facts, so any file change invalidates it. */
export class Lease extends Fact {
  readonly proof: unknown;

  constructor(value: unknown, proof: unknown) {
    super();
    this.value = value;
    this.proof = proof;
  }
}

export interface Answerer {
  /** Whether the question goes to the disk itself, and so must be asked again after any change. */
  isProbe(question: Question): boolean;
  answer(question: Question): unknown;
}

const ENDED = Number.POSITIVE_INFINITY;

/** Notes what each value read, and after a change on disk finds out which values still hold. */
export class Memory {
  #clock = 0;
  #reads: Fact[] | undefined;
  #readsId = 0;
  #lastId = 0;
  /**
   * The kept values that are not plain data, such as syntax trees and what is inferred from them. They are held apart
   * from their facts, so that they can be dropped while the facts' reads still stand, and weakly, since some go with
   * their page.
   */
  heavy = new WeakMap<Fact, unknown>();
  #heavyCount = 0;
  readonly #answerer: Answerer;

  constructor(answerer: Answerer) {
    this.#answerer = answerer;
  }

  /** Something has changed on disk, so each fact is checked again before its next use. */
  advance(): void {
    this.#clock++;
  }

  keepHeavy(fact: Fact): void {
    this.heavy.set(fact, fact.value);
    fact.value = undefined;
    this.#heavyCount++;
  }

  /** Drops all heavy values, if there are more than so many. They refer to one another, so none can go alone. */
  shed(most: number): void {
    if (this.#heavyCount > most) [this.heavy, this.#heavyCount] = [new WeakMap(), 0];
  }

  /** Computes a fact's value, and notes what is read on the way. */
  establish<T>(fact: Fact<T>, compute: () => T): Fact<T> {
    const [outer, outerId] = [this.#reads, this.#readsId];
    const reads: Fact[] = [];
    this.#reads = reads;
    this.#readsId = ++this.#lastId;
    try {
      fact.value = compute();
    } catch (error) {
      // Whoever catches this depends on what led to it.
      for (const read of reads) outer?.push(read);
      throw error;
    } finally {
      this.#reads = outer;
      this.#readsId = outerId;
    }
    fact.reads = reads;
    fact.changedAt = fact.checkedAt = this.#clock;
    return fact;
  }

  /** A fact's value. The value under computation now depends on it. */
  use<T>(fact: Fact<T>): T {
    if (this.#reads && fact.listedIn !== this.#readsId) {
      fact.listedIn = this.#readsId;
      this.#reads.push(fact);
    }
    return fact.value;
  }

  /** Brings a fact up to date. False if that cannot be done, and the caller must compute a new one. */
  holds(fact: Fact): boolean {
    if (fact.changedAt === ENDED) return false;
    if (fact.checkedAt === this.#clock) return true;
    const { question, checkedAt } = fact;
    const isStale =
      fact instanceof Lease ||
      (question && this.#answerer.isProbe(question)) ||
      fact.reads.some((read) => !this.holds(read) || read.changedAt > checkedAt);
    if (!isStale) fact.checkedAt = this.#clock;
    else if (question) this.#askAgain(fact, question);
    else this.end(fact);
    return fact.changedAt !== ENDED;
  }

  end(fact: Fact): void {
    fact.changedAt = ENDED;
    fact.reads = [];
  }

  /** An equal answer keeps its object and its age, so nothing that read it is computed again. */
  #askAgain(fact: Fact, question: Question): void {
    const { value, changedAt } = fact;
    try {
      this.establish(fact, () => this.#answerer.answer(question));
    } catch {
      // The error is thrown again to whoever still asks.
      this.end(fact);
      return;
    }
    if (isEqual(value, fact.value)) Object.assign(fact, { value, changedAt });
  }
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object") return a === b;
  const before = fingerprint(a);
  return before !== undefined && before === fingerprint(b);
}

/** Values by key, each kept until something that it read changes. */
export class Memo<Key, Value> {
  readonly #memory: Memory;
  readonly #facts = new Map<Key, Fact<Value>>();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** With a question, a stale value is computed again from that, and an equal one invalidates nothing. */
  get(key: Key, compute: () => Value, question?: () => Question): Value {
    const memory = this.#memory;
    let fact = this.#facts.get(key);
    if (!fact || !(question || memory.heavy.has(fact)) || !memory.holds(fact)) {
      fact = memory.establish(new Fact(question?.()), compute);
      this.#facts.set(key, fact);
      if (!question) memory.keepHeavy(fact);
    }
    const plain = memory.use(fact);
    return question ? plain : (memory.heavy.get(fact) as Value);
  }

  /** The next `get` computes the value again. What has used it still depends on all that it read. */
  delete(key: Key): void {
    this.#facts.delete(key);
  }
}
