import { cached, cite, code, joinPath, type Page, perPage, query, type Verdict, verdict } from "@internal/rule-kit";
import { isMarkdown, mayContain, readLines } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import { siteOf } from "../site/site.ts";
import { type Anchors, anchorsOf, parsedAnchors, skimmedAnchors } from "./anchors.ts";
import { bare, byBareName, deadAnchor } from "./dead-anchor.ts";
import { hasUnknownBuilder, isFragmentOfPage, type LinkedFile, type Origin } from "./destination.ts";
import { mayBeLabel } from "./labels.ts";
import type { Reference } from "./references.ts";
import { renamedAnchor } from "./renamed-anchor.ts";
import { isRouted } from "./routed.ts";
import type { Renderer } from "./slugs.ts";

const LINE_RANGE = /^L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/;
/** Anchors that the browser, GitHub or a theme supplies: the top, text fragments, routes, footnotes, tabs, lines. */
const SUPPLIED = /^(?:top$|readme$|[\w.-]+-ov-file$|[/!]|:~:|fn(?:ref)?[:\d-]|__\w+|L\d+)/i;
const COMPONENT_ANCHOR = /^(?:param|step)-/;
const API_PAGE = /^(?:openapi|asyncapi|openapi-schema):/m;
const JOINERS = /\u200c|\u200d/g;

/** The anchors of the page at hand come from its unsaved text, and are worked out once. */
const ownAnchors = perPage(() => new Map<Renderer, Anchors>());

const anchorsAtHand = (page: Page, renderer: Renderer): Anchors =>
  cached(ownAnchors(page), renderer, () => anchorsOf(page, renderer));

/** Checks what follows a link's `#` against the file or folder that the link leads to. */
export function checkFragment(page: Page, origin: Origin, reference: Reference, found: LinkedFile): Verdict {
  const { repo } = origin;
  const fragment = reference.fragment.replace(/^user-content-/, "");
  const path = repo.isFolder(found.path) ? joinPath(found.path, "README.md") : found.path;
  const isSource = !isMarkdown(path) || reference.query.includes("plain=1");
  if (isSource && path !== page.path) return checkLines(origin, reference, path, fragment);
  const renderers = renderersOf(origin, path, found.asWritten);
  const anchors: Anchors[] = [];
  for (const saved of [skimmedAnchors, parsedAnchors]) {
    for (const [index, renderer] of renderers.entries()) {
      anchors[index] = path === page.path ? anchorsAtHand(page, renderer) : saved(repo, path, renderer);
      const line = anchors[index].lines.get(fragment);
      const place = isMarkdown(path) ? { path, line } : { path };
      if (line) return verdict.checked(reference.span, `${code(`#${fragment}`)} is there ${cite(place)}`);
    }
    const doubt =
      doubtAbout(origin, reference, anchors, renderers) ??
      doubtInMdx(origin, reference, path, anchors) ??
      doubtInNotebook(page, reference, path);
    if (doubt) return verdict.unknown(reference.span, `${code(`#${fragment}`)}: ${doubt}`);
  }
  const renamed = renamedAnchor(repo, reference, path, renderers[0] ?? "github");
  if (renamed) return renamed;
  const ofAnyBuilder = path === page.path ? anchorsAtHand(page, "other") : skimmedAnchors(repo, path, "other");
  return deadAnchor(
    reference,
    path === page.path ? undefined : path,
    anchors[0] ?? ofAnyBuilder,
    ofAnyBuilder,
    page.format,
  );
}

/** Who shows the page at the end of the link, the site's builder first. */
function renderersOf({ repo, site: from }: Origin, path: string, asWritten: boolean): Renderer[] {
  const site = siteOf(repo, path);
  if (!site) return ["github"];
  const isCustom = site.builder === "mkdocs" && !readMkdocs(repo, site.config ?? "").hasPlainAnchors;
  const builder = isCustom ? "other" : site.builder;
  if (!asWritten) return [builder];
  return from ? [builder, "github"] : ["github", builder];
}

function doubtAbout({ repo, site }: Origin, reference: Reference, all: Anchors[], renderers: Renderer[]) {
  const fragment = reference.fragment.replace(/^user-content-/, "");
  if (SUPPLIED.test(fragment)) return "the browser or the site supplies such anchors";
  if (/\.html$/.test(reference.path) && site?.builder === "other" && !site.config)
    return "an unknown builder makes that page";
  if (all.some(({ open }) => open)) return "the page takes in text from elsewhere";
  if (all.some(({ documented }) => documented.some((name) => fragment.includes(".") || name === fragment))) {
    return "the page's API reference is generated";
  }
  if (renderers[0] === "github" && all[0]?.lines.has(fragment.toLowerCase())) return "GitHub forgives its letter case";
  if (all.some(({ lines }) => lines.has(fragment.replace(JOINERS, ""))))
    return "renderers differ on zero-width joiners";
  if (!site || reference.path) return undefined;
  if (site.builder !== "sphinx")
    return site.builder === "other" && site.config && mayBeLabel(repo, site, fragment)
      ? "it is a MyST label"
      : undefined;
  const isLabel = /[.: ]|^id\d+$/.test(fragment) || mayBeLabel(repo, site, fragment);
  return isLabel ? "Sphinx looks for labels and objects in the whole site" : undefined;
}

function doubtInMdx(origin: Origin, { fragment, path: written }: Reference, path: string, all: Anchors[]) {
  const site = siteOf(origin.repo, path);
  if (hasUnknownBuilder(path, site)) return "the builder of that MDX page is not known";
  if (!isRouted(site?.builder)) return undefined;
  if (!written && isFragmentOfPage(origin)) return "this text is included in other pages";
  if (site?.builder === "docusaurus") return undefined;
  if (COMPONENT_ANCHOR.test(fragment)) return "components make such anchors";
  if (mayContain(origin.repo, path, API_PAGE)) return "the page is made from an API description";
  // Neither builder publishes what it does with every punctuation mark, or how it numbers components.
  const letters = [fragment, fragment.replace(/-\d+$/, "")].map(bare);
  const isAlike = all.some(({ lines }) => letters.some((at) => byBareName(lines).has(at)));
  return isAlike ? "it differs from an anchor only in punctuation or number" : undefined;
}

/** Jupyter keeps a heading's letter case and punctuation in its anchor, and other viewers drop some of them. */
function doubtInNotebook(page: Page, { fragment }: Reference, path: string) {
  if (page.format !== "notebook" || path !== page.path) return undefined;
  if (/^(?:scrollTo|cell-id)=/.test(fragment)) return "the notebook's viewer supplies such anchors";
  const isAlike = byBareName(anchorsAtHand(page, "github").lines).has(bare(fragment));
  return isAlike ? "viewers of notebooks differ on how they write that heading's anchor" : undefined;
}

function checkLines({ repo }: Origin, reference: Reference, path: string, fragment: string): Verdict {
  const first = Number(LINE_RANGE.exec(fragment)?.[1]);
  const count = first ? lineCount(repo, path) : undefined;
  if (count === undefined) return verdict.unknown(reference.span, `the anchors of ${code(path)} are not read`);
  if (first <= count) return verdict.checked(reference.span, `${code(path)} has a line ${first}`);
  return verdict.wrong(reference.span, `${code(path)} has no line ${first}; it ends at line ${count}`, {
    fault: `no such line in ${path}`,
  });
}

const lineCount = query("line count", (repo, path: string) => {
  const lines = readLines(repo, path);
  return lines && lines.length - (lines.at(-1) === "" ? 1 : 0);
});
