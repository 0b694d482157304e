import { bindingsOf, sourceFile, type syntax } from "@internal/python-model";
import {
  type Absent,
  type Answer,
  absent,
  type Closed,
  code,
  type Description,
  didYouMean,
  folderOf,
  found,
  foundValue,
  joinPath,
  nameOf,
  type Page,
  type Repo,
  UNTRACKED,
  type Unknown,
  unknown,
} from "@internal/rule-kit";
import { moveOf } from "./moved-paths.ts";
import { lookUp } from "./paths.ts";

export type Part =
  | { readonly kind: "file" }
  | { readonly kind: "lines"; readonly first: number; readonly last: number }
  | { readonly kind: "region" | "definition"; readonly name: string };

/** A file, or a part of one, as a page names it. */
export interface Excerpt {
  readonly path: string;
  readonly part: Part;
  /** Whether the path is tried from the repo root before the page's folder. */
  readonly rootFirst: boolean;
}

/** The lines that a block claims to show, each with its number in the file. */
export interface Original {
  readonly path: string;
  readonly lines: readonly NumberedLine[];
}

export interface NumberedLine {
  readonly text: string;
  readonly line: number;
}

/** Why a page cannot have what it names. */
type Missing = Absent<Closed & Description>;

const missing = (path: string, fault: string, message: string, hint = ""): Missing =>
  absent({ place: { path }, fault, message, hint });

const REGION_MARK =
  /^\W{1,80}?(?:(?:region:? |8<-- \[start:|START |ANCHOR: ?)([\w.-]+)|(endregion|8<-- \[end:|END [\w.-]+\]|ANCHOR_END):? ?([\w.-]*))\W{0,8}$/;

export function originalOf(excerpt: Excerpt, page: Page, repo: Repo): Answer<Original, Missing> {
  const path = locate(excerpt, page, repo);
  if (typeof path !== "string") return path;
  const read = repo.readTracked(path);
  if (read === UNTRACKED)
    return missing(path, "not readable", `${code(path)} is never quoted or copied: ${UNTRACKED.why}`);
  if (read.kind === "unknown") return { ...read, why: `${code(path)} cannot be read as text, as ${read.why}` };
  const text = foundValue(read);
  if (text === undefined || text.includes("\0")) return unknown(`${code(path)} cannot be read as text`);
  const all = text
    .replace(/\n$/, "")
    .split("\n")
    .map((text, index) => ({ text, line: index + 1 }));
  const lines = select(excerpt, all, path, repo);
  if ("kind" in lines) return lines;
  return found({ path, lines: trimmed(excerpt.part.kind === "file" ? lines : dedented(lines)) });
}

function candidatesFor({ path, rootFirst }: Excerpt, page: Page): string[] {
  const folders = path.startsWith("/") ? [""] : rootFirst ? ["", page.folder] : [page.folder, ""];
  return folders.map((folder) => joinPath(folder, path.replace(/^\/+/, "")));
}

export const fileNamedBy = (excerpt: Excerpt, page: Page, repo: Repo): string | undefined =>
  candidatesFor(excerpt, page).find((at) => repo.isFile(at));

function locate(excerpt: Excerpt, page: Page, repo: Repo): string | Missing {
  const written = excerpt.path;
  if (written === "") return missing(written, "no file named", "The marker names no file");
  const path = fileNamedBy(excerpt, page, repo);
  if (path) return path;
  // The answer is the same whether or not a private file exists, so a checkout without it lints alike.
  const candidates = candidatesFor(excerpt, page);
  if (candidates.some((at) => repo.isIgnored(at)))
    return missing(
      written,
      "not readable",
      `${code(written)} is git-ignored or private, so it is never read or copied`,
    );
  if (repo.kind(candidates[0] ?? "") === "unknown")
    return missing(written, "not readable", `${code(written)} is outside what may be read`);
  const gap = lookUp(repo, candidates.slice(0, 1).map(folderOf), nameOf(written));
  const move = gap.kind === "absent" ? moveOf(repo, gap) : undefined;
  const [only, another] = repo.named(nameOf(written)).filter((at) => repo.isFile(at));
  const hint = only && !another && move?.sameness !== "foreign" ? `; did you mean ${code(only)}?` : "";
  return missing(written, "no file", `There is no file ${code(written)}`, hint);
}

function select({ part }: Excerpt, all: NumberedLine[], path: string, repo: Repo): NumberedLine[] | Missing | Unknown {
  if (part.kind === "file") return all;
  if (part.kind === "lines") {
    if (part.first >= 1 && part.first <= part.last && part.last <= all.length)
      return all.slice(part.first - 1, part.last);
    return missing(path, "no lines", `${code(path)} has no lines ${part.first} to ${part.last}; it has ${all.length}`);
  }
  return part.kind === "region" ? region(part.name, all, path) : definition(part.name, all, path, repo);
}

/** The lines between a region's marks, without the marks of regions inside it. */
function region(name: string, all: NumberedLine[], path: string): NumberedLine[] | Missing {
  const marks = all.map(({ text }) => REGION_MARK.exec(text));
  const start = marks.findIndex((mark) => mark?.[1] === name);
  if (start < 0) {
    const regions = marks.flatMap((at) => at?.[1] ?? []);
    return missing(path, "no region", `${code(path)} has no region ${code(name)}`, didYouMean(name, regions));
  }
  let depth = 0;
  const end = marks.findIndex((mark, index) => {
    if (!mark || index < start) return false;
    depth += mark[1] ? 1 : -1;
    return depth === 0 || mark[3] === name;
  });
  if (end < 0)
    return { ...missing(path, "open region", `The region ${code(name)} never ends`), place: { path, line: start + 1 } };
  return all.slice(start + 1, end).filter(({ line }) => !marks[line - 1]);
}

function definition(dotted: string, all: NumberedLine[], path: string, repo: Repo): NumberedLine[] | Missing | Unknown {
  const source = sourceFile(repo, path);
  if (source.kind !== "found") return unknown(`${code(dotted)} cannot be looked up: ${source.why}`);
  let body = source.value.body;
  let node: syntax.Statement | undefined;
  for (const name of dotted.split(/\.|::/)) {
    const { names, statements } = bindingsOf(body);
    const binding = names.get(name)?.findLast(({ kind }) => kind === "def" || kind === "class" || kind === "assign");
    node = binding && "node" in binding ? binding.node : statements.find(({ start }) => start === binding?.start);
    if (!node)
      return missing(
        path,
        "no definition",
        `${code(path)} does not define ${code(dotted)}`,
        didYouMean(name, names.keys()),
      );
    body = "body" in node ? node.body : [];
  }
  if (!node) return all;
  const { text, placeOf } = source.value;
  const start = ("decorators" in node && node.decorators[0]?.start) || node.start;
  return all.slice(placeOf(start).line - 1, placeOf(text.slice(0, node.end).trimEnd().length).line);
}

export function dedented<T extends NumberedLine>(lines: readonly T[]): T[] {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((a, b) => Math.min(a, b), indents[0] ?? 0);
  return lines.map((at) => ({ ...at, text: at.text.slice(least) }));
}

/** Without blank lines at either end. */
export function trimmed<T extends NumberedLine>(lines: readonly T[]): T[] {
  const filled = lines.map(({ text }) => text.trim() !== "");
  return lines.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
}
