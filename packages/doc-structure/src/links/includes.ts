import {
  absent,
  type Claim,
  claim,
  code,
  found,
  joinPath,
  leavesRepo,
  nameOf,
  type Page,
  type Repo,
  standIn,
  unknown,
} from "@internal/rule-kit";
import type { IncludedFile } from "../sites/site.ts";
import type { Origin } from "./destination.ts";

const SECTION_START = /\[[ \t]*start[ \t]*:[ \t]*([\w-]+)[ \t]*\]/g;

/** Each line that takes in a file says that the file is there, with the section that it names. */
export function includeClaims(page: Page, origin: Origin): Claim[] {
  const includes = origin.site.includes?.(page) ?? [];
  if (includes.length === 0) return [];
  const isComment = new Uint8Array(page.lines.length + 1);
  for (const { line, endLine } of page.comments) isComment.fill(1, line, endLine + 1);
  return includes.filter(({ at }) => !isComment[at.line]).map((include) => includeClaim(origin, include));
}

function includeClaim({ repo, site, path: page }: Origin, { path, at, bases, section }: IncludedFile): Claim {
  const about = { kind: "included file", basis: "form", at, asides: [] } as const;
  const paths = bases.map((base) => joinPath(base, `./${path}`));
  const file = paths.find((tried) => repo.isFile(tried) || repo.isFolder(tried));
  if (file !== undefined) {
    const place = { path: file };
    return claim({
      ...about,
      answer:
        section && sectionsIn(repo, file)?.has(section.toLowerCase()) === false ? absent({ place }) : found({ place }),
      describe: () => ({
        fault: `no section ${section}`,
        message: `${code(file)} has no section ${code(section ?? "")}`,
      }),
    });
  }
  const isOpen = paths.some((tried) => !leavesRepo(tried) && repo.kind(tried) === "unknown");
  return claim({
    ...about,
    answer: isOpen ? unknown("a build may make it") : absent({ place: { path: page } }),
    rival: () => (nameOf(path).includes(".") ? standIn(path, "path") : "it does not look like a file's name"),
    describe() {
      const [moved, other] = repo.named(nameOf(path));
      // The folders come from the config.
      const missing = (repo.isTracked(site.config) && paths[0]) || path;
      const hint = moved && !other ? `; there is one at ${code(moved)}` : "";
      return { fault: "no file to take in", message: `there is no ${code(missing)} to take in`, hint };
    },
  });
}

/** The names of a file's marked parts, in lower case. A file that cannot be read may have any. */
function sectionsIn(repo: Repo, file: string): ReadonlySet<string> | undefined {
  return repo.remember(`sections of ${file}`, () => {
    const text = repo.read(file);
    if (text.kind === "unknown") return undefined;
    const starts = (text.kind === "found" ? text.value : "").toLowerCase().matchAll(SECTION_START);
    return new Set(Array.from(starts, ([, name = ""]) => name));
  });
}
