import type { Data, Path } from "../block/data.ts";

/** A JSON Schema, built in or not, and an entry's own `required` and `values` both come down to this. */
export interface Schema {
  /** Where its demands come from, for messages. */
  readonly source: string;
  /** The tool that a built-in schema stands for. */
  readonly reader?: Reader | undefined;
  /** The top-level keys that it knows. */
  readonly keys: readonly string[];
  /** What to write for a missing top-level key, where the schema says. */
  valueFor(key: string): unknown;
  faultsIn(data: Data): Fault[];
}

export interface Reader {
  readonly name: string;
  /** Whether a tag that plain YAML lacks, such as `!!python/tuple`, makes it refuse the block. */
  readonly refusesTags?: boolean;
  readonly readsToml?: boolean;
  readonly ignoresCase?: boolean;
  /** Whether it reads `argument-hint: [name] [option]`, which is not YAML. */
  readonly takesUsageLine?: boolean;
  /** Whether pages have keys for other tools too, such as a theme. Then what the author meant is only a guess. */
  readonly isLenient?: boolean;
}

/** Whether a schema settles what the page is meant to have, so that a fix towards it is safe. */
export const isBinding = ({ reader }: Pick<Schema, "reader">): boolean => !reader?.isLenient;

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
  /** Whether the tool that reads the page carries on all the same. */
  readonly isTolerated?: boolean;
}

export interface Expectation {
  /** Completes "`key` must …". */
  readonly must: string;
  /** The JSON Schema types, or the very values, that would do. */
  readonly types?: readonly string[];
  readonly choices?: readonly unknown[];
}
