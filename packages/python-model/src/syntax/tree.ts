// Python's syntax tree, close to CPython's `ast`. Chains (`a + b + c`, `elif`) are flat, so depth follows nesting alone.

/** Offsets into the source text. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

type Of<Kind extends string, Fields = unknown> = Extent & { readonly kind: Kind } & Readonly<Fields>;

export type Name = Of<"name", { id: string }>;
export type Attribute = Of<"attribute", { value: Expression; name: Word }>;
export type Call = Of<"call", { callee: Expression; args: readonly Expression[]; keywords: readonly Keyword[] }>;
export type Comprehension = Of<
  "comprehension",
  { form: "list" | "set" | "dict" | "generator"; items: readonly Expression[]; loops: readonly Loop[] }
>;

export type Expression =
  | Name
  | Attribute
  | Call
  | Comprehension
  | Of<"constant", { value: string | number | boolean | null }>
  | Of<"ellipsis">
  | Of<"fstring", { parts: readonly (string | Expression)[] }>
  | Of<"subscript", { value: Expression; index: Expression }>
  | Of<"slice", { parts: readonly Expression[] }>
  | Of<"tuple", { items: readonly Expression[] }>
  | Of<"list", { items: readonly Expression[] }>
  | Of<"set", { items: readonly Expression[] }>
  | Of<"dict", { entries: readonly { readonly key: Expression | undefined; readonly value: Expression }[] }>
  | Of<"lambda", { parameters: readonly Parameter[]; body: Expression }>
  | Of<"starred", { value: Expression }>
  | Of<"await", { value: Expression }>
  | Of<"yield", { value: Expression | undefined; isFrom: boolean }>
  | Of<"unary", { operator: string; value: Expression }>
  /** Operators of one precedence, comparisons and `and`/`or` included: one fewer than the operands. */
  | Of<"operation", { operators: readonly string[]; operands: readonly Expression[] }>
  | Of<"conditional", { test: Expression; ifTrue: Expression; ifFalse: Expression }>
  | Of<"walrus", { target: Name; value: Expression }>;

/** An identifier or dotted name that is not itself an expression. */
export interface Word extends Extent {
  readonly text: string;
}

/** `name` is undefined for `**value`. */
export interface Keyword {
  readonly name: Word | undefined;
  readonly value: Expression;
}

export interface Loop {
  readonly isAsync: boolean;
  readonly target: Expression;
  readonly over: Expression;
  readonly conditions: readonly Expression[];
}

export type Passing = "positional" | "either" | "keyword" | "*args" | "**kwargs";

export interface Parameter {
  readonly name: Word;
  readonly passing: Passing;
  readonly annotation: Expression | undefined;
  readonly initial: Expression | undefined;
}

export interface ImportedName {
  readonly name: Word;
  readonly alias: Word | undefined;
}

export type Body = readonly Statement[];

interface Definition {
  name: Word;
  decorators: readonly Expression[];
  typeParameters: readonly string[];
  body: Body;
}

export type FunctionDef = Of<
  "def",
  Definition & { isAsync: boolean; parameters: readonly Parameter[]; returns: Expression | undefined }
>;
export type ClassDef = Of<"class", Definition & { bases: readonly Expression[]; keywords: readonly Keyword[] }>;
/** `module.text` keeps the dots of a relative import. A star import has the one name `*`. */
export type FromImport = Of<"from", { module: Word; names: readonly ImportedName[] }>;
export type Assignment = Of<
  "assign",
  { targets: readonly Expression[]; annotation: Expression | undefined; value: Expression | undefined }
>;
export type With = Of<
  "with",
  {
    isAsync: boolean;
    items: readonly { readonly context: Expression; readonly target: Expression | undefined }[];
    body: Body;
  }
>;
export type Try = Of<"try", { body: Body; handlers: readonly Handler[]; otherwise: Body; always: Body }>;

export interface Handler {
  /** `except*`, which catches a group of exceptions. */
  readonly isGroup: boolean;
  readonly type: Expression | undefined;
  readonly name: Word | undefined;
  readonly body: Body;
}

export type Statement =
  | FunctionDef
  | ClassDef
  | FromImport
  | Assignment
  | With
  | Try
  | Of<"import", { names: readonly ImportedName[] }>
  | Of<"expression", { value: Expression }>
  | Of<"update", { target: Expression; operator: string; value: Expression }>
  | Of<"if", { branches: readonly { readonly test: Expression; readonly body: Body }[]; otherwise: Body }>
  | Of<"while", { test: Expression; body: Body; otherwise: Body }>
  | Of<"for", { isAsync: boolean; target: Expression; over: Expression; body: Body; otherwise: Body }>
  /** Patterns are not kept: `names` holds every name in one. */
  | Of<"match", { subject: Expression; cases: readonly { readonly names: readonly string[]; readonly body: Body }[] }>
  | Of<"return", { values: readonly Expression[] }>
  | Of<"raise", { values: readonly Expression[] }>
  | Of<"assert", { values: readonly Expression[] }>
  | Of<"del", { values: readonly Expression[] }>
  | Of<"global", { names: readonly string[] }>
  | Of<"keyword", { text: string }>
  /** A statement that did not parse, with the names in it. */
  | Of<"broken", { names: readonly string[] }>;

export type Node = Statement | Expression;
