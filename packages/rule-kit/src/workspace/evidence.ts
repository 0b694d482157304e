import { deserialize, fingerprint, serialize } from "../digest.ts";
import { append, cached, once } from "../maps.ts";
import { type Fact, Lease, type Question } from "./memory.ts";
import { isProbe, type Workspace } from "./workspace.ts";

/** What a result was computed from, as data that outlives the process. Without a question, it only groups its reads. */
export interface Evidence {
  readonly question?: Question | undefined;
  /** A query's answer as text, or the fingerprint of what a look at the disk gave. */
  readonly answer?: string | undefined;
  reads: readonly Evidence[];
}

/** A value that read more than this is kept as a group, so that its readers do not each repeat the list. */
const MOST_REPEATED_READS = 24;

const answerOf = ({ question, value }: Fact) => question && (isProbe(question[1]) ? fingerprint : serialize)(value);

/** Records evidence, and tells whether earlier evidence still holds. Make a new one after each `recheck`. */
export class Recall {
  readonly #workspace: Workspace;
  readonly #recorded = new WeakMap<Fact, readonly Evidence[]>();
  readonly #verdicts = new Map<Evidence, boolean>();
  readonly #byQuestion: () => ReadonlyMap<string, readonly Evidence[]>;

  readonly #use: "renew" | "borrow";

  /**
   * Until the disk changes, the workspace takes a query's answer from `earlier` wherever that still holds. Evidence that
   * belongs to another state of the repo is only borrowed, and keeps its reads.
   */
  constructor(workspace: Workspace, earlier: readonly Evidence[] = [], use: "renew" | "borrow" = "renew") {
    this.#use = use;
    this.#workspace = workspace;
    this.#byQuestion = once(() => {
      const all = new Set(earlier);
      const byQuestion = new Map<string, Evidence[]>();
      for (const evidence of all) {
        if (evidence.question && isProbe(evidence.question[1])) continue;
        if (evidence.question) append(byQuestion, JSON.stringify(evidence.question), evidence);
        for (const read of evidence.reads) all.add(read);
      }
      return byQuestion;
    });
    workspace.recall = earlier.length > 0 ? (question) => this.#lease(question) : undefined;
  }

  record(fact: Fact): readonly Evidence[] {
    if (fact instanceof Lease) return fact.proof as readonly Evidence[];
    return cached(this.#recorded, fact, () => {
      const reads = this.#readsOf(fact);
      const answer = answerOf(fact);
      if (answer) return [{ question: fact.question, answer, reads }];
      return reads.length > MOST_REPEATED_READS ? [{ reads }] : reads;
    });
  }

  /** In the order of reading, so that nothing is asked that the result would no longer ask. */
  holds(reads: readonly Evidence[]): boolean {
    return reads.every((evidence) => cached(this.#verdicts, evidence, () => this.#check(evidence)));
  }

  #lease(question: Question): Lease | undefined {
    const known = this.#byQuestion()
      .get(JSON.stringify(question))
      ?.find(({ reads }) => this.holds(reads));
    return known?.answer ? new Lease(deserialize(known.answer), known.reads) : undefined;
  }

  #readsOf({ reads }: Fact): readonly Evidence[] {
    const all = new Set<Evidence>();
    for (const read of reads) for (const evidence of this.record(read)) all.add(evidence);
    return [...all];
  }

  #check(evidence: Evidence): boolean {
    const { question, answer, reads } = evidence;
    if (!(question && isProbe(question[1])) && this.holds(reads)) return true;
    if (!question) return false;
    try {
      const fact = this.#workspace.ask(question);
      if (answerOf(fact) !== answer) return false;
      if (this.#use === "renew") evidence.reads = this.#readsOf(fact);
      return true;
    } catch {
      // The page is checked again, and meets the error itself.
      return false;
    }
  }
}

/** A table in which each row names its reads by their rows, which come earlier. */
export type StoredEvidence = [reads: number[], answer?: string, question?: Question][];

/** Gives a table, and the function that adds evidence to it and tells the rows. Equal evidence takes one row. */
export function storeEvidence(): { table: StoredEvidence; rowsOf(reads: readonly Evidence[]): number[] } {
  const table: StoredEvidence = [];
  const [byObject, byContent] = [new Map<Evidence, number>(), new Map<string, number>()];
  const rowsOf = (reads: readonly Evidence[]): number[] => [...new Set(reads.map(rowOf))];
  function rowOf(evidence: Evidence): number {
    return cached(byObject, evidence, () => {
      const { question, answer = "", reads } = evidence;
      const row: StoredEvidence[number] = question ? [rowsOf(reads), answer, question] : [rowsOf(reads)];
      // The same reads give the same answer, so a query's answer, which may be long, need not be compared.
      const key = `${row[0]} ${JSON.stringify(question)} ${reads.length === 0 ? answer : ""}`;
      return cached(byContent, key, () => table.push(row) - 1);
    });
  }
  return { table, rowsOf };
}

/** The function that gives the evidence in some rows of a table. */
export function restoreEvidence(table: StoredEvidence): (rows: readonly number[]) => Evidence[] {
  const all: Evidence[] = [];
  const inRows = (rows: readonly number[]) => rows.map((row) => all[row] as Evidence);
  for (const [rows, answer, question] of table) all.push({ question, answer, reads: inRows(rows) });
  return inRows;
}
