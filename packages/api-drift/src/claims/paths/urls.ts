import { unescape as unescapeUrl } from "node:querystring";
import {
  asideOfPath,
  code,
  didYouMean,
  joinPath,
  nameOf,
  type Page,
  type Repo,
  type Span,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { foldName, identityOf, normalSlug } from "../../evidence/identity.ts";
import { moveOf } from "../../evidence/moved-paths.ts";
import { lookUp } from "../../evidence/paths.ts";
import { isSkipped } from "../../languages/markers.ts";
import type { Word } from "../../languages/shell/index.ts";
import { absence, notChecked } from "./judge.ts";

interface Origin {
  readonly repositories: readonly string[];
  readonly branches: readonly string[];
}

const SLUG = String.raw`([\w.-]{1,100}/[\w.-]{1,100})`;
const FILE_URL = new RegExp(
  String.raw`(?<![\w.-])(?:(?:(?:www\.)?github\.com|colab\.research\.google\.com/github|nbviewer\.(?:jupyter\.)?org/github|githubtocolab\.com|studiolab\.sagemaker\.aws/import/github)/${SLUG}/(?:blob|tree|raw|edit|blame)` +
    String.raw`|raw\.github(?:usercontent)?\.com/${SLUG})/(?:refs/heads/)?([^\s<>"'\`()[\]|?#\\]{1,400})(<)?`,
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

/** The URLs of files on this repo's default branch, wherever they stand on the page. */
export function judgeUrls(page: Page, repo: Repo, origin: Origin): Verdict[] {
  const verdicts: Verdict[] = [];
  let hidden: ((line: number, column: number) => boolean) | undefined;
  for (const [index, text] of page.lines.entries()) {
    if (!/github|mybinder/i.test(text)) continue;
    const isClaimed = (slug: string, start: number) => {
      hidden ??= hiddenPlaces(page);
      return isOurs(normalSlug(slug), repo, origin.repositories) && !hidden(index + 1, start + 1);
    };
    const wordAt = ([start, end]: readonly [number, number] = [0, 0]) =>
      plainWord(text.slice(start, end), { line: index + 1, column: start + 1, length: end - start });
    for (const { 1: slug = "", 2: branch = "", index: start, indices } of text.matchAll(BINDER_URL)) {
      if (origin.branches.includes(branch) && isClaimed(slug, start))
        verdicts.push(judgeUrl(wordAt(indices?.[3]), repo));
    }
    for (const { 1: site, 2: badge, index: start, indices } of text.matchAll(WORKFLOW_URL)) {
      if (isClaimed(site ?? badge ?? "", start)) verdicts.push(...judgeWorkflow(wordAt(indices?.[3]), page, repo));
    }
    for (const { 1: slug = "", 3: path = "", index: start, indices } of text.matchAll(SHORT_URL)) {
      if (isClaimed(slug, start)) verdicts.push(...judgeShortUrl(wordAt(indices?.[2]), path, repo, origin));
    }
    for (const { 0: url, 1: site, 2: raw, 3: rest = "", 4: angle = "", index: start } of text.matchAll(FILE_URL)) {
      const branch = origin.branches.find((name) => rest.startsWith(`${name}/`));
      if (!branch || !isClaimed(site ?? raw ?? "", start)) continue;
      const value = rest.slice(branch.length + 1).replace(/(?<![.,;:!*~])[.,;:!*~]+$|[^\0-\x7F]*[。，、）].*/, "");
      const column = start + url.length - angle.length - rest.length + branch.length + 2;
      const span = { line: index + 1, column, length: value.length };
      const unfinished =
        angle !== "" &&
        !text.startsWith("</", start + url.length - 1) &&
        !text.startsWith("<br", start + url.length - 1);
      // In an attribute or between angle brackets, an address goes on past a space.
      const isCut = text[start + url.length] === " " && IN_QUOTES.test(text.slice(Math.max(0, start - 20), start));
      if (value && !unfinished && !isCut) verdicts.push(judgeUrl(plainWord(value, span), repo));
    }
  }
  return verdicts;
}

const plainWord = (value: string, span: Span): Word => ({
  value,
  raw: value,
  span,
  placeholder: false,
  optional: false,
});

/** GitHub keeps the runs of a workflow that is gone, so its badge shows the last one for ever. */
function judgeWorkflow(word: Word, page: Page, repo: Repo): Verdict[] {
  const folder = ".github/workflows";
  if (!repo.isFolder(folder) || asideOfPath(page.path) || isStandIn(word.value)) return [];
  const path = `${folder}/${word.value}`;
  if (repo.kind(path) !== "absent") return [verdict.checked(word.span, `The URL leads to ${code(path)}`)];
  const message = `${code(`${folder}/`)} has no ${code(word.value)}${didYouMean(word.value, [...repo.list(folder).keys()])}`;
  return [verdict.wrong(word.span, message, { fault: "no such workflow" })];
}

/** `word` is what follows the repo's name, and `rest` is that without `blob/` or `tree/`. */
function judgeShortUrl(word: Word, rest: string, repo: Repo, { branches }: Origin): Verdict[] {
  const hasView = word.value !== rest;
  const branch = branches.find((name) => rest.startsWith(`${name}/`));
  if (hasView ? branch : GITHUB_PAGE.test(rest)) return [];
  const path = joinPath(rest.slice(branch ? branch.length + 1 : 0).replace(/(?<!\.)\.+$/, ""));
  // `tree/docs/intro` may be a branch of that name, and `blob/docs/README.md` a file on the branch `docs`.
  const mayBeBranch = hasView && (!repo.isFile(path) || repo.kind(path.slice(path.indexOf("/") + 1)) !== "absent");
  if (!path || mayBeBranch || !(repo.isFile(path) || repo.isFolder(path))) return [];
  const view = `${repo.isFile(path) ? "blob" : "tree"}/${branch ?? "HEAD"}/`;
  const message = `GitHub has no such page; ${code(path)} is at ${code(view + path)}`;
  return [verdict.wrong(word.span, message, { fault: "no view or branch in the URL" })];
}

export function isOurs(slug: string, repo: Repo, repositories: readonly string[]): boolean {
  if (repositories.length > 0) return repositories.some((own) => normalSlug(own) === slug);
  const { slugs, project } = identityOf(repo);
  return slugs.length > 0 ? slugs.includes(slug) : foldName(nameOf(slug)) === project;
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

function judgeUrl(word: Word, repo: Repo): Verdict {
  if (/[{}$*…]|\.\.\./.test(word.value)) return notChecked(word, "it holds a placeholder");
  const lookup = lookUp(repo, [""], joinPath(unescapeUrl(word.value)));
  if (lookup.kind === "found") return verdict.checked(word.span, `The URL leads to ${code(lookup.value)}`);
  if (lookup.kind === "unknown") return notChecked(word, lookup.why);
  if (lookup.missing.some(isStandIn)) return notChecked(word, "it looks like a placeholder");

  return absence(word, lookup, moveOf(repo, lookup), repo);
}
