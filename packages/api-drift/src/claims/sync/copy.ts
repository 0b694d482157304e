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
  limits,
  listOf,
  type Page,
  type Refusal,
  type Repo,
  safe,
} from "@internal/rule-kit";
import { type NumberedLine, originalOf } from "../../evidence/excerpts.ts";
import { circleOf } from "./circles.ts";
import type { CopyClaim } from "./claim.ts";
import { type Difference, differenceOf, refresh } from "./compare.ts";
import { openFenceOf, proseIn } from "./fences.ts";

/** A marker asks for the check, so no words around the block set it aside. */
const MARKED = { kind: "marked copy", basis: "form", asides: [] } as const;

/** A marked block claims to show what its file has. */
export function markedCopy(block: CodeBlock, marker: CopyClaim, page: Page, repo: Repo): Claim | Refusal {
  const { at } = marker;
  const answer = originalOf(marker, page, repo);
  if (answer.kind === "absent")
    return claim({ ...MARKED, at, answer, describe: ({ message, hint, fault }) => ({ message, hint, fault }) });
  // The author asked for this check, so silence would pass for a match.
  if (answer.kind === "unknown") return { at, why: answer.why, fault: "original not read" };
  const original = answer.value;
  const { path, lines } = original;
  const size = lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  if (Math.max(size, block.content.text.length) > limits.blockCharacters)
    return { at, why: `the copy is longer than the limit of ${limits.blockCharacters} characters`, fault: "too long" };

  const difference = differenceOf(block, original);
  const circle = difference && circleOf(page, block, original, repo);
  const open = difference && openFenceOf(page, block, original);
  const prose = difference && proseIn(page, block, original);
  const place = { path, line: difference && !circle?.grows ? (difference.real ?? lines.at(-1))?.line : undefined };
  return claim({
    ...MARKED,
    at: !difference || circle?.grows ? at : spanOf(open ? open.line : (prose ?? difference.shown), block),
    answer: difference ? absent({ place, difference }) : found({ place }),
    describe({ difference }): Description {
      if (circle?.grows) return { message: showsItself(circle.through), fault: "shows itself", subject: path };
      const drift = `#${digest(`${textOf(block.lines)}\0${textOf(lines)}`, 6)}`;
      if (open) return { message: open.message, fault: `open fence ${drift}`, subject: path };
      return {
        message: prose
          ? "The file does not have this line, and the block may be missing its closing fence"
          : describeDifference(difference),
        fault: `differs from its original ${drift}`,
        subject: path,
        fix: difference.abridged || circle || prose ? undefined : safe(refresh(page, block, original)),
      };
    },
  });
}

const spanOf = (line: CodeLine | undefined, block: CodeBlock) =>
  line?.text ? { line: line.line, column: line.column, length: line.text.length } : block.opening;

function showsItself(through: readonly string[]): string {
  const way = through.length > 0 ? `, which it does through ${listOf(through.map(code), 4)}` : "";
  return `A block cannot show itself${way}: each refresh would change what it copies`;
}

const textOf = (lines: readonly NumberedLine[]) =>
  lines
    .map(({ text }) => text.trimEnd())
    .join("\n")
    .trim();

function describeDifference({ shown, real, abridged }: Difference): string {
  if (abridged) return "The file does not have this line, or has it earlier";
  if (!real) return "The block goes on after the end of what it copies";
  const line = real.text.trim() ? code(real.text.trim()) : "a blank line";
  if (!shown) return `The block ends where the file goes on with ${line}`;
  if (shown.text.trim() === real.text.trim()) return "The file indents this line differently";
  return `The block differs from the file, which has ${line} here`;
}
