import { micromarkLibrary, tableLibrary } from "../libraries.ts";

/** The part of markdownlint's micromark token that we read. */
export interface Token {
  readonly type: string;
  readonly startLine: number;
  readonly startColumn: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly text: string;
  readonly children: readonly Token[];
}

/** Turns a token's line and column into the file's. */
export type Locate = (line: number, column: number) => readonly [line: number, column: number];

/** The first token of a type, at any depth. */
export function findToken(token: Token, type: string): Token | undefined {
  for (const child of token.children) {
    const found = child.type === type ? child : findToken(child, type);
    if (found) return found;
  }
  return undefined;
}

/** Whether tokens stand inside one another more than so many levels deep. */
export const nestsPast = (tokens: readonly Token[], levels: number): boolean =>
  tokens.some(({ children }) => levels === 0 || nestsPast(children, levels - 1));

/**
 * Tokens shaped like the host's, for text that the host has not parsed. Like the host, it looks inside HTML blocks.
 * Loose text, as there or in an MDX component, has neither indented code nor HTML blocks.
 */
export function tokenize(lines: readonly string[], firstLine = 1, isLoose = false): Token[] {
  const markdown = lines.join("\n");
  const { parse, postprocess, preprocess } = micromarkLibrary();
  const extensions = [
    tableLibrary().gfmTable(),
    ...(isLoose ? [{ disable: { null: ["codeIndented", "htmlFlow"] } }] : []),
  ];
  const events = postprocess(
    parse({ extensions })
      .document()
      .write(preprocess()(markdown, undefined, true)),
  );
  const shift = firstLine - 1;
  const open: Token[][] = [[]];
  for (const [step, { type, start, end }] of events) {
    if (step === "enter") {
      open.push([]);
      continue;
    }
    const text = markdown.slice(start.offset, end.offset);
    const inner = open.pop() ?? [];
    const isMarkup = type === "htmlFlow" && !text.trimStart().startsWith("<!--");
    open.at(-1)?.push({
      type,
      text,
      startLine: start.line + shift,
      startColumn: start.column,
      endLine: end.line + shift,
      endColumn: end.column,
      children: isMarkup ? tokenize(lines.slice(start.line - 1, end.line), start.line + shift, true) : inner,
    });
  }
  return open[0] ?? [];
}
