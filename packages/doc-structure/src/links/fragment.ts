import {
  type Answer,
  absent,
  type Claim,
  type Closed,
  type Confirmed,
  claim,
  code,
  found,
  foundValue,
  joinPath,
  type Page,
  partAt,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { type Anchors, likeAnchors } from "../pages/anchors.ts";
import { hasAnchors, isMdx, readLines } from "../pages/files.ts";
import { shownWith } from "../pages/includers.ts";
import { siteOf } from "../sites/find.ts";
import { describeDeadAnchor } from "./dead-anchor.ts";
import type { LinkedFile, Origin } from "./destination.ts";
import type { Reference } from "./references.ts";
import { describeRenamedAnchor } from "./renamed-anchor.ts";
import { anchorsAtHand, markupOf, parsedAnchors, skimmedAnchors, type Viewer } from "./saved-anchors.ts";

const LINE_RANGE = /^L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/;
/** Anchors that the browser, GitHub, Colab or a theme supplies: the top, text fragments, routes, footnotes, tabs, lines. */
const SUPPLIED = /^(?:top$|readme$|[\w.-]+-ov-file$|[/!]|:~:|fn(?:ref)?[:\d-]|__\w+|L\d+|scrollTo=|cell-id=)/i;
const JOINERS = /\u200c|\u200d/g;

/** The claim that the file or folder which a link leads to has what follows the link's `#`. */
export function fragmentClaim(page: Page, origin: Origin, reference: Reference, linked: LinkedFile): Claim {
  const { repo } = origin;
  const fragment = reference.fragment.replace(/^user-content-/, "");
  const path = repo.isFolder(linked.path) ? joinPath(linked.path, "README.md") : linked.path;
  const isAtHand = path === page.path;
  if (!isAtHand && (!hasAnchors(path) || reference.query.includes("plain=1"))) return lineClaim(repo, reference, path);

  const viewers = viewersOf(origin, path, linked.asWritten);
  const [first] = viewers;
  const anchorsFor = (viewer: Viewer, saved = parsedAnchors) =>
    isAtHand ? anchorsAtHand(page, repo, viewer) : saved(repo, path, viewer);

  function lookUp(): Answer<Confirmed, Closed> {
    for (const saved of [skimmedAnchors, parsedAnchors]) {
      const all: Anchors[] = [];
      for (const viewer of viewers) {
        all.push(anchorsFor(viewer, saved));
        const line = all.at(-1)?.lines.get(fragment);
        // The lines of a notebook's page are not those of its file.
        if (line) return found({ place: hasAnchors(path) ? { path, line } : { path } });
      }
      const why = whyOpen(repo, { ...reference, fragment }, path, all) ?? whyForgiven(fragment, path, first, all);
      if (why) return unknown(why);
    }
    return absent({ place: { path } });
  }

  return claim({
    kind: "anchor",
    basis: "form",
    at: reference.span,
    answer: lookUp(),
    rival() {
      if (!reference.path && isContributorBadge(repo, fragment)) return "all-contributors writes such links";
      const others = reference.path ? [] : shownWith(repo, path);
      const other = others.find((at) => at !== path && skimmedAnchors(repo, at, "any").lines.has(fragment));
      return other && `${code(other)} has it, and is shown in one page with this text`;
    },
    // A table of contents may mark a row whose section is yet to be written.
    asides: isAtHand && partAt(page, reference.span)?.kind === "cell" ? ["planned"] : [],
    describe: () =>
      describeRenamedAnchor(repo, reference, path, first) ??
      describeDeadAnchor(reference, isAtHand ? undefined : path, page.format, (viewer = first) =>
        // The headings of a page that git does not track must not reach a hint or a fix.
        isAtHand || repo.isTracked(path) ? anchorsFor(viewer) : undefined,
      ),
  });
}

/** all-contributors links a kind of contribution that has no URL to `#kind-login`. */
function isContributorBadge(repo: Repo, fragment: string): boolean {
  const login = /^[a-z\d]+-(.+)/i.exec(fragment)?.[1];
  return login !== undefined && (foundValue(repo.read(".all-contributorsrc")) ?? "").includes(`"${login}"`);
}

/** Who shows the page at the end of the link, the likelier first. */
function viewersOf({ repo, site }: Origin, path: string, asWritten: boolean): [Viewer, ...Viewer[]] {
  if (!markupOf(repo, path, "site").isBuilt) return ["github"];
  if (!asWritten) return ["site"];
  return site.markup()?.isBuilt === false ? ["github", "site"] : ["site", "github"];
}

/** Why the page may have anchors that its text does not show. */
function whyOpen(repo: Repo, { path, fragment }: Reference, file: string, all: readonly Anchors[]): string | undefined {
  const site = siteOf(repo, file);
  if (SUPPLIED.test(fragment)) return "the browser or the site supplies such anchors";
  if (!site.hasKnownBuilder && (isMdx(file) || path.endsWith(".html"))) return "an unknown builder makes that page";
  if (all.some(({ open }) => open)) return "the page takes in text from elsewhere";
  if (all.some(({ documented }) => documented.some((name) => fragment.includes(".") || name === fragment)))
    return "the page's API reference is generated";
  return site.notUnderstood?.() ?? site.otherAnchor?.({ file, fragment, isBare: !path }, all);
}

/** Why a viewer may take the fragment for an anchor that is spelt otherwise. */
function whyForgiven(fragment: string, file: string, first: Viewer, all: readonly Anchors[]): string | undefined {
  if (first === "github" && all[0]?.lines.has(fragment.toLowerCase())) return "GitHub forgives its letter case";
  if (all.some(({ lines }) => lines.has(fragment.replace(JOINERS, "")))) return "viewers differ on zero-width joiners";
  // Jupyter keeps a heading's letter case and punctuation in its anchor, and other viewers drop some of them.
  const isAlike = file.endsWith(".ipynb") && all.some((anchors) => likeAnchors(anchors, fragment).length > 0);
  return isAlike ? "viewers of notebooks differ on how they write that heading's anchor" : undefined;
}

function lineClaim(repo: Repo, { span, fragment }: Reference, path: string): Claim {
  const first = Number(LINE_RANGE.exec(fragment)?.[1]);
  const count = first ? lineCount(repo, path) : undefined;
  const place = { path };
  const answer = first <= (count ?? 0) ? found({ place }) : absent({ place });
  return claim({
    kind: "line of a file",
    basis: "form",
    at: span,
    answer: count === undefined ? unknown(`the anchors of ${code(path)} are not read`) : answer,
    asides: [],
    describe: () => ({
      fault: `no such line in ${path}`,
      message: `${code(path)} has no line ${first}; it ends at line ${count}`,
    }),
  });
}

const lineCount = query("line count", (repo, path: string) => {
  const lines = readLines(repo, path);
  return lines && lines.length - (lines.at(-1) === "" ? 1 : 0);
});
