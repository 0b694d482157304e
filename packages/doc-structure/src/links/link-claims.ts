import {
  absent,
  type Claim,
  claim,
  code,
  type Description,
  escapeRegExp,
  folderOf,
  found,
  isInside,
  joinPath,
  nameOf,
  type Page,
  replace,
  safeIf,
  unknown,
} from "@internal/rule-kit";
import { sourceLineOf } from "../copies/marks.ts";
import { isIndexPage, isPartial, mayContain } from "../pages/files.ts";
import { includersOf } from "../pages/includers.ts";
import { endingOf, type Target } from "../pages/targets.ts";
import { languageFolder, originalsOf } from "../pages/translations.ts";
import { firstFile, sourcesAt } from "../sites/addresses.ts";
import { siteConfiguredIn } from "../sites/find.ts";
import type { Gap, LocalLink, Route } from "../sites/site.ts";
import { describeDeadPath, isLeftToBrowser } from "./dead-path.ts";
import {
  destinationOf,
  isInOtherSite,
  isOutOfSight,
  linkFrom,
  type Missing,
  type Origin,
  originAt,
} from "./destination.ts";
import { fragmentClaim } from "./fragment.ts";
import type { Reference } from "./references.ts";

/** A link says that its file is there, that the file has its anchor, and that the site publishes it. */
export function linkClaim(page: Page, origin: Origin, reference: Reference): Claim {
  const { span, path, fragment } = reference;
  const link = linkFrom(origin, reference);
  const isSafe = !isLeftToBrowser(origin, link);
  const destination = path ? destinationOf(origin, link) : found({ path: page.path, asWritten: true });
  if (destination.kind !== "found") {
    return claim<Missing>({
      kind: destination.kind === "absent" && destination.fault ? "address on the site" : "link to a file",
      basis: "form",
      at: span,
      answer: destination,
      rival: () => otherStart(origin, path) ?? copiedBySphinx(origin, path) ?? originalLanguage(origin, link),
      asides: [],
      describe: (gap) =>
        gap.fault === undefined ? describeDeadPath(origin, reference, link) : describeGap(reference, gap, isSafe),
    });
  }

  const file = destination.value;
  // On a site, `/` is its home page, and never the repo's README.
  const isSiteHome = path === "/" && origin.site.config !== "" && !isInside(file.path, origin.site.root);
  const anchor = fragment && !isSiteHome ? fragmentClaim(page, origin, reference, file) : undefined;
  if (anchor?.answer.kind === "absent") return anchor;
  const gap = path && file.asWritten && !isInOtherSite(origin, file.path) ? origin.site.breaks?.(link) : undefined;
  if (gap) return routeClaim("link that the site breaks", reference, absent(gap), isSafe);
  return anchor ?? routeClaim("link to a file", reference, found(file.path));
}

export const crossReferenceClaims = (page: Page, origin: Origin): Claim[] =>
  (origin.site.crossReferences?.(page) ?? []).map(({ route, ...target }) => ({
    ...routeClaim("cross-reference", target, route),
    rival: () => otherStart(origin, target.written),
  }));

/** The claim that a target leads somewhere, with the builder's answer. */
export const routeClaim = (kind: string, target: Target, route: Route, isSafe = true): Claim =>
  claim({
    kind,
    basis: "form",
    at: target.span,
    answer: route.kind === "found" ? found({ place: { path: route.value || "/" } }) : route,
    asides: [],
    describe: (gap) => describeGap(target, gap, isSafe),
  });

function describeGap(
  { span, written }: Target,
  { fault, message, hint, replacement }: Gap,
  isSafe: boolean,
): Description {
  return {
    fault,
    message,
    hint,
    fix: replacement ? safeIf(isSafe, replace(span, replacement + endingOf(written))) : undefined,
  };
}

/** The links of included text start from wherever it lands. A README or a page at the root is also read where it lies. */
function otherStart({ repo, path: page }: Origin, path: string): string | undefined {
  if (path.startsWith("/")) return undefined;
  const includers = includersOf(repo, page);
  if ((isPartial(page) || includers.length > 0) && !isIndexPage(page) && page.includes("/"))
    return "this text is included in other pages, and its links start from there";
  const includer = includers.find((at) => firstFile(repo, sourcesAt(joinPath(folderOf(at), path))));
  return includer && `it works from ${code(includer)}, which shows this text`;
}

/** A `conf.py` that names a page outside its site may copy it to the site's root, where its links then start. */
function copiedBySphinx({ repo, path: page, site }: Origin, path: string): string | undefined {
  if (site.config || path.startsWith("/")) return undefined;
  const names = page
    .split("/")
    .slice(-2)
    .map((name) => new RegExp(`["'/]${escapeRegExp(name)}["'/]`));
  const config = repo.named("conf.py").find((at) => {
    const file = joinPath(folderOf(at), path);
    if (!isInside(file, folderOf(at)) || siteConfiguredIn(repo, folderOf(at))?.config !== at) return false;
    return (
      names.every((name) => mayContain(repo, at, name)) &&
      (firstFile(repo, sourcesAt(file)) || isOutOfSight(repo, file))
    );
  });
  return config && `${code(config)} names ${code(nameOf(page))}, and the link may work from that site`;
}

function originalLanguage({ repo }: Origin, { file }: LocalLink): string | undefined {
  const translation = languageFolder(repo, file);
  const originals = translation === undefined ? [] : originalsOf(file, translation);
  const isThere = originals.some((at) => repo.kind(at) !== "absent" || firstFile(repo, sourcesAt(at)));
  return isThere ? "the site may fall back on the original language" : undefined;
}

/** In a generated copy, a link says that it works as it does in the source. Its other faults are the source's. */
export function copiedLinkClaim(page: Page, origin: Origin, reference: Reference, source: string): Claim {
  const { repo, site } = origin;
  const here = linkClaim(page, origin, reference);
  const { answer } = here;
  // The link was written for the source, so outside the site it means a file, and no other address of the host.
  const { file } = linkFrom(origin, reference);
  const isOutside = site.hasKnownBuilder && !site.notUnderstood?.() && !isInside(file, site.root);
  const isLost = answer.kind === "unknown" && isOutside && repo.kind(file) === "absent" && !isOutOfSight(repo, file);
  if (answer.kind !== "absent" && !isLost) return here;

  const worksThere = reference.path && linkClaim(page, originAt(repo, source), reference).answer.kind === "found";
  return claim({
    kind: "link in a copy",
    basis: "form",
    at: reference.span,
    answer: worksThere
      ? absent({ place: { path: source, line: sourceLineOf(page, repo, source, reference.span.line) } })
      : unknown(`it is left to ${code(source)}, the source of this copy`),
    rival: () => (answer.kind === "absent" ? here.rival?.(answer) : undefined),
    asides: [],
    describe: () => ({
      fault: "broken by copying",
      message: `${code(reference.written)} leads nowhere from this copy, though it works in the source`,
      hint: "; write its full URL in the source",
    }),
  });
}
