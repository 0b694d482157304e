import type { Found, Place, Unknown } from "../answer.ts";
import type { Expression, FunctionDef, Passing } from "../syntax/tree.ts";
import type { Scope } from "./values.ts";

export interface SignatureParameter {
  /** The keywords that it goes by, the usual one first. */
  readonly names: readonly string[];
  readonly passing: Passing;
  readonly required: boolean;
  readonly annotation?: { readonly node: Expression; readonly scope: Scope } | undefined;
}

export interface Signature {
  /** What messages call it: `connect`, `Client.step`, `Client`. */
  readonly name: string;
  readonly parameters: readonly SignatureParameter[];
  readonly place: Place;
  /** A pydantic model that was never told to forbid unknown keywords drops them without a word. */
  readonly dropsUnknownKeywords?: boolean;
  /** Whether pydantic checks the arguments against their annotations. */
  readonly validates?: boolean;
  /** Whether it takes a keyword that no parameter names. */
  readonly alsoTakes?: (keyword: string) => boolean;
  /** Only an annotation limits its keywords, and the body hands them on, so other code may read more. */
  readonly handsKeywordsOn?: boolean;
  readonly def?: FunctionDef;
}

export type Signatures = Found<readonly Signature[]> | Unknown;
