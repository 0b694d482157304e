import { posix } from "node:path";
import { code, folderOf, foldersAbove, joinPath, nameOf, nearest, type Repo } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, withoutExtension } from "../pages/files.ts";
import { languageFolder, originalsOf } from "../pages/translations.ts";
import { leavesRepo, type Origin, pagesAt, withoutClimb } from "./destination.ts";
import { escapeTarget, type Reference } from "./references.ts";
import type { Verdict } from "./verdict.ts";

const HOST_NAME = /^(?:www\.[\w.-]+|[\w.-]+\.(?:com|org|net|io|co|ai|dev|edu))(?:\/|$)/i;
const MAIL_ADDRESS = /^[\w.+-]+@[\w-]+\.[a-z.]+$/i;

/** Says why a link's file is not there, and finds the one that was meant. */
export function deadPath(origin: Origin, reference: Reference, path: string): Verdict {
  const { repo } = origin;
  const { written } = reference;
  const scheme = MAIL_ADDRESS.test(written) && !isMarkdown(written) ? "mailto:" : HOST_NAME.test(written) && "https://";
  if (scheme) {
    const message = `${code(written)} is read as a file of the repo; it needs ${code(scheme)} in front`;
    return { kind: "dead", message, meant: scheme + written };
  }

  const fault = leavesRepo(path) ? `${code(reference.path)} climbs out of the repo` : `there is no ${code(path)}`;
  const cased = inRealCase(origin, path);
  const original = cased === undefined ? untranslated(repo, path) : undefined;
  if (original) return { kind: "dead", message: `${fault}; ${code(original)} is not translated` };
  const sure = cased ?? existing(origin, withSlashes(origin, reference)) ?? elsewhere(origin, reference.path, path);
  const likely = sure ?? namesake(origin, path) ?? misspelt(origin, path);
  if (likely === undefined) return { kind: "dead", message: fault };
  const target = targetFor(origin, reference, likely);
  const hint = cased !== undefined && cased.toLowerCase() === path.toLowerCase() ? " (letter case counts)" : "";
  const meant = sure === undefined ? undefined : target;
  // The missing path is given from the root and the target from the page, so the two can read the same.
  const said = target === path && !leavesRepo(path) ? `${code(reference.path)} leads nowhere` : fault;
  return { kind: "dead", message: `${said}${hint}; did you mean ${code(target)}?`, meant };
}

/** The file or folder at a path, or the page that it names without its extension. */
function existing({ repo }: Origin, path: string): string | undefined {
  return [path, ...pagesAt(path)].find((at) => at !== "" && ["file", "folder"].includes(repo.kind(at)));
}

const withSlashes = ({ path }: Origin, { written }: Reference) =>
  joinPath(folderOf(path), written.replace(/[?#].*/, "").replaceAll("\\", "/"));

function inRealCase({ repo }: Origin, path: string): string | undefined {
  for (const spelling of [path, ...pagesAt(path)]) {
    let real: string | undefined = "";
    for (const name of spelling.split("/")) {
      const names: string[] = [...repo.list(real).keys()].filter((at) => at.toLowerCase() === name.toLowerCase());
      const match: string | undefined = names.includes(name) ? name : names.length === 1 ? names[0] : undefined;
      real = match && joinPath(real, match);
      if (real === undefined) break;
    }
    if (real !== undefined) return real;
  }
  return undefined;
}

/** The same path from another folder: the link has the wrong number of `../`, or one of the two pages has moved. */
function elsewhere(origin: Origin, written: string, path: string): string | undefined {
  const tail = joinPath(withoutClimb(written));
  // Nearly every folder has one of these, so finding one proves nothing.
  if (!tail.includes("/") && isIndexPage(`${tail}.`)) return undefined;
  const above = foldersAbove(origin.path).flatMap((folder) => existing(origin, joinPath(folder, tail)) ?? []);
  const others = above.filter((at) => at !== origin.path);
  if (others.length > 0) return others.length === 1 ? others[0] : undefined;
  const moved = namesakes(origin, path).filter((at) => isMarkdown(at) || at.endsWith(`/${tail}`));
  const [only] = moved;
  const isSameFile =
    only !== undefined &&
    (tail.includes("/")
      ? `/${withoutExtension(only)}`.endsWith(`/${withoutExtension(tail)}`)
      : isMarkdown(only) && origin.site !== undefined);
  return moved.length === 1 && isSameFile ? only : undefined;
}

/** Files of the same name. A page of a site is looked for in that site alone, not in its translations. */
function namesakes({ repo, site, path: page }: Origin, path: string): string[] {
  const name = nameOf(path);
  const within = site?.root && (isMarkdown(name) || !name.includes(".")) ? `${site.root}/` : "";
  const found = [name, ...(site ? [`${name}.md`] : [])].flatMap((at) => repo.named(at));
  return found.filter((at) => at.startsWith(within) && at !== page && at !== "");
}

function namesake(origin: Origin, path: string): string | undefined {
  const found = isIndexPage(`${path}.`) ? [] : namesakes(origin, path);
  return found.length === 1 ? found[0] : undefined;
}

/** Mends the first name along the path that its folder lacks. */
function misspelt(origin: Origin, path: string): string | undefined {
  const { repo } = origin;
  const folder = foldersAbove(path).find((at) => repo.kind(at) === "folder") ?? "";
  const [name = "", ...rest] = path.slice(folder ? folder.length + 1 : 0).split("/");
  // Stems are compared, so that a long shared extension does not make two short names alike.
  const stems = new Map([...repo.list(folder).keys()].map((entry) => [withoutExtension(entry), entry]));
  const stem = withoutExtension(name);
  const near = stems.has(stem) ? stem : nearest(stem, stems.keys());
  const meant = near ? stems.get(near) : undefined;
  const found = meant === undefined ? undefined : existing(origin, joinPath(folder, meant, ...rest));
  return found === origin.path ? undefined : found;
}

function untranslated(repo: Repo, path: string): string | undefined {
  const folder = languageFolder(repo, path);
  const originals = folder === undefined ? [] : originalsOf(path, folder).flatMap((at) => [at, ...pagesAt(at)]);
  return originals.find((at) => repo.kind(at) === "file");
}

/** The link to a file, in the manner of the one that it replaces. */
function targetFor({ path: page, site }: Origin, { written, path }: Reference, file: string): string {
  const isBare = site?.config !== undefined && isMarkdown(file) && !nameOf(path).includes(".");
  const address = `/${isBare && file.startsWith(site.root) ? withoutExtension(file) : file}`;
  const relative = path.startsWith("/") ? address : posix.relative(`/${folderOf(page)}`, address) || ".";
  const lead = path.startsWith("./") && !relative.startsWith(".") ? "./" : "";
  const trail = path.endsWith("/") && !isMarkdown(relative) ? "/" : "";
  return lead + escapeTarget(relative) + trail + (/[?#].*/.exec(written)?.[0] ?? "");
}
