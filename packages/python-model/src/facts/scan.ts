import { parsePython } from "../syntax/parse.ts";
import { type Token, tokenize } from "../syntax/tokenizer.ts";

/** A class, function or constant at the top level. */
interface Definition {
  readonly name: string;
  /** Every name in a class's header. */
  readonly bases: readonly string[];
  /** The annotated names in a class's own body, and their aliases. */
  readonly fields: string[];
}

/** `from a.b import c as d`. A plain `import a.b` has no `name`. */
interface Import {
  readonly module: string;
  readonly name: string | undefined;
  readonly alias: string | undefined;
  readonly isTopLevel: boolean;
}

const QUOTED = /(?<=["'])[^"'\t\n]{1,200}(?=["'])/g;
/** A file with more strings is data. */
const MOST_STRINGS = 200_000;
/** The tokens of a longer text would take too much memory. */
const LONGEST_TEXT = 4_000_000;
/** The text up to the next line that looks like an import, or like a statement at the top level. */
const PIECE = /[\s\S]{1,100000}?(?:\n(?=[A-Za-z_@]|[ \t]+(?:from|import) )|$)|[\s\S]{1,100000}/g;

/** One pass over the tokens of a Python file. */
export class Scan {
  readonly definitions: Definition[] = [];
  readonly imports: Import[] = [];
  /** Each short string as it is written, then a tab and what it is given to. Text quoted inside a string counts. */
  readonly strings = new Set<string>();
  /** What is called, by its dotted name. A decorator has `@` in front. */
  readonly calls = new Set<string>();
  /** The parameters, fields and variables that have a type. */
  readonly annotated = new Set<string>();
  /** Whether it looks an environment variable up by an upper-cased word. */
  upperCases = false;
  /** The `fields` of the class that is being read. */
  #fields: string[] | undefined;

  constructor(text: string) {
    const tokens = text.length > LONGEST_TEXT ? undefined : tokenize(text);
    if (tokens?.every(({ type }) => type !== "error")) this.#tokens(tokens, text);
    else {
      // A fault, such as a string that is never closed, must hide nothing after it. So each piece is read alone, once
      // as code and once as a string.
      for (const [piece] of text.matchAll(PIECE)) {
        this.#tokens(tokenize(piece), piece);
        this.#string(piece, "");
      }
    }
  }

  #tokens(tokens: readonly Token[], text: string): void {
    let [first, depth] = [0, 0];
    tokens.forEach(({ type, text: symbol }, at) => {
      const isEnd = type === "newline" || symbol === ";";
      if (isEnd) this.#statement(tokens.slice(first, at), text, depth);
      depth += type === "indent" ? 1 : type === "dedent" ? -1 : 0;
      if (isEnd || type === "indent" || type === "dedent") first = at + 1;
    });
  }

  #statement(line: readonly Token[], text: string, depth: number): void {
    const isTopLevel = (text[(line[0]?.start ?? 0) - 1] ?? "\n") === "\n";
    if (isTopLevel) this.#definition(line);
    else if (depth === 1 && line[0]?.type === "name" && line[1]?.text === ":") this.#fields?.push(line[0].text);
    if (line.some((token) => token.text === "import")) this.#import(line, text, isTopLevel);
    let dotted = "";
    line.forEach(({ type, text: word, start, end }, at) => {
      if (type === "string") this.#string(text.slice(start, end), receiverOf(line, at));
      if (type !== "name") return;
      const before = at > 0 ? line[at - 1]?.text : undefined;
      const after = line[at + 1]?.text;
      if (before === ".") dotted = `${line[at - 2]?.type === "name" ? dotted : ""}.${word}`;
      else dotted = before === "@" ? `@${word}` : word;
      if (after === "(" || (after === undefined && line[0]?.text === "@")) this.calls.add(dotted);
      if (after === ":" && (at === 0 || before === "(" || before === ",")) this.annotated.add(word);
      if (word.endsWith("environ") || word.endsWith("getenv"))
        this.upperCases ||= /^.*\.upper\(\)/.test(text.slice(end, end + 90));
    });
  }

  #definition(line: readonly Token[]): void {
    const [first, second] = line[0]?.text === "async" ? line.slice(1) : line;
    const isConstant = first?.type === "name" && (second?.text === "=" || second?.text === ":");
    const name = isConstant ? first : first?.text === "def" || first?.text === "class" ? second : undefined;
    const bases = first?.text === "class" ? line.slice(2).filter(({ type }) => type === "name") : [];
    this.#fields = first?.text === "class" ? [] : undefined;
    if (name)
      this.definitions.push({ name: name.text, bases: bases.map(({ text }) => text), fields: this.#fields ?? [] });
  }

  #import(line: readonly Token[], text: string, isTopLevel: boolean): void {
    const first = line.find((token) => token.text === "from" || token.text === "import");
    const [node] = parsePython(text.slice(first?.start, line.at(-1)?.end)).body;
    const from = node?.kind === "from" ? node.module.text : undefined;
    for (const { name, alias } of node?.kind === "from" || node?.kind === "import" ? node.names : [])
      this.imports.push({ module: from ?? name.text, name: from && name.text, alias: alias?.text, isTopLevel });
  }

  #string(source: string, givenTo: string): void {
    if (givenTo.endsWith("alias")) this.#fields?.push(source.slice(1, -1));
    if (this.strings.size > MOST_STRINGS) return;
    for (const text of source.match(QUOTED) ?? []) this.strings.add(`${text}\t${givenTo}`);
  }
}

/** The `name` in `name("…")`, `name="…"`, `name: str = "…"`, `"name": "…"` or `table["name"] = "…"`. */
function receiverOf(line: readonly Token[], at: number): string {
  const sign = line[at - 1]?.text;
  if (sign !== "(" && sign !== "=" && sign !== ":") return line.length === 1 ? "docstring" : sign === "+" ? sign : "";
  const token = line[at - (line[at - 2]?.text === "]" ? 3 : sign === "=" && line[at - 3]?.text === ":" ? 4 : 2)];
  const name = token?.type === "name" ? token.text : token?.parts?.[0];
  return typeof name === "string" && /^\w{1,80}$/.test(name) ? name : "";
}
