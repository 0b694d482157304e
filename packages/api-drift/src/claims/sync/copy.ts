import {
  type CodeBlock,
  type CodeLine,
  cite,
  code,
  digest,
  limits,
  listOf,
  type Page,
  type Repo,
  safe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { type NumberedLine, originalOf } from "../../evidence/excerpts.ts";
import { circleOf } from "./circles.ts";
import type { CopyClaim } from "./claim.ts";
import { type Difference, differenceOf, refresh } from "./compare.ts";
import { openFenceOf, proseIn } from "./fences.ts";

/** Whether a marked block shows what its file has. */
export function judgeCopy(block: CodeBlock, claim: CopyClaim, page: Page, repo: Repo): Verdict {
  const answer = originalOf(claim, page, repo);
  if (answer.kind === "absent") return verdict.wrong(claim.at, answer.message, { fault: answer.fault });
  // The author asked for this check, so silence would pass for a match.
  if (answer.kind === "unknown")
    return verdict.wrong(claim.at, `Not checked: ${answer.why}`, {
      fault: "original not read",
      notChecked: answer.pastLimit,
    });
  const original = answer.value;
  const { path, lines } = original;
  const size = lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  if (Math.max(size, block.content.text.length) > limits.blockCharacters) {
    const message = `Not checked: the copy is longer than the limit of ${limits.blockCharacters} characters`;
    return verdict.wrong(claim.at, message, { fault: "too long", notChecked: true });
  }
  const difference = differenceOf(block, original);
  if (!difference) return verdict.checked(claim.at, `The block matches ${code(path)}`);

  const circle = circleOf(page, block, original, repo);
  if (circle?.grows) {
    const way = circle.through.length > 0 ? `, which it does through ${listOf(circle.through.map(code), 4)}` : "";
    const message = `A block cannot show itself${way}: each refresh would change what it copies`;
    return verdict.wrong(claim.at, message, { fault: "shows itself", subject: path });
  }
  const spanOf = (line: CodeLine | undefined) =>
    line?.text ? { line: line.line, column: line.column, length: line.text.length } : block.opening;
  const drift = `#${digest(`${textOf(block.lines)}\0${textOf(lines)}`, 6)}`;
  const open = openFenceOf(page, block, original);
  if (open) return verdict.wrong(spanOf(open.line), open.message, { fault: `open fence ${drift}`, subject: path });

  const prose = proseIn(page, block, original);
  const { shown, real, abridged } = difference;
  const message = prose
    ? "The file does not have this line, and the block may be missing its closing fence"
    : describe(difference);
  return verdict.wrong(spanOf(prose ?? shown), `${message} ${cite({ path, line: (real ?? lines.at(-1))?.line })}`, {
    fault: `differs from its original ${drift}`,
    subject: path,
    fix: abridged || circle || prose ? undefined : safe(refresh(page, block, original)),
  });
}

const textOf = (lines: readonly NumberedLine[]) =>
  lines
    .map(({ text }) => text.trimEnd())
    .join("\n")
    .trim();

function describe({ shown, real, abridged }: Difference): string {
  if (abridged) return "The file does not have this line, or has it earlier";
  if (!real) return "The block goes on after the end of what it copies";
  const line = real.text.trim() ? code(real.text.trim()) : "a blank line";
  if (!shown) return `The block ends where the file goes on with ${line}`;
  if (shown.text.trim() === real.text.trim()) return "The file indents this line differently";
  return `The block differs from the file, which has ${line} here`;
}
