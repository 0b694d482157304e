import {
  code,
  escapeRegExp,
  folderOf,
  foldersAbove,
  joinPath,
  nameOf,
  type Page,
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
  const isShown = (line: number) =>
    site.builder === "sphinx" &&
    page.blocks.some((block) => block.line < line && line < block.endLine && block.info !== "{eval-rst}");
  const isComment = (line: number) => page.comments.some((part) => part.line <= line && line <= part.endLine);
  return includes.flatMap((include) => {
    const judged = judgeInclude(include, origin);
    return judged.kind === "wrong" && (isShown(include.span.line) || isComment(include.span.line)) ? [] : judged;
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
  if (
    section &&
    !mayContain(repo, file, new RegExp(String.raw`\[[ \t]*start[ \t]*:[ \t]*${escapeRegExp(section)}[ \t]*\]`, "i"))
  ) {
    return verdict.wrong(span, `${code(file)} has no section ${code(section)}`, { fault: `no section ${section}` });
  }
  return verdict.checked(span, `${code(file)} is there`);
}
