import { type Answer, type Member, type syntax, unknown, type Value } from "@internal/python-model";
import { asideAt, cite, code, type Fix, isObserved, type Page, type Repo, type Span } from "@internal/rule-kit";
import type { Snippet } from "../../languages/python/snippet.ts";
import type { Coroutines } from "./async/coroutines.ts";
import type { Modes } from "./async/modes.ts";
import type { Fault, PythonRule, Verdicts } from "./verdicts.ts";

export interface Complaint {
  readonly message: string;
  /** What is wrong and in what, for baselines. */
  readonly fault: string;
  /** Faults that share this are reported once a block. By default it is the message. */
  readonly once?: string;
  /** What it shares with faults elsewhere that the same mistake explains. */
  readonly cause?: string | undefined;
  readonly notChecked?: boolean;
  readonly fix?: Fix | undefined;
}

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
  readonly verdicts: Verdicts;
  readonly coroutines: Coroutines;
  readonly modes: Modes;
  readonly syncWrappers: readonly string[];
  /** The classes, functions and files that the page itself shows or tells the reader to write. */
  readonly shown: ReadonlySet<string>;
  readonly watcher?: Watcher | undefined;
}

/** The state of reading one snippet, and the way its findings get out. */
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
  readonly #faults = new Map<string, Fault>();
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

  /** Whether the author shows this as old or wrong, or catches its failure. */
  isExcused(rule: PythonRule, at: syntax.Extent): boolean {
    return this.#excuse(rule, at) !== undefined;
  }

  /** `isExcused` as of the present statement, to be asked only if there turns out to be a fault. */
  isExcusedLater(rule: PythonRule, at: syntax.Extent): () => boolean {
    const [guarded, statement] = [this.guarded, this.#statement];
    return () => this.#excuseIn(guarded, statement, rule, at) !== undefined;
  }

  #excuse(rule: PythonRule, at: syntax.Extent): string | undefined {
    return this.#excuseIn(this.guarded, this.#statement, rule, at);
  }

  #excuseIn(guarded: readonly PythonRule[], statement: Span | undefined, rule: PythonRule, at: syntax.Extent) {
    if (guarded.includes(rule)) return "the snippet catches its failure";
    if (ANNOUNCES_OUTPUT.test(this.snippet.block.lead?.content.text.slice(-80) ?? "")) return "the block shows output";
    return this.#asideOn(this.spanOf(at).line) ?? (statement && this.#asideOn(statement.line));
  }

  #asideOn(line: number): string | undefined {
    if (this.snippet.failingLines.has(line)) return "the page shows the error that it raises";
    return asideAt(this.whole, { line, column: 1, length: 0 })?.why;
  }

  /** A block that is all old or wrong code is nothing for later blocks to lean on. */
  get isAllWrong(): boolean {
    return this.snippet.block.lines.every(({ line }) => this.#asideOn(line) !== undefined);
  }

  fault(rule: PythonRule, at: syntax.Extent, complaint: Complaint): void {
    const excuse = this.#excuse(rule, at);
    if (!excuse) this.record(rule, at, complaint);
    else this.note(rule, at, this.textOf(at), unknown(excuse));
  }

  /** Like `fault`, for one that is already known not to be excused. */
  record(rule: PythonRule, at: syntax.Extent, { message, once = message, ...details }: Complaint): Fault {
    const first = this.#faults.get(once);
    // Mending only the first of several would take a second `--fix` to finish.
    if (first) return Object.assign(first, { fix: undefined });
    const fault = { rule, at: this.spanOf(at), message, ...details };
    this.#faults.set(once, fault);
    this.whole.verdicts.faults.push(fault);
    return fault;
  }

  noteUnknown(rule: PythonRule, at: syntax.Extent, message: string): void {
    if (isObserved()) this.whole.verdicts.notes.push({ rule, at: this.spanOf(at), verdict: "unknown", message });
  }

  note(rule: PythonRule, at: syntax.Extent, claim: string, answer: Answer<Pick<Member, "place">>): void {
    if (isObserved()) noteAnswer(this.whole.verdicts, rule, this.spanOf(at), claim, answer);
    if (answer.kind === "unknown" && answer.pastLimit)
      this.fault(rule, at, { message: `Not checked: ${answer.why}`, fault: "past a limit", notChecked: true });
  }
}

export function noteAnswer(
  verdicts: Verdicts,
  rule: PythonRule,
  at: Span,
  claim: string,
  answer: Answer<Pick<Member, "place">>,
): void {
  if (answer.kind !== "found") {
    const why =
      answer.kind === "unknown"
        ? answer.why
        : "the repo lacks it, but it may be the reader's own or come from elsewhere";
    verdicts.notes.push({ rule, at, verdict: "unknown", message: `${code(claim)}: ${why}` });
  } else if (answer.value.place.path) {
    verdicts.notes.push({ rule, at, verdict: "checked", message: `${code(claim)} ${cite(answer.value.place)}` });
  }
}
