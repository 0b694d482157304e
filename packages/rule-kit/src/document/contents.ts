import { readCodeBlock } from "./code-block.ts";
import { readComments, readTag } from "./html.ts";
import { type InlineSink, readInline } from "./inline.ts";
import type { CodeBlock, Comment, Contents, Heading, Link, ListItem, Passage, Table } from "./page.ts";
import { findToken, type Locate, type Token } from "./tokens.ts";

type Writable<T> = { -readonly [K in keyof T]: T[K] };
type Nesting = Pick<Passage, "item" | "quoted">;

const NO_MARKUP = { kind: "paragraph", codeSpans: [], linkTexts: [], cell: undefined } as const;

/** What was taken out of a page before it was tokenized, in order. */
export interface Outside extends Pick<Contents, "comments" | "tags"> {
  /** The titles of components, such as a tab's. One leads the block under it, but is no prose. */
  readonly titles: readonly Pick<Passage, "content" | "line">[];
}

/** Walks a page's tokens once and gathers all that rules read. */
export function readContents(
  tokens: readonly Token[],
  locate: Locate,
  lastLine: number,
  outside?: Outside,
  readBlock = readCodeBlock,
): Contents {
  const flow: (Passage | CodeBlock)[] = [];
  const headings: Writable<Heading>[] = [];
  const tables: Table[] = [];
  const links: Link[] = [];
  const comments = [...(outside?.comments ?? [])];
  const tags = [...(outside?.tags ?? [])];
  const ahead = { comments: comments.toReversed(), titles: outside?.titles.toReversed() ?? [] };
  let section: Writable<Heading> | undefined;
  let commentsSinceContent: Comment[] = [];

  const sink: InlineSink = {
    link(kind, { text, startLine, startColumn }) {
      const [line, column] = locate(startLine, startColumn);
      links.push({ kind, target: text, span: { line, column, length: text.length }, section });
    },
    html(token) {
      const found = token.text.trimStart().startsWith("<!--") ? readComments(token, locate) : [];
      comments.push(...found);
      commentsSinceContent.push(...found);
      const tag = readTag(token, locate);
      if (tag) tags.push(tag);
    },
  };

  function passage(kind: Passage["kind"], token: Token, text: Token | undefined, nesting: Nesting) {
    const [line, endLine] = [locate(token.startLine, 1)[0], locate(token.endLine, 1)[0]];
    const read: Writable<Passage> = {
      kind,
      line,
      endLine,
      section,
      cell: undefined,
      ...nesting,
      ...readInline(text, locate, sink),
    };
    if (read.content.text.trim()) {
      flow.push(read);
      commentsSinceContent = commentsSinceContent.concat(takeUpTo(ahead.comments, endLine));
      commentsSinceContent = commentsSinceContent.filter((comment) => comment.endLine >= endLine);
    }
    return read;
  }

  function heading(token: Token, nesting: Nesting): void {
    const hashes = findToken(token, "atxHeadingSequence")?.text.length;
    const level = hashes ?? (token.text.trimEnd().endsWith("=") ? 1 : 2);
    const title = passage("heading", token, findToken(token, `${token.type}Text`), nesting);
    const { line, content } = title;
    for (; section && section.level >= level; section = section.parent) section.endLine = line - 1;
    const span = content.text ? content.span(0, content.text.length) : { line, column: 1, length: 0 };
    section = { level, text: content.text.trim(), span, line, endLine: lastLine, parent: section };
    title.section = section;
    headings.push(section);
  }

  function table(token: Token, nesting: Nesting): void {
    const rows: Passage[][] = [];
    const read = { rows };
    tables.push(read);
    for (const row of token.children.flatMap((part) => part.children)) {
      if (row.type !== "tableRow") continue;
      const cells = row.children.filter(({ type }) => type === "tableHeader" || type === "tableData");
      rows.push(
        cells.map((cell, column) =>
          Object.assign(passage("cell", cell, findToken(cell, "tableContent"), nesting), {
            cell: { table: read, row: rows.length, column },
          }),
        ),
      );
    }
  }

  function list(token: Token, nesting: Nesting): void {
    const siblings: ListItem[] = [];
    for (const child of token.children) {
      if (child.type === "listItemPrefix") {
        siblings.push({ line: locate(child.startLine, 1)[0], siblings, parent: nesting.item });
      } else visit(child, { ...nesting, item: siblings.at(-1) });
    }
  }

  function codeBlock(token: Token, nesting: Nesting): void {
    const before = flow.at(-1);
    const code = readBlock(token, locate);
    const title = takeUpTo(ahead.titles, code.line).at(-1);
    const titled = title && title.line > (before?.endLine ?? 0) && { ...NO_MARKUP, ...title, endLine: title.line };
    const lead = titled ? { ...titled, ...nesting, section } : before?.kind === "block" ? undefined : before;
    const comments = commentsSinceContent.concat(takeUpTo(ahead.comments, code.line));
    flow.push({ ...code, ...nesting, section, lead, comments });
    commentsSinceContent = [];
  }

  function visit(token: Token, nesting: Nesting): void {
    const { type, text, children } = token;
    if (type === "paragraph") passage("paragraph", token, token, nesting);
    else if (type === "atxHeading" || type === "setextHeading") heading(token, nesting);
    else if (type === "codeFenced" || type === "codeIndented") codeBlock(token, nesting);
    else if (type === "table") table(token, nesting);
    else if (type === "listOrdered" || type === "listUnordered") list(token, nesting);
    else if (type === "definitionDestinationString") sink.link("definition", token);
    else if (type === "htmlFlow" && children.some((child) => child.type === "htmlFlowData")) sink.html(token);
    else if (type === "htmlFlow" && /^\s*<(?:pre|script|style|textarea)\b/i.test(text)) return;
    else if (!type.startsWith("undefinedReference")) {
      for (const child of children) visit(child, type === "blockQuote" ? { ...nesting, quoted: true } : nesting);
    }
  }

  for (const token of tokens) visit(token, { item: undefined, quoted: false });
  const prose = flow.filter((part) => part.kind !== "block");
  const blocks = flow.filter((part) => part.kind === "block");
  return { flow, prose, blocks, headings, tables, links, comments, tags };
}

/** Takes from a list, whose first is its last, all that starts on or above a line. */
function takeUpTo<T extends { readonly line: number }>(reversed: T[], line: number): T[] {
  return reversed.splice(reversed.findLastIndex((item) => item.line > line) + 1).reverse();
}
