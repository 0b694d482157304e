import {
  code,
  type Description,
  folderOf,
  joinPath,
  leavesRepo,
  replace,
  safe,
  safeIf,
  unsafe,
} from "@internal/rule-kit";
import { namesFile } from "../pages/files.ts";
import { endingOf } from "../pages/targets.ts";
import { barePathTo, needsAddress, pathTo } from "../sites/addresses.ts";
import type { LocalLink } from "../sites/site.ts";
import { isInOtherSite, type Origin } from "./destination.ts";
import { meantFile } from "./meant-file.ts";
import type { Reference } from "./references.ts";
import { skimmedAnchors } from "./saved-anchors.ts";

const HOST_NAME = /^(?:www\.[\w.-]+|\w[\w.-]*\.(?:com|org|net|io|co|ai|dev|edu))(?:\/|$)/i;
/** `Dockerfile.dev` and `notes.org` look like hosts too. */
const SURE_HOST = /^(?:www\.|[a-z\d.-]+\.com$|[a-z\d.-]+\/)/;
/** `logo@2x.png` is no address. */
const MAIL_ADDRESS = /^[\w.+-]+@(?![\d.]+x\.)[\w-]+\.[a-z.]+$/i;
/** A Chinese or Japanese keyboard types this colon. */
const WIDE_COLON = /^https?：\/\//i;

/** The browser resolves raw HTML from the built page's address, which a host or a plugin may change. */
export const isLeftToBrowser = ({ site }: Origin, { isHtml }: Pick<LocalLink, "isHtml">): boolean =>
  isHtml && (site.config !== "" || site.root !== "");

/** Says that a link's file is not there, and offers the one that was meant. */
export function describeDeadPath(origin: Origin, reference: Reference, link: LocalLink): Description {
  const { path, file } = link;
  const fault = `no file ${file}`;
  const { written, span } = reference;
  if (WIDE_COLON.test(written)) {
    const message = `${code(written)} has a full-width colon, so it is read as a file of the repo`;
    return { fault, message, fix: safe(replace(span, written.replace("：", ":"))) };
  }
  const missing = leavesRepo(file) ? `${code(path)} climbs out of the repo` : `there is no ${code(file)}`;
  const meant = meantFile(origin, reference, file);
  const address = meant && meant.match !== "hint" ? undefined : withoutScheme(origin, reference, missing);
  if (address || !meant) return address ?? { fault, message: missing };

  // A bare word that is both a folder and an anchor more likely lost its `#`.
  if (origin.repo.isFolder(meant.path) && skimmedAnchors(origin.repo, origin.path, "any").lines.has(written))
    return {
      fault,
      message: missing,
      hint: `; did you mean ${code(`#${written}`)}?`,
      fix: unsafe(replace(span, `#${written}`)),
    };

  const known = knownLinkTo(origin, link, meant.path);
  const target = (known ?? pathTo(link, meant.path)) + endingOf(written);
  const letterCase = meant.path.toLowerCase() === file.toLowerCase() ? " (letter case counts)" : "";
  const isProven = meant.match === "proven" && !isLeftToBrowser(origin, link);
  return {
    fault,
    // The missing path is given from the root and the target from the page, so the two can read the same.
    message: target === file && !leavesRepo(file) ? `${code(path)} leads nowhere` : missing + letterCase,
    hint: `; did you mean ${code(target)}?`,
    fix: known && meant.match !== "hint" ? safeIf(isProven, replace(span, target)) : undefined,
  };
}

/** What the link must say to reach a file. Undefined where the page's address on the site is not known. */
function knownLinkTo(origin: Origin, link: LocalLink, file: string): string | undefined {
  const { site } = origin;
  if (site.linkTo && !(site.config && isInOtherSite(origin, file))) return site.linkTo(link, file);
  return needsAddress(link, file) ? undefined : barePathTo(site, link, file);
}

function withoutScheme({ repo, path }: Origin, { written, span }: Reference, missing: string): Description | undefined {
  const isMail = MAIL_ADDRESS.test(written) && !namesFile(written);
  const isHost =
    HOST_NAME.test(written) && repo.kind(joinPath(folderOf(path), written.split("/")[0] ?? "")) === "absent";
  if (!isMail && !isHost) return undefined;
  const [scheme, fault] = [isMail ? "mailto:" : "https://", "no scheme"];
  if (!isMail && !SURE_HOST.test(written))
    return { fault, message: `${missing}; a web address needs ${code(scheme)} in front` };
  const message = `${code(written)} is read as a file of the repo; it needs ${code(scheme)} in front`;
  return { fault, message, fix: safe(replace(span, scheme + written)) };
}
