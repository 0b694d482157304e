import type { JSONPath, JSONVisitor } from "jsonc-parser";
import { type Found, found, unknown } from "../../answer.ts";
import { jsoncLibrary } from "../../libraries.ts";
import { limits } from "../../limits.ts";
import type { Decoded } from "./composition.ts";
import type { Unread } from "./document.ts";

export interface Cell {
  readonly type: string;
  readonly source: Decoded;
  /** Whether its saved output is an error, or its tags say that it raises one. */
  readonly fails: boolean;
  /** The language that an editor has set for this cell alone. */
  readonly language: string | undefined;
}

export interface Notebook {
  readonly cells: readonly Cell[];
  /** Whether Colab or Kaggle saved it. */
  readonly isHosted: boolean;
  readonly language: string | undefined;
  /** If jupytext wrote it, the formats that it is paired with, such as `ipynb,md`. Empty if it names none. */
  readonly pairing: string | undefined;
}

/** A JSON string: the offsets of its opening quote and of what follows its closing one. */
type Literal = readonly [start: number, end: number];

interface Draft {
  type: string;
  literals: Literal[];
  isList: boolean;
  fails: boolean;
  language?: string;
}

/** The values that we read lie at most this deep: `cells[0].metadata.vscode.languageId`. */
const DEEPEST_READ = 5;
const LANGUAGE_KEYS = [
  "metadata.language_info.name",
  "metadata.kernelspec.language",
  "metadata.jupytext.main_language",
];
const PAIRING_KEYS = ["metadata.jupytext.formats", "metadata.jupytext.text_representation.extension"];

/** Stops the parser, which would go on past a fault. */
class Unreadable extends Error {
  readonly answer: Unread;

  constructor(answer: Unread) {
    super(answer.why);
    this.answer = answer;
  }
}

/** Reads nbformat 4. Outputs are scanned for their type and never kept. */
export function parseNotebook(saved: string): Found<Notebook> | Unread {
  const drafts = new Map<string | number | undefined, Draft>();
  const facts = new Map<string, unknown>();
  const bom = saved.startsWith("\uFEFF") ? 1 : 0;
  /** The paths of the outermost objects and lists. */
  const seen = new Set<string>();
  let depth = 0;

  function take(value: unknown, start: number, length: number, path: JSONPath): void {
    if (path[0] !== "cells") return void facts.set(path.join("."), value);
    if (typeof value !== "string") return;
    const draft = drafts.get(path[1]) ?? { type: "", literals: [], isList: false, fails: false };
    drafts.set(path[1], draft);
    const key = path.slice(2).filter((step) => typeof step === "string");
    if (key.join() === "source") {
      draft.literals.push([start, start + length]);
      draft.isList = path.length > 3;
    } else if (key.join() === "cell_type") draft.type = value;
    else if (key.join() === "outputs,output_type") draft.fails ||= value === "error";
    else if (key.join() === "metadata,tags") draft.fails ||= value === "raises-exception";
    else if (key.join() === "metadata,vscode,languageId") draft.language = value;
  }

  function enter(_offset: number, _length: number, _line: number, _column: number, path: () => JSONPath): void {
    if (++depth > limits.notebookNesting) {
      const why = `the notebook's JSON is nested deeper than the limit of ${limits.notebookNesting} levels`;
      throw new Unreadable({ ...unknown(why), pastLimit: true });
    }
    if (depth <= 3) seen.add(path().join("."));
  }

  const leave = () => void depth--;
  const visitor: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue(value, offset, length, _line, _column, path) {
      if (depth <= DEEPEST_READ) take(value, offset + bom, length, path());
    },
    onError(_error, offset, length, line, column) {
      const cause = saved.startsWith("<<<<<<<", offset + bom) ? ", where a merge conflict starts" : "";
      const why = `the notebook is not valid JSON at line ${line + 1}, column ${column + 1}${cause}`;
      throw new Unreadable({ ...unknown(why), at: { line: line + 1, column: column + 1, length } });
    },
  };
  try {
    jsoncLibrary().visit(masked(saved.slice(bom)), visitor, { disallowComments: true });
  } catch (error) {
    if (error instanceof Unreadable) return error.answer;
    throw error;
  }
  if (!seen.has("cells")) return unknown("the notebook has no list of `cells`, as version 4 of the format has");

  const all = [...drafts.values()];
  const size = all.flatMap(({ literals }) => literals).reduce((sum, [start, end]) => sum + end - start, 0);
  if (size > limits.pageCharacters) {
    const why = `the notebook's cells are longer than the limit of ${limits.pageCharacters} characters`;
    return { ...unknown(why), pastLimit: true };
  }
  const cells = all.map(({ type, fails, language, ...rest }) => ({
    type,
    fails,
    language,
    source: decode(saved, rest),
  }));
  const firstOf = (keys: readonly string[]) =>
    keys.map((key) => facts.get(key)).find((value): value is string => typeof value === "string" && value !== "");
  return found({
    cells,
    isHosted: seen.has("metadata.colab") || seen.has("metadata.kaggle"),
    language: firstOf(LANGUAGE_KEYS) ?? kernelLanguage(facts.get("metadata.kernelspec.name")),
    pairing: seen.has("metadata.jupytext") ? (firstOf(PAIRING_KEYS) ?? "") : undefined,
  });
}

const ESCAPE = String.raw`\\(?:["\\/bfnrt]|u[\da-fA-F]{4})`;
const MASKED = new RegExp(String.raw`${ESCAPE}(?:[^"\\\0-\x1f]{0,100}${ESCAPE}){0,1000}|\b(?:NaN|Infinity)\b`, "g");

/**
 * Puts digits in place of two things, and keeps every offset: `NaN` and `Infinity`, which Python writes and Jupyter
 * reads, and escapes, each of which costs the parser memory, so that a long log would use it all.
 */
const masked = (json: string) => json.replace(MASKED, (text) => "1".repeat(text.length));

/** A kernel may have any name, so only the usual ones of other languages tell. */
function kernelLanguage(name: unknown): string | undefined {
  return /^(?:ir$|julia|bash$|rust$|deno$|scala|java|xcpp|gophernotes|\.net-)/.exec(String(name))?.[0];
}

function decode(saved: string, { literals, isList }: Pick<Draft, "literals" | "isList">): Decoded {
  const characters: string[] = [];
  const [starts, ends]: [number[], number[]] = [[], []];
  for (const [open, close] of literals) {
    let at = open + 1;
    for (const character of (JSON.parse(saved.slice(open, close)) as string).split("")) {
      if (character !== "\n" || characters.at(-1) !== "\r") starts.push(at);
      else {
        characters.pop();
        ends.pop();
      }
      at += saved[at] !== "\\" ? 1 : saved[at + 1] === "u" ? 6 : 2;
      characters.push(character);
      ends.push(at);
    }
  }

  /** Jupyter keeps each line in a string of its own, and so does a fix. */
  function spell(text: string): string {
    const [first, second] = literals;
    const before = saved.slice(Math.max(0, (first?.[0] ?? 0) - 100), first?.[0]);
    const gap = second ? saved.slice(first?.[1], second[0]) : `,${/\s*$/.exec(before)?.[0]}`;
    const lines = text.split("\n").map((line) => JSON.stringify(line).slice(1, -1));
    return lines.join(isList ? `\\n"${gap}"` : "\\n");
  }

  return { text: characters.join("").replaceAll("\r", "\n"), starts, ends, spell };
}
