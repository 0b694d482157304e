/** Where a proof stands. */
export interface Place {
  readonly path: string;
  readonly line?: number | undefined;
}

export interface Found<T> {
  readonly kind: "found";
  readonly value: T;
}

/** `Proof` is what a lookup adds to say where the thing is missing, and what stands there instead. */
export type Absent<Proof = unknown> = { readonly kind: "absent" } & Proof;

export interface Unknown {
  readonly kind: "unknown";
  readonly why: string;
  /** The answer is unknown only because the input is past a limit, which the user should be told. */
  readonly pastLimit?: boolean;
  /** The file is there, but saved in another encoding. */
  readonly isNotUtf8?: boolean;
}

/** Every lookup has three answers. Only `absent` may be reported. */
export type Answer<T, Proof = unknown> = Found<T> | Absent<Proof> | Unknown;

export const found = <T>(value: T): Found<T> => ({ kind: "found", value });

export const absent = <Proof extends object>(proof: Proof): Absent<Proof> => ({ ...proof, kind: "absent" });

export const unknown = (why: string): Unknown => ({ kind: "unknown", why });

/** For a caller that only uses what is found. Never rest a finding on the `undefined`: it may mean unknown. */
export const foundValue = <T>(answer: Answer<T>): T | undefined => (answer.kind === "found" ? answer.value : undefined);
