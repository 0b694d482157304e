import {
  code,
  folderOf,
  foldersAbove,
  joinPath,
  nameOf,
  type Page,
  partAt,
  type Repo,
  type Span,
  standIn,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isPartial, mayContain } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import type { Site } from "../site/site.ts";
import { leavesRepo, type Origin } from "./destination.ts";

/** A file that the builder is to take into the page. */
interface Include {
  readonly written: string;
  readonly span: Span;
  /** The folders that the builder tries. */
  readonly bases: readonly string[];
  /** The marked part of the file that is wanted. */
  readonly section?: string | undefined;
}

const PATH = String.raw`([\w./-]{1,300})`;
/** PyMdown's snippets, which also work in a code block: `--8<-- "a.py"`, `"a.py:name"` or `"a.py:1:5"`. */
const SNIPPET = new RegExp(String.raw`^[ \t>]*-+8<-+[ \t]+["']${PATH}(?::([A-Za-z][\w-]*)|:[\d:,-]*)?["'][ \t]*$`, "d");
/** markdown-include and mdx_include: `{!a.md!}`, `{!> a.py [ln:1-5]!}`. */
const BRACED = new RegExp(
  String.raw`^[ \t]*\{![>+-]? ?${PATH}(?: ?\[ln:[\d,.-]{1,80}\])? ?!(?:lines=[\d -]{1,80})?\}`,
  "d",
);
const PLUGIN = new RegExp(String.raw`^[ \t]*\{%-?[ \t]*include-markdown[ \t]+["']${PATH}["']`, "d");
/** A MyST fence, or the same directive in embedded reStructuredText. */
const DIRECTIVE = new RegExp(
  String.raw`^[ \t]*(?:[\x60:]{3,9}\{|\.\. )(?:literalinclude|include|figure|image)(?:\}|::)[ \t]+${PATH}[ \t]*$`,
  "d",
);
const SECTION_START = /\[[ \t]*start[ \t]*:[ \t]*([\w-]+)[ \t]*\]/g;

/** Checks that the files which a page of an MkDocs or Sphinx site takes in are there. */
export function judgeIncludes(page: Page, origin: Origin): Verdict[] {
  const { site } = origin;
  if (site?.builder !== "mkdocs" && site?.builder !== "sphinx") return [];
  if (site.builder === "sphinx" && isPartial(page.path)) return [];
  const includes = page.lines.flatMap((text, index) =>
    /8<|\{[!%]|include|figure|image/.test(text) ? (includeIn(text, index + 1, origin, site) ?? []) : [],
  );
  if (includes.length === 0) return [];
  // Sphinx shows what is in a code block, unless the block is a directive that holds more of them.
  const isShown = (at: Span) => {
    const part = site.builder === "sphinx" ? partAt(page, at) : undefined;
    return part?.kind === "block" && part.line < at.line && at.line < part.endLine && part.info !== "{eval-rst}";
  };
  const isComment = new Uint8Array(page.lines.length + 1);
  for (const { line, endLine } of page.comments) isComment.fill(1, line, endLine + 1);
  return includes.flatMap((include) => {
    const judged = judgeInclude(include, origin);
    return judged.kind === "wrong" && (isShown(include.span) || isComment[include.span.line]) ? [] : judged;
  });
}

function includeIn(text: string, line: number, { repo, path: page }: Origin, site: Site): Include | undefined {
  const config = site.config ?? "";
  const read = (pattern: RegExp, basesOf: (written: string) => readonly string[] | undefined) => {
    const { 1: written = "", 2: section, indices } = pattern.exec(text) ?? ({} as Partial<RegExpExecArray>);
    const bases = written ? basesOf(written) : undefined;
    const span = { line, column: (indices?.[1]?.[0] ?? 0) + 1, length: written.length };
    return bases && { written, span, bases, section };
  };
  if (site.builder === "sphinx")
    return read(DIRECTIVE, (written) => [written.startsWith("/") ? site.root : folderOf(page)]);
  const ifUsed = (name: string | RegExp, bases: readonly string[] | undefined) =>
    mayContain(repo, config, name) ? bases : undefined;
  const { includeBases } = readMkdocs(repo, config);
  return (
    read(SNIPPET, () => ifUsed("snippets", includeBases)) ??
    read(BRACED, () => ifUsed(/(?:markdown|mdx)_include/, includeBases && [...includeBases, ...foldersAbove(page)])) ??
    read(PLUGIN, () => ifUsed("include-markdown", [folderOf(page), site.root]))
  );
}

function judgeInclude({ written, span, bases, section }: Include, { repo }: Origin): Verdict {
  const paths = bases.map((base) => joinPath(base, `./${written}`));
  const file = paths.find((path) => repo.isFile(path) || repo.isFolder(path));
  if (file === undefined) {
    const isUnknown = paths.some((path) => !leavesRepo(path) && repo.kind(path) === "unknown");
    if (isUnknown || standIn(written, "path") || !nameOf(written).includes(".")) {
      return verdict.unknown(span, `${code(written)}: a build may make it, or it stands for the reader's file`);
    }
    const [moved, other] = repo.named(nameOf(written));
    const hint = moved && !other ? `; there is one at ${code(moved)}` : "";
    return verdict.wrong(span, `there is no ${code(paths[0] ?? written)} to take in${hint}`, {
      fault: "no file to take in",
    });
  }
  if (section && sectionsIn(repo, file)?.has(section.toLowerCase()) === false) {
    return verdict.wrong(span, `${code(file)} has no section ${code(section)}`, { fault: `no section ${section}` });
  }
  return verdict.checked(span, `${code(file)} is there`);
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
