import { posix } from "node:path";
import { code, folderOf, joinPath, nameOf, replace, safe, safeIf, type Verdict, verdict } from "@internal/rule-kit";
import { isMarkdown, withoutExtension } from "../pages/files.ts";
import { FILE_EXTENSION, isInside, leavesRepo, type Origin } from "./destination.ts";
import { meantFile } from "./meant-file.ts";
import { mkdocsUrls } from "./mkdocs-urls.ts";
import { urlOutsideSite } from "./off-site.ts";
import { escapeTarget, type Reference } from "./references.ts";

const HOST_NAME = /^(?:www\.[\w.-]+|\w[\w.-]*\.(?:com|org|net|io|co|ai|dev|edu))(?:\/|$)/i;
/** `Dockerfile.dev` and `notes.org` look like hosts too. */
const SURE_HOST = /^(?:www\.|[a-z\d.-]+\.com$|[a-z\d.-]+\/)/;
/** `logo@2x.png` is no address. */
const MAIL_ADDRESS = /^[\w.+-]+@(?![\d.]+x\.)[\w-]+\.[a-z.]+$/i;

/** Says why a link's file is not there, and offers the one that was meant. */
export function deadPath(origin: Origin, reference: Reference, path: string): Verdict {
  const { repo } = origin;
  const { span } = reference;
  if (repo.isFile(path)) {
    const message = `MkDocs does not rewrite raw HTML, so ${code(reference.path)} leads nowhere from the built page`;
    const advice = `use a Markdown link, or ${code(targetFor(origin, reference, path))}`;
    return verdict.wrong(span, `${message}; ${advice}`, { fault: "raw HTML is not rewritten" });
  }
  const fault = `no file ${path}`;
  const missing = leavesRepo(path) ? `${code(reference.path)} climbs out of the repo` : `there is no ${code(path)}`;
  const meant = meantFile(origin, reference, path);
  const address = meant && meant.match !== "hint" ? undefined : withoutScheme(origin, reference, missing);
  if (address) return address;
  if (meant === undefined) return verdict.wrong(span, missing, { fault });

  const target = urlOutsideSite(origin, reference, meant.path) ?? targetFor(origin, reference, meant.path);
  const hint = meant.path.toLowerCase() === path.toLowerCase() ? " (letter case counts)" : "";
  // The missing path is given from the root and the target from the page, so the two can read the same.
  const said = target === path && !leavesRepo(path) ? `${code(reference.path)} leads nowhere` : missing;
  const isFixable = meant.match !== "hint" && isAddressKnown(origin, reference, meant.path);
  const fix = isFixable ? safeIf(meant.match === "proven", replace(span, target)) : undefined;
  return verdict.wrong(span, `${said}${hint}; did you mean ${code(target)}?`, { fault, fix });
}

function withoutScheme(
  { repo, path: page }: Origin,
  { written, span }: Reference,
  missing: string,
): Verdict | undefined {
  const isMail = MAIL_ADDRESS.test(written) && !FILE_EXTENSION.test(written);
  const isHost =
    HOST_NAME.test(written) && repo.kind(joinPath(folderOf(page), written.split("/")[0] ?? "")) === "absent";
  if (!isMail && !isHost) return undefined;
  const [scheme, fault] = [isMail ? "mailto:" : "https://", "no scheme"];
  if (!isMail && !SURE_HOST.test(written)) {
    return verdict.wrong(span, `${missing}; a web address needs ${code(scheme)} in front`, { fault });
  }
  const message = `${code(written)} is read as a file of the repo; it needs ${code(scheme)} in front`;
  return verdict.wrong(span, message, { fault, fix: safe(replace(span, scheme + written)) });
}

/** Raw HTML must give a page's address on the site, which only a known builder settles. */
function isAddressKnown(origin: Origin, { isHtml }: Reference, file: string): boolean {
  const { site } = origin;
  return !isHtml || !site || !isMarkdown(file) || site.builder === "doc-builder" || mkdocsUrls(origin) !== undefined;
}

/** The link to a file, in the manner of the one that it replaces. */
function targetFor(origin: Origin, { written, path, isHtml }: Reference, file: string): string {
  const { path: page, site } = origin;
  const ending = /[?#].*/.exec(written)?.[0] ?? "";
  const urls = site && isInside(file, site.root) && !path.startsWith("/") ? mkdocsUrls(origin) : undefined;
  if (urls && isHtml) {
    const address = urls.addressOf(file);
    return (
      escapeTarget(posix.relative(`/${urls.base}`, `/${address}`) || ".") + (address.endsWith("/") ? "/" : "") + ending
    );
  }
  // MkDocs rewrites only a link that has its extension.
  const isBare =
    site?.config !== undefined && site.builder !== "mkdocs" && isMarkdown(file) && !nameOf(path).includes(".");
  const address = `/${isBare && file.startsWith(site.root) ? withoutExtension(file) : file}`;
  const relative = path.startsWith("/") ? address : posix.relative(`/${folderOf(page)}`, address) || ".";
  const lead = path.startsWith("./") && !relative.startsWith(".") ? "./" : "";
  const trail = path.endsWith("/") && !isMarkdown(relative) ? "/" : "";
  return lead + escapeTarget(relative) + trail + ending;
}
