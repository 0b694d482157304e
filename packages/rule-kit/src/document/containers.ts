import { type Token, tokenize } from "./tokens.ts";

// Docs builders have containers that CommonMark lacks, so micromark takes their content for plain code:
// MkDocs indents it under `!!! note` or `=== "Tab"`, and MyST wraps it in a ```{note} fence.

const INDENTED_CONTAINER = /^[ \t]*(?:!!!|\?\?\?\+?|===[+!]{0,2})[ \t]+\S/;
const PROSE_DIRECTIVE =
  /^\{(?:admonition|attention|card|caution|container|danger|deprecated|div|dropdown|error|grid|grid-item|grid-item-card|hint|important|margin|note|only|seealso|sidebar|tab|tab-item|tab-set|tabs|tip|toggle|topic|versionadded|versionchanged|warning)\}/;
export const FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
const LONE_TAG = /^[ \t]*<[A-Za-z][^<>]*>[ \t]*$|<\/summary>[ \t]*$/;

/** The fence of a Pandoc div, which would join the paragraph beside it: `::: {.callout-note}`. */
const DIV_FENCE = /^[ \t]*:{3}/;

const MAY_OPEN_CONTAINER = /^[ \t]*(?:[!?=]{3}[+! \t]|<[A-Za-z/])|[`~]\{|<\/summary>/;

export interface Unwrapped {
  readonly lines: readonly string[];
  /** How many characters each line lost at its start. */
  readonly cut: readonly number[];
  readonly isChanged: readonly boolean[];
  /** Whether each line stands where indentation makes no code, as in an MDX component. */
  readonly isLoose: readonly boolean[];
  /** Whether each line starts outside every container and fence. */
  readonly isOutside: readonly boolean[];
}

/** The page as plain CommonMark, line for line, or undefined if it is that already. */
export function unwrapContainers(source: readonly string[], hasDivs: boolean): Unwrapped | undefined {
  if (!hasDivs && !source.some((line) => MAY_OPEN_CONTAINER.test(line))) return undefined;
  const lines: string[] = [];
  const cut: number[] = [];
  const isOutside: boolean[] = [];
  const indents: number[] = [];
  const directives: string[] = [];
  let codeFence: string | undefined;

  for (const [index, original] of source.entries()) {
    while (!codeFence && original.trim() && widthOfIndent(original) < (indents.at(-1) ?? 0)) indents.pop();
    isOutside.push(!codeFence && indents.length + directives.length === 0);
    let line = indents.reduce((text) => text.replace(/^(?: {0,3}\t| {1,4})/, ""), original);
    const [, , fence = "", info = ""] = FENCE.exec(line) ?? [];
    const closes = (open: string | undefined) => open !== undefined && fence.startsWith(open) && !info.trim();
    if (codeFence) {
      if (closes(codeFence)) codeFence = undefined;
    } else if (PROSE_DIRECTIVE.test(info)) {
      directives.push(fence);
      line = info;
    } else if (closes(directives.at(-1))) {
      directives.pop();
      line = "";
    } else if (fence) {
      codeFence = fence;
    } else if (hasDivs && DIV_FENCE.test(line)) {
      line = "";
    } else if (INDENTED_CONTAINER.test(line)) {
      indents.push(widthOfIndent(original) + 4);
    } else if (LONE_TAG.test(line) && FENCE.test(source[index + 1] ?? "")) {
      // A tag would swallow the fence under it into an HTML block, which ends at the code's first blank line.
      line = "";
    }
    lines.push(line);
    cut.push(original.length - line.length);
  }
  return cut.some(Boolean) ? { lines, cut, isOutside, isChanged: cut.map(Boolean), isLoose: [] } : undefined;
}

/** The tokens of an unwrapped page. Parsing is slow, so the host's are kept for the stretches that did not change. */
export function retokenize(unwrapped: Unwrapped, hostTokens: readonly Token[]): Token[] {
  const { lines, isChanged, isLoose, isOutside } = unwrapped;
  const tokens = hostTokens.filter(({ type }) => !type.startsWith("undefinedReference"));
  const opensStretch = ({ startLine, startColumn }: Token) =>
    startColumn === 1 &&
    isOutside[startLine - 1] &&
    /^\S/.test(lines[startLine - 1] ?? "") &&
    !lines[startLine - 2]?.trim();
  const stretches: { line: number; tokens: Token[] }[] = [{ line: 1, tokens: [] }];
  for (const token of tokens) {
    if (opensStretch(token) && token.startLine > (stretches.at(-1)?.line ?? 1))
      stretches.push({ line: token.startLine, tokens: [] });
    stretches.at(-1)?.tokens.push(token);
  }
  return stretches.flatMap(({ line, tokens: kept }, index) => {
    const end = (stretches[index + 1]?.line ?? lines.length + 1) - 1;
    if (!isChanged.slice(line - 1, end).includes(true)) return kept;
    return tokenize(lines.slice(line - 1, end), line, isLoose.slice(line - 1, end).includes(true));
  });
}

function widthOfIndent(line: string): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replace(/ {0,3}\t/g, "    ").length;
}
