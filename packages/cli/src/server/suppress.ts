import { type Document, type Edit, insert, markdownDocument, type Page, parsePage } from "@internal/rule-kit";
import { applyFixes } from "../check/fix.ts";
import type { Problem } from "../check/problem.ts";
import type { Change } from "./actions.ts";
import type { Checked } from "./linter.ts";

const NEXT_LINE = "markdownlint-disable-next-line";
/** How far above an example's code its comment may have to go, past a fence or a directive and its options. */
const MOST_LINES_ABOVE = 8;

/** The comments that may hide a problem and that leave the page as it reads, the narrowest first. */
export function* suppressions(problem: Problem, { buffer, path, open }: Checked): Generator<Change> {
  const [old, [rule]] = [buffer.getText(), problem.names];
  const document = open(old);
  const page = document && parsePage(path, document.markdown);
  if (!page) return;
  const comment = (kind: string) => {
    const html = `<!-- markdownlint-${kind} ${rule} -->`;
    return page.format === "rst" ? `.. markdownlint-${kind} ${rule}` : page.format === "mdx" ? `{/* ${html} */}` : html;
  };
  const line = lineIn(document, page, problem);
  const block = page.blocks.find((it) => it.line <= line && line <= it.endLine);

  function* changes(within: Document, edits: readonly Edit[], where: string): Generator<Change> {
    for (const splices of edits.map((edit) => within.splices(edit))) {
      const text = splices && applyFixes(old, [splices]);
      const after = text && parsePage(path, open(text)?.markdown ?? "");
      if (after && readingOf(after) === readingOf(page as Page))
        yield { title: `Ignore ${rule} ${where}`, text, isComment: true };
    }
  }

  if (page.format === "rst" || page.format === "docstrings") {
    // The examples have no fences in the file, and the text around them cannot be edited through the document.
    const first = block?.lines[0] && document.locate({ ...block.lines[0], length: 0 }).line;
    const lines = old.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
    const edits = first ? aboveExample(lines, first, comment("disable-next-line"), page.format === "rst") : [];
    yield* changes(markdownDocument(old), edits, "in this example");
    return;
  }
  // A comment in a heading would change its anchor.
  const fitsOnLine = !block && !page.headings.some((heading) => heading.line === line);
  const edits = [
    ...(fitsOnLine ? [atEnd(page, line, comment("disable-line"))] : []),
    ...above(page, block ? block.opening : { line, column: 1 }, comment("disable-next-line")),
  ];
  const isInBody = line > page.frontMatterLines.length;
  yield* changes(document, isInBody ? edits : [], block ? "in this block" : "on this line");
  const last = page.lines.findLastIndex((text) => text.trim()) + 1;
  const end = insert(last, (page.lines[last - 1]?.length ?? 0) + 1, `\n\n${comment("disable-file")}`);
  yield* changes(document, [end], "in this file");
}

/** The line of the page on which a problem in the file stands. A notebook may hold all of its lines on one. */
function lineIn(document: Document, page: Page, { line, range: [column] = [Infinity, 0] }: Problem): number {
  const columns = page.lines.map((_, index) => {
    const start = document.locate({ line: index + 1, column: 1, length: 0 });
    return start.line === line && start.column <= column ? start.column : -1;
  });
  const nearest = columns.reduce((a, b) => Math.max(a, b), 0);
  return columns.lastIndexOf(nearest) + 1;
}

/** All that a comment must not change. */
const readingOf = ({ flow, links, frontMatterLines }: Page) =>
  JSON.stringify([
    frontMatterLines.filter(Boolean),
    links.map(({ target }) => target),
    flow.map((part) => [
      [part.kind, part.quoted, part.item?.siblings.length],
      part.kind === "block" ? part.info + part.content.text : part.content.text.replace(/\s+/g, ""),
    ]),
  ]);

/** Before a hard line break, or the bar that ends a table's row. */
function atEnd({ lines }: Page, line: number, comment: string): Edit {
  const text = lines[line - 1] ?? "";
  return insert(line, text.trimEnd().replace(/ ?[\\|]$/, "").length + 1, ` ${comment}`);
}

function above({ lines }: Page, { line, column }: { line: number; column: number }, comment: string): Edit[] {
  const previous = lines.slice(0, line - 1).findLastIndex((text) => /[^\s>]/.test(text));
  const margin = (lines[line - 1] ?? "").slice(0, column - 1).replace(/[^\s>]/g, " ");
  return [
    ...joining(lines, previous + 1, comment),
    insert(line, column, `${comment}\n${margin}`),
    // A notebook's code cell has no fence, so the comment ends the Markdown cell before it.
    insert(previous + 1, (lines[previous]?.length ?? 0) + 1, `\n\n${comment}`),
  ];
}

function aboveExample(lines: readonly string[], first: number, comment: string, isRst: boolean): Edit[] {
  const starts = Array.from({ length: Math.min(first, MOST_LINES_ABOVE) }, (_, index) => first - index).filter(
    (line) => lines[line - 1]?.trim() && !(isRst && lines[line - 2]?.trim()),
  );
  return starts.flatMap((line) => {
    const indent = /^\s*/.exec(lines[line - 1] ?? "")?.[0];
    return [...joining(lines, line - 2, comment), insert(line, 1, `${indent}${comment}\n\n`)];
  });
}

/** A second comment would part the first from what it covers, so that one gets the rule's name too. */
function joining(lines: readonly string[], line: number, comment: string): Edit[] {
  const at = lines[line - 1]?.indexOf(`${NEXT_LINE} `) ?? -1;
  const rule = /-line( \S+)/.exec(comment)?.[1] ?? "";
  return at < 0 ? [] : [insert(line, at + NEXT_LINE.length + 1, rule)];
}
