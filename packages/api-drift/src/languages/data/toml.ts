import { limits, type Stretch, tomlLibrary } from "@internal/rule-kit";
import type { Data, Entry, Scalar } from "./tree.ts";

type Step = Stretch & { readonly name: string };
type Table = Stretch & { kind: "map"; entries: Entry[] };

const GAP = /(?:[\s,]+|#.*)*/y;
const STRING = String.raw`"""[^\\]*?(?:\\[\s\S][^\\]*?)*?"{3,5}|'''[\s\S]*?'{3,5}|"[^\\"]*(?:\\.[^\\"]*)*"|'[^']*'`;
const KEY = new RegExp(String.raw`${STRING}|[\w-]+`, "y");
/** A date may have a space before its time. */
const SCALAR = new RegExp(String.raw`${STRING}|[^\s,\]}#]+(?: \d[^\s,\]}#]*)?`, "y");

const parse = (text: string) => tomlLibrary().parse(text, { integersAsBigInt: "asNeeded" });

/** A table that several headers open has the place of the first. */
export function readToml(written: string): Data | undefined {
  const text = written.replace(/^([ \t]*)\.\.\.$/gm, "$1#  ");
  try {
    parse(text);
    return new Places(text).read();
  } catch (error) {
    if (error instanceof tomlLibrary().TomlError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The library gives no positions. This finds them in a text that it has accepted, and has it decode each value. */
class Places {
  readonly #text: string;
  readonly #values = new Map<Table, Map<string, Data>>();
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  read(): Data {
    const root = this.#table({ start: 0, end: this.#text.length });
    let [table, depth] = [root, 0];
    while (this.#skipGap() < this.#text.length) {
      if (!this.#take("[")) this.#pair(table, depth);
      else {
        const appends = this.#take("[");
        const steps = this.#key();
        this.#at += appends ? 2 : 1;
        [table, depth] = [this.#open(root, steps, 0, appends), steps.length];
      }
    }
    return root;
  }

  #skipGap(): number {
    this.#match(GAP);
    return this.#at;
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const [text] = pattern.exec(this.#text) ?? [];
    if (text === undefined) throw new RangeError("the library accepts syntax that is not known here");
    this.#at += text.length;
    return text;
  }

  #take(mark: string): boolean {
    const isNext = this.#text[this.#skipGap()] === mark;
    if (isNext) this.#at++;
    return isNext;
  }

  /** A key or a scalar as it is written, and its stretch without the quotes. */
  #word(pattern: RegExp): [written: string, at: Stretch] {
    const start = this.#skipGap();
    const written = this.#match(pattern);
    const quote = /^(?:"""|'''|["']|)/.exec(written)?.[0].length ?? 0;
    return [written, { start: start + quote, end: this.#at - quote }];
  }

  #key(): Step[] {
    const steps: Step[] = [];
    do {
      const [written, at] = this.#word(KEY);
      steps.push({ ...at, name: /^["']/.test(written) ? String(parse(`v=${written}`).v) : written });
    } while (this.#take("."));
    return steps;
  }

  #pair(table: Table, depth: number): void {
    const steps = this.#key();
    this.#take("=");
    const value = this.#value(depth + steps.length);
    this.#add(this.#open(table, steps.slice(0, -1), depth), steps.at(-1) as Step, value);
  }

  #value(depth: number): Data {
    if (depth > limits.dataNesting) throw new RangeError("it nests too deep");
    const start = this.#skipGap();
    if (this.#take("[")) {
      const items: Data[] = [];
      while (!this.#take("]")) items.push(this.#value(depth + 1));
      return { start, end: this.#at, kind: "list", items };
    }
    if (this.#take("{")) {
      const table = this.#table({ start, end: start });
      while (!this.#take("}")) this.#pair(table, depth);
      return { ...table, end: this.#at };
    }
    const [written, at] = this.#word(SCALAR);
    const value = parse(`v=${written}`).v;
    if (value instanceof Date) return { ...at, kind: "other" };
    return { ...at, kind: "scalar", value: typeof value === "bigint" ? Number(value) : (value as Scalar) };
  }

  #table({ start, end }: Stretch): Table {
    const table: Table = { start, end, kind: "map", entries: [] };
    this.#values.set(table, new Map());
    return table;
  }

  #add(table: Table, step: Step, value: Data): Data {
    table.entries.push({ ...step, value });
    this.#values.get(table)?.set(step.name, value);
    return value;
  }

  /** The table that the steps lead to. In a list of tables that is the last one, and `[[a]]` adds one first. */
  #open(from: Table, steps: readonly Step[], depth: number, appends = false): Table {
    if (depth + steps.length > limits.dataNesting) throw new RangeError("it nests too deep");
    return steps.reduce((table, step, index) => {
      const { name, ...at } = step;
      const isNewItem = appends && index === steps.length - 1;
      const value =
        this.#values.get(table)?.get(name) ??
        this.#add(table, step, isNewItem ? { ...at, kind: "list", items: [] } : this.#table(at));
      if (value.kind !== "list") return value as Table;
      if (isNewItem) (value.items as Data[]).push(this.#table(at));
      return value.items.at(-1) as Table;
    }, from);
  }
}
