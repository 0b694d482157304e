import { foundValue } from "../answer.ts";
import { limits } from "../limits.ts";
import { folderOf } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import { readCodeBlock } from "./code-block.ts";
import { retokenize, unwrapContainers } from "./containers.ts";
import { readContents } from "./contents.ts";
import { formatOf } from "./formats/format.ts";
import { unwrapMdx } from "./formats/mdx.ts";
import { asQuarto } from "./formats/quarto.ts";
import { rstDocument } from "./formats/rst.ts";
import type { Page } from "./page.ts";
import { type Locate, nestsPast, type Token, tokenize } from "./tokens.ts";

interface Source {
  readonly path: string;
  readonly located: boolean;
  readonly frontMatterLines: readonly string[];
  readonly body: readonly string[];
  /** The host's tokens for `body`, if it has parsed them. */
  readonly tokens?: readonly Token[];
}

export function buildPage({ path, located, frontMatterLines, body, tokens }: Source): Page {
  const lines = [...frontMatterLines, ...body];
  const format = formatOf(path);
  const mdx = format === "mdx" ? unwrapMdx(body, frontMatterLines.length) : undefined;
  const unwrapped = mdx ?? unwrapContainers(body, format === "quarto");
  const locate: Locate = (line, column) => [line + frontMatterLines.length, column + (unwrapped?.cut[line - 1] ?? 0)];
  // Only a part of an MDX page is loose, so it takes two steps even where no host has made the first.
  const plain = tokens ?? (mdx && tokenize(body));
  const parsed = !plain ? tokenize(unwrapped?.lines ?? body) : unwrapped ? retokenize(unwrapped, plain) : plain;
  const isTooDeep = nestsPast(parsed, limits.pageNesting);
  const readBlock =
    format === "quarto" ? (token: Token) => asQuarto(readCodeBlock(token, locate), frontMatterLines) : undefined;
  const read = readContents(isTooDeep ? [] : parsed, locate, lines.length, mdx?.outside, readBlock);
  // A docstring's text is there only to say what its examples are about.
  const contents = format === "docstrings" ? { ...read, prose: [], links: [], tags: [], tables: [] } : read;
  return {
    path,
    folder: folderOf(path),
    format,
    located,
    isTooDeep,
    lines,
    frontMatterLines,
    derived: new Map(),
    ...contents,
  };
}

/** The host blanks comments in the lines that it hands to rules. Its tokens still have them. */
export function restoreComments(lines: readonly string[], tokens: readonly Token[]): readonly string[] {
  if (!lines.some((line) => line.includes("<!--"))) return lines;
  const restored = [...lines];
  for (const { type, text, startLine, startColumn } of tokens) {
    if (type.startsWith("undefinedReference")) continue;
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      const line = restored[startLine - 1 + index];
      const from = index === 0 ? startColumn - 1 : 0;
      if (line) restored[startLine - 1 + index] = line.slice(0, from) + piece + line.slice(from + piece.length);
    }
  }
  return restored;
}

/**
 * Another page of the repo, as saved. Parsing costs as much as the host's own, about 20 ms a page, and is not cached:
 * call this inside `repo.remember` and keep what you need.
 */
export function readPage(repo: Repo, path: string): Page | undefined {
  const text = foundValue(repo.read(path));
  if (text === undefined || text.length > limits.pageCharacters) return undefined;
  return parsePage(path, formatOf(path) === "rst" ? rstDocument(text).markdown : text);
}

/** Markdown as a page, without a host. Undefined if it nests too deep. */
export function parsePage(path: string, markdown: string): Page | undefined {
  const lines = markdown.split(/\r\n?|\n/);
  const bodyStart = /^---\s*$/.test(lines[0] ?? "")
    ? lines.findIndex((line, at) => at && /^---\s*$/.test(line)) + 1
    : 0;
  const page = buildPage({
    path,
    located: true,
    frontMatterLines: lines.slice(0, bodyStart),
    body: lines.slice(bodyStart),
  });
  return page.isTooDeep ? undefined : page;
}
