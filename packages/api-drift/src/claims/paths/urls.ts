import { unescape as unescapeUrl } from "node:querystring";
import {
  absent,
  type Claim,
  claim,
  code,
  didYouMean,
  joinPath,
  normalSlug,
  once,
  type Page,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { isPlaceholder, moveOf } from "../../evidence/moved-paths.ts";
import { cited, isPresent, lookUp } from "../../evidence/paths.ts";
import { isOurs } from "../../evidence/projects.ts";
import { isSkipped } from "../../languages/markers.ts";
import type { Word } from "../../languages/shell/index.ts";
import { plainWord } from "./mention.ts";
import { describeMissing } from "./path-claim.ts";

interface Origin {
  readonly repositories: readonly string[];
  readonly branches: readonly string[];
}

const SLUG = String.raw`([\w.-]{1,100}/[\w.-]{1,100})`;
const FILE_URL = new RegExp(
  String.raw`(?<![\w.-])(?:(?:(?:www\.)?github\.com|colab\.research\.google\.com/github|nbviewer\.(?:jupyter\.)?org/github|githubtocolab\.com|studiolab\.sagemaker\.aws/import/github)/${SLUG}/(?:blob|tree|raw|edit|blame)` +
    String.raw`|raw\.github(?:usercontent)?\.com/${SLUG})/(?:refs/heads/)?([^\s<>"'\`()[\]|?#\\]{1,400})`,
  "gi",
);

const BINDER_URL = new RegExp(
  String.raw`mybinder\.org/v2/gh/${SLUG}/([\w.-]{1,100})/?\?(?:filepath=|labpath=|urlpath=(?:%2F|/)?(?:lab(?:%2F|/))?tree(?:%2F|/))([\w%./-]{1,400}\.ipynb)`,
  "dgi",
);
const WORKFLOW_URL = new RegExp(
  String.raw`(?:(?<![\w.-])github\.com/${SLUG}/actions/workflows|shields\.io/github/actions/workflow/status/${SLUG})/([\w.-]{1,100}\.ya?ml)\b`,
  "dgi",
);
/** A path of the repo where GitHub expects `blob/BRANCH/`, or the branch alone. */
const SHORT_URL = new RegExp(String.raw`(?<!\+)https://github\.com/${SLUG}/((?:blob/|tree/)?([\w./-]{1,400}))`, "dgi");
/** The pages that GitHub has for every repo. A folder may have one of these names. */
const GITHUB_PAGE =
  /^(?:actions|activity|agents|archive|assets|attestations|blame|blob|branches|commits?|community|compare|contribute|contributors|deployments|discussions|edit|files|forks?|generate|graphs|issues|labels|milestones?|models|network|new|packages|pkgs|projects|pulls?|pulse|raw|releases|rules|search|security|settings|stargazers|tags|tasks|tree|watchers|wiki|workflows)(?:\/|$)/;

const IN_QUOTES = /(?:=\{?["']|\(<)(?:https?:)?\/\/$/;

const WORKFLOWS = ".github/workflows";

/** The URLs of files on this repo's default branch, wherever they stand on the page. */
export function* urlClaims(page: Page, repo: Repo, { repositories, branches }: Origin): Generator<Claim | undefined> {
  const hidden = once(() => hiddenPlaces(page));
  for (const [index, text] of page.lines.entries()) {
    if (!/github|mybinder/i.test(text)) continue;
    const isClaimed = (slug: string, start: number) =>
      isOurs(normalSlug(slug), repo, repositories) && !hidden()(index + 1, start + 1);
    const wordAt = ([start, end]: readonly [number, number] = [0, 0]) =>
      plainWord(text.slice(start, end), { line: index + 1, column: start + 1, length: end - start });

    for (const { 1: slug = "", 2: branch = "", index: start, indices } of text.matchAll(BINDER_URL))
      if (branches.includes(branch) && isClaimed(slug, start)) yield fileClaim(wordAt(indices?.[3]), repo);
    for (const { 1: site, 2: badge, index: start, indices } of text.matchAll(WORKFLOW_URL))
      if (isClaimed(site ?? badge ?? "", start) && repo.isFolder(WORKFLOWS))
        yield workflowClaim(wordAt(indices?.[3]), repo);
    for (const { 1: slug = "", 3: path = "", index: start, indices } of text.matchAll(SHORT_URL))
      if (isClaimed(slug, start)) yield shortUrlClaim(wordAt(indices?.[2]), path, branches, repo);
    for (const { 0: url, 1: site, 2: raw, 3: rest = "", index: start } of text.matchAll(FILE_URL)) {
      const branch = branches.find((name) => rest.startsWith(`${name}/`));
      const end = start + url.length;
      if (!branch || !isClaimed(site ?? raw ?? "", start) || goesOn(text, start, end)) continue;
      const path = rest.slice(branch.length + 1);
      const { length } = path.replace(/(?<![.,;:!*~])[.,;:!*~]+$|[^\0-\x7F]*[。，、）].*/, "");
      if (length > 0) yield fileClaim(wordAt([end - path.length, end - path.length + length]), repo);
    }
  }
}

/** An address goes on into a `<placeholder>`, and past `\_`. In an attribute or between angle brackets, it goes on past a space. */
function goesOn(text: string, start: number, end: number): boolean {
  const isQuoted = IN_QUOTES.test(text.slice(Math.max(0, start - 20), start));
  return /^(?:<(?!\/|br)|\\[_-])/.test(text.slice(end, end + 3)) || (text[end] === " " && isQuoted);
}

function fileClaim(word: Word, repo: Repo): Claim {
  const hasPlaceholder = /[{}$*…]|\.\.\./.test(word.value);
  return claim({
    kind: "URL of a file",
    basis: "form",
    at: word.span,
    answer: hasPlaceholder
      ? unknown("it holds a placeholder")
      : cited(lookUp(repo, [""], joinPath(unescapeUrl(word.value)))),
    rival: (gap) => (isPlaceholder(repo, gap) ? "it looks like a placeholder" : undefined),
    // A reader follows a link whatever the text says of it.
    asides: [],
    describe: (gap) => describeMissing(word, gap, moveOf(repo, gap), repo),
  });
}

/** GitHub keeps the runs of a workflow that is gone, so its badge shows the last one for ever. */
function workflowClaim({ value, span }: Word, repo: Repo): Claim {
  return claim({
    kind: "URL of a workflow",
    basis: "form",
    at: span,
    answer: isStandIn(value) ? unknown("it looks like a placeholder") : cited(lookUp(repo, [WORKFLOWS], value)),
    describe: () => ({
      message: `${code(`${WORKFLOWS}/`)} has no ${code(value)}`,
      hint: didYouMean(value, repo.list(WORKFLOWS).keys()),
      fault: "no such workflow",
    }),
  });
}

/** `word` is what follows the repo's name, and `rest` is that without `blob/` or `tree/`. */
function shortUrlClaim(word: Word, rest: string, branches: readonly string[], repo: Repo): Claim | undefined {
  const hasView = word.value !== rest;
  const branch = branches.find((name) => rest.startsWith(`${name}/`));
  if (hasView ? branch : GITHUB_PAGE.test(rest)) return undefined;
  const path = joinPath(rest.slice(branch ? branch.length + 1 : 0).replace(/(?<!\.)\.+$/, ""));
  // `tree/docs/intro` may be a branch of that name, and `blob/docs/README.md` a file on the branch `docs`.
  const mayBeBranch = hasView && (!repo.isFile(path) || repo.kind(path.slice(path.indexOf("/") + 1)) !== "absent");
  if (!path || mayBeBranch || !isPresent(repo, path)) return undefined;
  const view = `${repo.isFile(path) ? "blob" : "tree"}/${branch ?? "HEAD"}/`;
  return claim({
    kind: "URL with no view or branch",
    basis: "form",
    at: word.span,
    answer: absent({ place: { path } }),
    asides: [],
    describe: () => ({
      message: `GitHub has no such page; ${code(path)} is at ${code(view + path)}`,
      fault: "no view or branch in the URL",
    }),
  });
}

/** Comments and skipped blocks. */
function hiddenPlaces({ blocks, comments }: Page): (line: number, column: number) => boolean {
  const lines = new Set<number>();
  const starts = new Map<number, number>();
  for (const { line, endLine } of blocks.filter(isSkipped)) for (let at = line; at <= endLine; at++) lines.add(at);
  for (const { content, line, endLine } of comments) {
    if (!starts.has(line)) starts.set(line, content.span(0, 0).column);
    for (let at = line + 1; at <= endLine; at++) lines.add(at);
  }
  return (line, column) => lines.has(line) || column >= (starts.get(line) ?? Number.POSITIVE_INFINITY);
}
