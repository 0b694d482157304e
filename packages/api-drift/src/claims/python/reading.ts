import type { syntax, Value } from "@internal/python-model";
import {
  type Absent,
  append,
  asideAt,
  type Basis,
  type Claim,
  type Claimed,
  type Closed,
  type Confirmed,
  claim,
  confirmed,
  type Page,
  type Refusal,
  type Repo,
  type Span,
  skipped,
} from "@internal/rule-kit";
import type { Snippet } from "../../languages/python/snippet.ts";
import type { Coroutines } from "./async/coroutines.ts";
import type { Modes } from "./async/modes.ts";

export type PythonRule = `python-${"imports" | "names" | "members" | "calls" | "async" | "syntax" | "deprecated"}`;

/** A page's claims, by the rule that each belongs to. */
export type PythonClaims = Map<PythonRule, Claimed[]>;

/** A claim of a snippet. Its basis is the snippet's, unless it says otherwise. */
type SnippetClaim<Proof extends Closed> = Omit<Claim<Proof>, "at" | "basis"> & { readonly basis?: Basis };

/** A printed object looks like a call, and need not fit the constructor. */
const ANNOUNCES_OUTPUT =
  /(?:^|\. )(?:the )?output(?: (?:is|will be|looks like|should look like)(?: as follows| this)?)?:\s*$/i;

/** Someone who follows the reading of a page for its values, and not for its faults. */
export interface Watcher {
  /** What to take a name for that nothing on the page binds. */
  assume(name: string): Value | undefined;
  onRead(snippet: Snippet, node: syntax.Expression, value: Value): void;
}

/** What lasts for a whole page. */
export interface PageReading {
  readonly page: Page;
  readonly repo: Repo;
  readonly claims: PythonClaims;
  readonly coroutines: Coroutines;
  readonly modes: Modes;
  readonly syncWrappers: readonly string[];
  /** The classes, functions and files that the page itself shows or tells the reader to write. */
  readonly shown: Pick<ReadonlySet<string>, "has">;
  readonly watcher?: Watcher | undefined;
}

/** The state of reading one snippet, and the way its claims get out. */
export class Reading {
  readonly whole: PageReading;
  readonly snippet: Snippet;
  /** The rules whose failures the code at hand catches on purpose. */
  guarded: readonly PythonRule[] = [];
  /** The dotted names whose type the snippet has tested, which may therefore be more than they were declared. */
  readonly narrowed = new Set<string>();
  /** The same for an `isinstance` test, with what it tests for. */
  readonly tested = new Map<string, Value[]>();
  /** The attributes that the snippet has set or tested for. */
  readonly added = new Set<string>();
  /** Function bodies, which run once the names around them are all bound. */
  readonly deferred: (() => void)[] = [];
  /** `named` once the snippet uses a name of the project that the page never imports. */
  basis: Basis = "form";
  #statement: Span | undefined;

  constructor(whole: PageReading, snippet: Snippet) {
    this.whole = whole;
    this.snippet = snippet;
  }

  spanOf({ start, end }: syntax.Extent): Span {
    return this.snippet.content.span(start, end);
  }

  textOf({ start, end }: syntax.Extent): string {
    return this.snippet.content.text.slice(start, end);
  }

  enter(statement: syntax.Statement): void {
    this.#statement = this.spanOf(statement);
  }

  /** The proof for a fault that the page shows by itself. */
  get page(): Closed {
    return { place: { path: this.whole.page.path } };
  }

  /** A block that is all old or wrong code is nothing for later blocks to lean on. */
  get isAllWrong(): boolean {
    return this.snippet.block.lines.every(({ line }) => this.#whyWrong(line) !== undefined);
  }

  /** Tells, when it is called, why code at a place of the present statement is meant to fail or not to run. */
  expectedFailure(rule: PythonRule, at: syntax.Extent): () => string | undefined {
    const [guarded, statement] = [this.guarded, this.#statement];
    return () => {
      if (guarded.includes(rule)) return "the snippet catches its failure";
      if (ANNOUNCES_OUTPUT.test(this.snippet.block.lead?.content.text.slice(-80) ?? ""))
        return "the block shows output";
      return this.#whyWrong(this.spanOf(at).line) ?? (statement && this.#whyWrong(statement.line));
    };
  }

  #whyWrong(line: number): string | undefined {
    if (this.snippet.failingLines.has(line)) return "the page shows the error that it raises";
    return asideAt(this.whole, { line, column: 1, length: 0 })?.why;
  }

  /** Adds a claim of the present statement. A finding that repeats in the block is reported once. */
  claim<Proof extends Closed>(rule: PythonRule, at: syntax.Extent, given: SnippetClaim<Proof>): void {
    const { answer } = given;
    if (answer.kind === "unknown" && answer.pastLimit)
      this.refuse(rule, at, { why: answer.why, fault: "past a limit" });
    if (answer.kind !== "absent") {
      append(this.whole.claims, rule, { at: this.spanOf(at), name: given.name, answer });
      return;
    }
    // What the snippet has bound or tested changes as it goes on, so the rival is looked for now.
    const rival = given.rival?.(answer);
    const failure = this.expectedFailure(rule, at);
    this.add(rule, at, { ...given, rival: () => rival ?? failure() });
  }

  /** Adds a claim that has its own `expectedFailure`, as one that is settled after the page has been read. */
  add<Proof extends Closed>(rule: PythonRule, at: syntax.Extent, given: SnippetClaim<Proof>): void {
    const describe = (absent: Absent<Proof>) => {
      const description = given.describe(absent);
      const once = this.#once(description.once ?? description.message);
      // A fix would have to respect the shell's quotes around the argument of `python -c`.
      return { ...description, once, fix: this.snippet.isArgument ? undefined : description.fix };
    };
    append(this.whole.claims, rule, claim({ basis: this.basis, ...given, at: this.spanOf(at), describe }));
  }

  refuse(rule: PythonRule, at: syntax.Extent, refusal: Omit<Refusal, "at">): void {
    if (!this.expectedFailure(rule, at)())
      append(this.whole.claims, rule, { ...refusal, at: this.spanOf(at), once: this.#once(refusal.why) });
  }

  /** Tells `explain` of something that holds. */
  confirm(rule: PythonRule, at: syntax.Extent, where: Confirmed, name?: string): void {
    append(this.whole.claims, rule, confirmed(this.spanOf(at), where, name));
  }

  /** Tells `explain` of something that no check could follow. */
  skip(rule: PythonRule, at: syntax.Extent, why: string, name?: string): void {
    append(this.whole.claims, rule, skipped(this.spanOf(at), why, name));
  }

  #once(key: string): string {
    return `${this.snippet.content.span(0, 0).line} ${key}`;
  }
}
