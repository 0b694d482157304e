/** Something a remembered value was computed from: true while it still holds. */
type Premise = () => boolean;

interface Entry {
  readonly value: unknown;
  readonly premises: readonly Premise[];
  readonly lifetime: Lifetime;
  confirmedAt: number;
}

/** How long a value is trusted before its premises are checked again. */
export type Lifetime = "page" | "run";

/** A cache that notes what each value was computed from, and drops the value when any of that changes. */
export class Memory {
  readonly clock: Record<Lifetime, number> = { page: 0, run: 0 };
  readonly #entries = new Map<string, Entry>();
  #collecting: Premise[] | undefined;

  /** Reads something from disk, and makes the value under computation depend on the answer. */
  observe<T>(probe: () => T): T {
    const seen = probe();
    this.#collecting?.push(() => probe() === seen);
    return seen;
  }

  remember<T>(key: string, lifetime: Lifetime, compute: () => T): T {
    const known = this.#entries.get(key);
    const entry = known && this.#holds(key, known) ? known : this.#compute(key, lifetime, compute);
    this.#collecting?.push(this.#premiseFor(key, entry));
    return entry.value as T;
  }

  // A method of its own, so that the closure does not keep `compute`, and the page behind it, alive.
  #premiseFor(key: string, entry: Entry): Premise {
    return () => this.#entries.get(key) === entry && this.#holds(key, entry);
  }

  #holds(key: string, entry: Entry): boolean {
    const now = this.clock[entry.lifetime];
    if (entry.confirmedAt === now) return true;
    if (entry.premises.every((holds) => holds())) entry.confirmedAt = now;
    else this.#entries.delete(key);
    return entry.confirmedAt === now;
  }

  #compute(key: string, lifetime: Lifetime, compute: () => unknown): Entry {
    const outer = this.#collecting;
    const premises: Premise[] = [];
    this.#collecting = premises;
    try {
      const entry = { value: compute(), premises, lifetime, confirmedAt: this.clock[lifetime] };
      this.#entries.set(key, entry);
      return entry;
    } finally {
      this.#collecting = outer;
    }
  }
}
