import { parsePython } from "./syntax/parse.ts";
import { scanString } from "./syntax/strings.ts";
import type { Body, Extent, Statement } from "./syntax/tree.ts";
import { stringOf, walk } from "./syntax/walk.ts";

/** A docstring's text, with LF line ends, and its place in the file as saved. */
export interface Docstring {
  /** The dotted name, within its module, of what it describes. Empty for the module's own. */
  readonly owner: string;
  readonly text: string;
  /** For each character, the offsets of what spells it. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** How to write `text` in place of that stretch of the file, or undefined if the literal cannot hold it there. */
  spell(text: string, start: number, end: number): string | undefined;
}

const OPENING = /([ru]?)("""|'''|"|')/iy;
const ESCAPE = /\\(?:[\\'"n]|u[\da-fA-F]{4}|x[\da-fA-F]{2})/y;

/** The docstrings of a module, its classes, functions and attributes, of which `isWanted` likes the source. */
export function docstringsIn(saved: string, isWanted: (literal: string) => boolean): Docstring[] {
  // The parser takes LF only. A space in place of each CR or BOM would break a line that ends in a backslash.
  const source = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const docstrings: Docstring[] = [];
  let [inSource, inFile] = [0, saved.startsWith("\uFEFF") ? 1 : 0];

  function add(owner: readonly string[], { start, end }: Extent): void {
    OPENING.lastIndex = start;
    const [opening, prefix = "", quote = ""] = OPENING.exec(source) ?? [];
    const isOneLiteral = opening && scanString(source, start + prefix.length, prefix).end === end;
    if (!isOneLiteral || !isWanted(source.slice(start + opening.length, end - quote.length))) return;
    const [from, to] = [start + opening.length, end - quote.length].map((offset) => {
      for (; inSource < offset; inSource++) inFile += saved.startsWith("\r\n", inFile) ? 2 : 1;
      return inFile;
    }) as [number, number];
    docstrings.push({ owner: owner.join("."), ...decode(saved, { start: from, end: to }, /r/i.test(prefix), quote) });
  }

  function read(body: Body, owner: readonly string[], hasAttributes: boolean): void {
    for (const [index, statement] of body.entries()) {
      const described = index === 0 ? [] : hasAttributes ? attributeSetBy(body[index - 1]) : undefined;
      if (described && statement.kind === "expression" && stringOf(statement.value) !== undefined)
        add([...owner, ...described], statement.value);
      walk(statement, (node) => {
        if (node.kind !== "def" && node.kind !== "class") return true;
        if (!hasAttributes || !isWanted(source.slice(node.start, node.end).replace(/"""|'''|["']/g, "\n")))
          return false;
        // What a function defines inside itself is in no reference.
        const inside = node.kind === "def" ? node.body.slice(0, 1) : node.body;
        read(inside, [...owner, node.name.text], node.kind === "class");
        return false;
      });
    }
  }

  read(parsePython(source, true).body, [], true);
  return docstrings;
}

function attributeSetBy(statement: Statement | undefined): string[] | undefined {
  const target = statement?.kind === "assign" ? statement.targets[0] : undefined;
  return target?.kind === "name" ? [target.id] : undefined;
}

/**
 * An example's `"a\n"` or trailing backslash is meant as written, also where its docstring is not raw. So `\n` is a
 * line end only between single quotes, where there is no other, and the rarer escapes stay as they are.
 */
function decode(saved: string, inside: Extent, isRaw: boolean, quote: string): Omit<Docstring, "owner"> {
  let text = "";
  const [starts, ends]: [number[], number[]] = [[], []];
  for (let at = inside.start; at < inside.end; ) {
    ESCAPE.lastIndex = at;
    const escaped = !isRaw && saved[at] === "\\" ? ESCAPE.exec(saved)?.[0] : undefined;
    const meant = escaped && meaningOf(escaped, quote);
    starts.push(at);
    text += meant ?? saved.charAt(at).replace("\r", "\n");
    at += meant ? escaped.length : saved.startsWith("\r\n", at) ? 2 : 1;
    ends.push(at);
  }

  function spell(added: string, start: number, end: number): string | undefined {
    const newline = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
    const before = saved.slice(Math.max(inside.start, start - 20), start);
    const after = saved.slice(end, Math.min(inside.end, end + 2));
    // What follows a lone backslash would become part of an escape.
    if (/(?<!\\)(?:\\\\)*\\$/.test(before) || (quote.length === 1 && added.includes("\n"))) return undefined;
    const plain = isRaw ? added : added.replaceAll("\\", "\\\\");
    const spellings = isRaw ? [plain] : [plain, plain.replaceAll(quote.charAt(0), "\\$&")];
    const fits = (spelled: string) => {
      const near = `${before.slice(-2).replaceAll("\\", "")}${spelled}${after}${end + 2 < inside.end ? " " : ""}`;
      const literal = quote + near + quote;
      const scanned = scanString(literal.replace(/[\r\n]/g, " ").replace(quote, `${quote} `), 0, "");
      return scanned.closed && scanned.end === literal.length + 1;
    };
    return spellings.find(fits)?.replaceAll("\n", newline);
  }

  return { text, starts, ends, spell };
}

function meaningOf(escaped: string, quote: string): string | undefined {
  if (escaped === "\\n") return quote.length === 1 ? "\n" : undefined;
  if (escaped.length === 2) return escaped.charAt(1);
  const character = String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
  return character >= " " ? character : undefined;
}
