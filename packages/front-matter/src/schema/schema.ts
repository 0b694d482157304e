import type { Data, Path } from "../block/data.ts";

/** The Space card, a JSON Schema and an entry's own `required` and `values` all come down to this. */
export interface Schema {
  /** Where its demands come from, for messages. */
  readonly source: string;
  /** The top-level keys that it knows. */
  readonly keys: readonly string[];
  /** What to write for a missing top-level key, where the schema says. */
  valueFor(key: string): unknown;
  faultsIn(data: Data): Fault[];
}

export type Fault = MissingKey | MissingItem | UnwantedKey | WrongValue;

export interface MissingKey {
  readonly kind: "missing key";
  readonly path: Path;
}

export interface MissingItem {
  readonly kind: "missing item";
  readonly path: Path;
  readonly item: unknown;
}

export interface UnwantedKey {
  readonly kind: "unwanted key";
  readonly path: Path;
  readonly allowed: readonly string[];
}

export interface WrongValue extends Expectation {
  readonly kind: "wrong value";
  readonly path: Path;
  /** The value that must have been meant, where only the schema can tell. */
  readonly meant?: unknown;
}

export interface Expectation {
  /** Completes "`key` must …". */
  readonly must: string;
  /** The JSON Schema types, or the very values, that would do. */
  readonly types?: readonly string[];
  readonly choices?: readonly unknown[];
}
