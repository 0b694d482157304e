import {
  absent,
  type Claim,
  type CodeBlock,
  type CodeLine,
  claim,
  code,
  type Description,
  digest,
  found,
  type Page,
} from "@internal/rule-kit";
import { firstDifference } from "./difference.ts";
import type { Cell, Notebook } from "./notebook.ts";

type Drift = Description & Pick<Claim, "at">;

const PYTHON = new Set(["python", "py", "python3", "ipython", "ipython3"]);
/** Shell escapes, magics and comments: a notebook may have cells of these alone, to set itself up. */
const SET_UP_LINE = /^\s*[!%#]/;

const isCode = (line: string) => line.trim() !== "";
const codeOf = (lines: readonly string[]) => lines.filter(isCode).map((line) => line.trimEnd());
const isMystCell = ({ info }: CodeBlock) => info.startsWith("{code-cell}");
const blockCode = (block: CodeBlock) => codeOf(cellLines(block).map(({ text }) => text));

/** A MyST cell may open with its metadata, between two lines of `---`. */
function cellLines(block: CodeBlock): readonly CodeLine[] {
  const { lines } = block;
  if (!isMystCell(block) || lines[0]?.text.trim() !== "---") return lines;
  return lines.slice(lines.findIndex(({ text }, index) => index > 0 && text.trim() === "---") + 1);
}

/** A page says that its notebook has its code. There is one claim for each place where the two have parted. */
export function notebookClaims(page: Page, notebook: Notebook): Claim[] {
  const place = { path: notebook.path };
  const about = { kind: "cells of a notebook", basis: "named", name: notebook.path, asides: [] } as const;
  const drifts = driftedCells(page, notebook);
  const answers = drifts.length > 0 ? drifts.map((drift) => absent({ place, drift })) : [found({ place })];
  return answers.map((answer) => {
    const at = answer.kind === "absent" ? answer.drift.at : "page";
    return claim({ ...about, at, answer, describe: ({ drift: { at: _, ...description } }) => description });
  });
}

/** Blank lines do not count. */
function driftedCells(page: Page, { path, cells, language }: Notebook): Drift[] {
  if (!cells)
    return [
      { at: "page", message: "this page's notebook is not valid JSON", fault: "notebook is not JSON", subject: path },
    ];
  const inCells = new Set(cells.map(({ lines }) => cellText(lines)));
  const inBlocks = new Set(page.blocks.map((block) => cellText(blockCode(block))));
  // In MyST a plain fence stays in a Markdown cell.
  const blocks = (page.blocks.some(isMystCell) ? page.blocks.filter(isMystCell) : page.blocks).filter(
    (block) => becomesCell(block, language) && !inCells.has(cellText(blockCode(block))),
  );
  const strays = new Set(cells.filter(({ lines }) => !inBlocks.has(cellText(lines)) && lines.some(isCode)));

  const drifts = blocks.map((block): Drift => {
    const twin = twinOf(block, strays);
    if (twin) strays.delete(twin);
    const message = "this page's notebook has no cell with this code";
    return (
      (twin && changed(block, twin, path)) ?? {
        at: block.opening,
        message,
        fault: `no cell in ${path} #${digest(cellText(blockCode(block)))}`,
        subject: blockCode(block)[0],
      }
    );
  });
  for (const { number, lines } of strays) {
    const first = codeOf(lines).find((line) => !SET_UP_LINE.test(line));
    const message = `cell ${number} of this page's notebook, with ${code(first ?? "")}, is not in the page`;
    if (first !== undefined)
      drifts.push({ at: "page", message, fault: `only in ${path} #${digest(cellText(lines))}`, subject: first });
  }
  return drifts;
}

/** jupytext turns a block in another language into a cell under a magic such as `%%bash`. */
const cellText = (lines: readonly string[]) =>
  codeOf(lines)
    .join("\n")
    .replace(/^%%\w+\n/, "");

function becomesCell(block: CodeBlock, language: string): boolean {
  const isInLanguage = block.language === language || (language === "python" && PYTHON.has(block.language));
  const isLeftOut =
    block.attributes.has("noeval") || block.comments.some(({ content }) => /#(?:region|md)/.test(content.text));
  return isInLanguage && !isLeftOut && !block.item && !block.quoted && blockCode(block).length > 0;
}

/** The cell that a block once was: the one that shares most of its words, and at least half. */
function twinOf(block: CodeBlock, cells: ReadonlySet<Cell>): Cell | undefined {
  const words = (lines: readonly string[]) => new Set(lines.join("\n").split(/\W+/).filter(Boolean));
  const ours = words(blockCode(block));
  let best: { cell: Cell; likeness: number } | undefined;
  for (const cell of cells) {
    const theirs = words(cell.lines);
    const likeness = [...theirs].filter((word) => ours.has(word)).length / Math.max(ours.size, theirs.size);
    if (likeness >= 0.5 && likeness > (best?.likeness ?? 0)) best = { cell, likeness };
  }
  return best?.cell;
}

function changed(block: CodeBlock, cell: Cell, path: string): Drift | undefined {
  const difference = firstDifference(blockCode(block), codeOf(cell.lines));
  const lines: readonly CodeLine[] = cellLines(block).filter(({ text }) => isCode(text));
  const at = difference && (lines[difference.index] ?? lines.at(-1));
  if (!difference || !at) return undefined;
  return {
    at: { line: at.line, column: at.column + difference.column - 1, length: difference.length || at.text.length },
    message: `cell ${cell.number} of this page's notebook ${difference.summary}`,
    fault: `differs from ${path} #${digest(JSON.stringify([blockCode(block), codeOf(cell.lines)]))}`,
  };
}
