import {
  absent,
  type Claim,
  claim,
  code,
  didYouMean,
  digest,
  found,
  joinPath,
  limits,
  listOf,
  OptionError,
  type Page,
  query,
  type Repo,
  rewriteLines,
  safe,
  unknown,
} from "@internal/rule-kit";
import { isMarkdown, markdownFiles, readLines } from "../pages/files.ts";
import { bodyStart, skim, skimComments } from "../pages/skim.ts";
import { firstDifference } from "./difference.ts";
import { type CopyKind, type CopyKinds, type CopyMark, circleOf, nameIn, nameOfSource, withName } from "./marks.ts";

/** A mark says that its source is there, and that the rest of the page is what the source would give now. */
export function copyClaim(page: Page, repo: Repo, kinds: CopyKinds, mark: CopyMark): Claim {
  const { span, source: path } = mark;
  const circle = circleOf(page, repo, kinds, mark);
  const source = circle ? undefined : readSource(repo, path);
  if (source) return sameTextClaim(page, mark, source);

  const about = { kind: "source of a copy", basis: "form", at: span, asides: [] } as const;
  if (circle) {
    return claim({
      ...about,
      answer:
        circle.length > 0 ? absent({ place: { path: page.path } }) : unknown("the page names itself as its source"),
      describe: () => ({
        fault: "circle of copies",
        subject: path,
        message: `this copy has no original: it is itself the source of ${listOf(circle.map(code))}`,
        hint: "; remove the mark from one of them",
      }),
    });
  }
  if (repo.isFile(path)) repo.noteUnread(path, "a copy is compared only with a readable page that git tracks");
  return claim({
    ...about,
    answer:
      repo.kind(path) === "absent"
        ? absent({ place: { path } })
        : unknown("it is no other page of the repo that can be read"),
    describe: () => ({
      fault: "no source",
      message: `the source of this copy, ${code(path)}, is gone`,
      hint: didYouMean(
        mark.name,
        markdownFiles(repo).flatMap((file) => nameOfSource(file, mark.kind) ?? []),
      ),
    }),
  });
}

function sameTextClaim(page: Page, mark: CopyMark, source: readonly string[]): Claim {
  let start = bodyStart(source);
  while (start > 0 && start < source.length - 1 && source[start] === "") start++;
  const expected = replaced(source.slice(start).join("\n"), mark).split("\n");
  const actual = page.lines.slice(mark.endLine);
  const difference = firstDifference(actual, expected);
  const { index = 0, column = 1, length = 0 } = difference ?? {};
  const place = { path: mark.source, line: Math.min(start + index + 1, source.length) };
  return claim({
    kind: "text of a copy",
    basis: "form",
    at: difference ? { line: Math.min(mark.endLine + index + 1, page.lines.length), column, length } : mark.span,
    answer: difference ? absent({ place, summary: difference.summary }) : found({ place }),
    asides: [],
    describe: ({ summary }) => ({
      fault: `differs from ${mark.source} #${digest(JSON.stringify([actual, expected]))}`,
      subject: mark.source,
      message: `this copy is out of date: its source ${summary}`,
      hint: "; edit the source, and regenerate the copy",
      fix: safe(rewriteLines(page, mark.endLine + 1, page.lines.length, expected)),
    }),
  });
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
function readSource(repo: Repo, source: string): string[] | undefined {
  const real = repo.target(source);
  return real !== undefined && isMarkdown(real) && repo.isTracked(real) ? readLines(repo, real) : undefined;
}

/** A kind of copy with a folder says that each source has a copy there. A folder without any is not in use. */
export function hasCopyClaim(page: Page, repo: Repo, kind: CopyKind): Claim | undefined {
  const { folder, mark } = kind;
  const name = nameOfSource(page.path, kind);
  if (name === undefined || folder === undefined) return undefined;
  const copied = copiedNames(repo, kind, joinPath(folder));
  if (!copied || copied.size === 0) return undefined;
  const place = { path: folder };
  return claim({
    kind: "copy of a source",
    basis: "named",
    at: "page",
    name: page.path,
    answer: copied.has(name) ? found({ place }) : absent({ place }),
    describe: () => ({
      fault: "no copy",
      subject: folder,
      message: `this page has no copy in ${code(folder)}`,
      hint: `; add a page there with ${code(`<!-- ${mark} ${name} -->`)}`,
    }),
  });
}

/** The names that the pages in a folder are copies of. Undefined if one of the pages cannot be read. */
const copiedNames = query("copied names", (repo, kind: CopyKind, folder: string) => {
  const pages = [...repo.list(folder).keys()].filter(isMarkdown).map((page) => readLines(repo, joinPath(folder, page)));
  if (pages.includes(undefined)) return undefined;
  const comments = pages.flatMap((lines = []) => skimComments(skim(lines)));
  return new Set(comments.flatMap((comment) => nameIn(comment, kind) ?? []));
});
