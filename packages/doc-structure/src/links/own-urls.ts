import {
  asideAt,
  cite,
  code,
  identityOf,
  joinPath,
  type Page,
  type Repo,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isMarkdown } from "../pages/files.ts";
import { hostAndPath, publicationsOf } from "../site/published.ts";
import { publishedPage } from "../site/published-page.ts";
import { checkFragment } from "./fragment.ts";
import type { Reference } from "./references.ts";

const ON_GITHUB = /^github\.com\/([\w.-]+\/[\w.-]+)(?:\/(?:blob|tree)\/(?:main|master|HEAD)(?:\/(.*))?)?$/s;

/** Follows a full URL into one of the repo's own sites, or to a heading of one of its pages on GitHub. */
export function followUrl(page: Page, repo: Repo, url: Reference): Verdict | undefined {
  const address = hostAndPath(url.path);
  const judged = (address.startsWith("github.com/") ? onGitHub : onSite)(page, repo, url, address);
  // Text about an earlier release links to the site as it was then.
  const aside = judged?.kind === "wrong" ? asideAt({ page, repo }, url.span, ["past", "planned"]) : undefined;
  return aside ? verdict.unknown(url.span, `${code(url.written)} is not checked: ${aside.why}`) : judged;
}

/** Whether the file is there is for `repo-paths`, which also reads the URLs in commands. */
function onGitHub(page: Page, repo: Repo, url: Reference, address: string): Verdict | undefined {
  const [, slug, path = ""] = (url.fragment && ON_GITHUB.exec(address)) || [];
  if (!slug || !identityOf(repo).slugs.includes(slug.toLowerCase())) return undefined;
  if (repo.list("").has(".markdownlint-root") || !/^(?:tab=readme-ov-file)?$/.test(url.query)) return undefined;
  // On the repo's front page, GitHub prefers the README in `.github/`.
  const isFront = !address.includes("/blob/") && path === "";
  const file = isFront && repo.isFile(".github/README.md") ? ".github" : joinPath(path);
  if (!repo.isFile(repo.isFolder(file) ? joinPath(file, "README.md") : file)) return undefined;
  return checkFragment(page, { repo, path: page.path, site: undefined }, url, { path: file, asWritten: true });
}

function onSite(page: Page, repo: Repo, url: Reference, address: string): Verdict | undefined {
  const folded = `${address.toLowerCase()}/`;
  const { site, base = "" } = publicationsOf(repo).find((one) => folded.startsWith(`${one.base}/`)) ?? {};
  if (!site) return undefined;
  const route = publishedPage(repo, site, address.slice(base.length));
  if (route.kind === "unknown") return verdict.unknown(url.span, `${code(url.path)}: ${route.why}`);
  if (route.kind === "absent") {
    const hint = route.likely ? `; did you mean ${code(route.likely)}?` : "";
    const message = `this repo's site has no page at ${code(route.address)}${hint} ${cite({ path: site.config ?? "" })}`;
    return verdict.wrong(url.span, message, { fault: `nothing at ${route.address}` });
  }
  if (!url.fragment || !isMarkdown(route.value)) return verdict.checked(url.span, `${code(route.value)} is there`);
  const judged = checkFragment(page, { repo, path: page.path, site }, url, { path: route.value, asWritten: false });
  // The published site may be of an earlier release, where the new anchor is not there yet.
  return judged.kind === "wrong" ? { ...judged, fix: undefined } : judged;
}
