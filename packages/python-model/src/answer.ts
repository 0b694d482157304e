/** Where a proof stands. */
export interface Place {
  readonly path: string;
  readonly line?: number | undefined;
}

export interface Found<T> {
  readonly kind: "found";
  readonly value: T;
}

export interface Absent {
  readonly kind: "absent";
  /** The name that is missing, and the module or class that lacks it. */
  readonly name: string;
  readonly owner: string;
  readonly place: Place;
  /** The names that it has. */
  readonly among: readonly string[];
  /** The repo lacks it, but it could come from elsewhere: a namespace package, a compiled module. */
  readonly doubtful?: boolean;
}

export interface Unknown {
  readonly kind: "unknown";
  readonly why: string;
  /** The answer is unknown only because the input is past a limit, which the user should be told. */
  readonly pastLimit?: boolean;
}

/** Every lookup has three answers. Only `absent` may be reported. */
export type Answer<T> = Found<T> | Absent | Unknown;

export const found = <T>(value: T): Found<T> => ({ kind: "found", value });

export const unknown = (why: string): Unknown => ({ kind: "unknown", why });
