import {
  cite,
  code,
  digest,
  type Finding,
  joinPath,
  limits,
  OptionError,
  type Page,
  query,
  type Repo,
  rewriteLines,
  safe,
} from "@internal/rule-kit";
import { isMarkdown, readLines } from "../pages/files.ts";
import { bodyStart, skim, skimComments } from "../pages/skim.ts";
import { firstDifference } from "./difference.ts";
import { type CopyKind, type CopyMark, nameIn, withName } from "./marks.ts";

/** How a copy differs from what its source would give now, with the edits that regenerate it. */
export function staleCopy(page: Page, mark: CopyMark, source: readonly string[]): Finding | undefined {
  let start = bodyStart(source);
  while (start > 0 && start < source.length - 1 && source[start] === "") start++;
  const expected = replaced(source.slice(start).join("\n"), mark).split("\n");
  const actual = page.lines.slice(mark.endLine);
  const difference = firstDifference(actual, expected);
  if (!difference) return undefined;

  const { index, column, length, summary } = difference;
  const line = Math.min(mark.endLine + index + 1, page.lines.length);
  const proof = cite({ path: mark.source, line: Math.min(start + index + 1, source.length) });
  return {
    at: { line, column, length },
    message: `this copy is out of date: its source ${summary} ${proof}; edit the source, and regenerate the copy`,
    fix: safe(rewriteLines(page, mark.endLine + 1, page.lines.length, expected)),
    fault: `differs from ${mark.source} #${digest(JSON.stringify([actual, expected]))}`,
    subject: mark.source,
  };
}

/** Each replacement works on the result of the last, so a few can multiply a text without end. */
function replaced(source: string, { kind, name }: CopyMark): string {
  return kind.replace.reduce((text, { from, to }) => {
    const parts = text.split(from);
    const growth = to.length + (to.split("{name}").length - 1) * name.length - from.length;
    if (growth > 0 && text.length + (parts.length - 1) * growth > limits.pageCharacters)
      throw new OptionError(`\`replace\` makes a copy longer than the limit of ${limits.pageCharacters} characters`);
    return parts.join(withName(to, name));
  }, source);
}

/** Only a page that git tracks is copied, so that a mark cannot bring a secret into a message or a fix. */
export function readSource(repo: Repo, source: string): string[] | undefined {
  const real = repo.target(source);
  return real !== undefined && isMarkdown(real) && repo.isTracked(real) ? readLines(repo, real) : undefined;
}

/** Says that a source has no copy. A folder without any copy of this kind is not in use, and wants none. */
export function missingCopy(repo: Repo, kind: CopyKind, name: string): string | undefined {
  const { folder, mark } = kind;
  if (folder === undefined) return undefined;
  const copied = copiedNames(repo, kind, joinPath(folder));
  if (!copied || copied.size === 0 || copied.has(name)) return undefined;
  return `this page has no copy in ${code(folder)}; add a page there with ${code(`<!-- ${mark} ${name} -->`)}`;
}

/** The names that the pages in a folder are copies of. Undefined if one of the pages cannot be read. */
const copiedNames = query("copied names", (repo, kind: CopyKind, folder: string) => {
  const pages = [...repo.list(folder).keys()].filter(isMarkdown).map((page) => readLines(repo, joinPath(folder, page)));
  if (pages.includes(undefined)) return undefined;
  const comments = pages.flatMap((lines = []) => skimComments(skim(lines)));
  return new Set(comments.flatMap((comment) => nameIn(comment, kind) ?? []));
});
