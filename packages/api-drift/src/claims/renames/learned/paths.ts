import { posix } from "node:path";
import {
  folderOf,
  foldersAbove,
  identityOf,
  joinPath,
  nameOf,
  normalSlug,
  partAt,
  type Span,
} from "@internal/rule-kit";
import { hasExtension, isReadersScript, stemOf } from "../../../evidence/file-names.ts";
import { pathsEndingIn } from "../../../evidence/moved-paths.ts";
import { GUESSED, MOVE_UNPROVEN, type PageInChange, type StaleMention } from "./mention.ts";
import { codeAround } from "./occurrence.ts";

const PATH = /(?<![\w./@~$}>-])[\w./-]{0,400}[\w/]/g;
const ON_GITHUB =
  /^\/\/[\w.]*(?:github(?:usercontent)?\.com|google\.com\/github)\/([\w.-]+\/[\w.-]+)\/(?:(?:blob|tree|raw|refs\/heads)\/)?(?:main|master|HEAD)\//;
const BEFORE_TARGET = /(?:\]\(<?|(?:href|src|to)=["']|^ {0,3}\[[^\]]*\]: +)$/;
/** Sites link to a page without its extension. */
const ENDINGS = ["", ".md", ".mdx"];

interface Move {
  readonly now: string;
  readonly to: string;
  readonly caveat: string | undefined;
}

/** The paths, links and file names of a page that lead to where something was. */
export function stalePaths(context: PageInChange): StaleMention[] {
  const { page, learned } = context;
  if (learned.moves.size === 0) return [];
  const names = new Set([...learned.moves.keys()].flatMap((path) => [nameOf(path), stemOf(nameOf(path))]));
  const oldPath = [...learned.moves].find(([, to]) => to === page.path)?.[0] ?? page.path;
  return page.lines.flatMap((text, index) =>
    [...text.matchAll(PATH)].flatMap(({ 0: whole, index: start }): StaleMention | never[] => {
      const isLink = BEFORE_TARGET.test(text.slice(Math.max(0, start - 200), start));
      if (!names.has(nameOf(whole.replace(/\/$/, ""))) && !(isLink && oldPath !== page.path)) return [];
      const [prefix = "", slug] = ON_GITHUB.exec(whole) ?? [];
      if (whole.startsWith("//") && !identityOf(context.after.tree).slugs.includes(normalSlug(slug ?? ""))) return [];
      const old = whole.slice(prefix.length).replace(/\/$/, "");
      const at = { line: index + 1, column: start + prefix.length + 1, length: old.length };
      if (!prefix && !isLink && !isWrittenAsPath(whole, at, context)) return [];
      const bases = prefix ? [""] : isLink ? [folderOf(oldPath)] : ["", ...foldersAbove(oldPath)];
      const endings = isLink ? ENDINGS : [""];
      const move = old.startsWith("/") && !isLink ? undefined : moveOf(old, bases, endings, folderOf(oldPath), context);
      if (!move || move.now === old) return [];
      const what = nameOf(move.now) === nameOf(old) ? `\`${old}\` has moved to` : undefined;
      return {
        at,
        old,
        now: [move.now],
        place: { path: move.to },
        form: isLink || prefix ? "link" : "path",
        what,
        caveat: move.caveat,
      };
    }),
  );
}

/** A lone word is a folder only in code, and only if it is no word of the language. */
function isWrittenAsPath(written: string, at: Span, { page }: PageInChange): boolean {
  if (hasExtension(nameOf(written)) || /\w\/\w/.test(written)) return true;
  const part = partAt(page, at);
  const isInCode = part?.kind === "block" ? !part.language.startsWith("py") : codeAround(part, at) !== undefined;
  return (
    isInCode &&
    (written.endsWith("/") ||
      (/\w[_-]\w/.test(written) && /\bcd $|`$/.test(page.lines[at.line - 1]?.slice(0, at.column - 1) ?? "")))
  );
}

function moveOf(
  written: string,
  bases: readonly string[],
  endings: readonly string[],
  oldFolder: string,
  context: PageInChange,
): Move | undefined {
  const { page, learned, after } = context;
  const isRooted = written.startsWith("/");
  for (const base of isRooted ? [""] : bases) {
    const baseNow =
      base === oldFolder && !isRooted && bases.length === 1 ? page.folder : (learned.moves.get(base) ?? base);
    const pathFrom = (folder: string, ending: string) => joinPath(folder, written.replace(/^\//, "") + ending);
    const isThere = (kind: string) => kind === "file" || kind === "folder";
    if (endings.some((ending) => isThere(after.tree.kind(pathFrom(baseNow, ending))))) return undefined;
    const ending = endings.find((one) => isThere(learned.before.kind(pathFrom(base, one))));
    if (ending === undefined) continue;
    const from = pathFrom(base, ending);
    const to = learned.moves.get(from) ?? (isThere(after.tree.kind(from)) ? from : undefined);
    if (!to) return undefined;
    const relative = posix.relative(`/${baseNow}`, `/${ending ? to.replace(/\.mdx?$/, "") : to}`) || ".";
    const lead = isRooted ? "/" : written.startsWith("./") && !relative.startsWith(".") ? "./" : "";
    return { now: lead + relative, to, caveat: to === from || learned.isMoveProven(from) ? undefined : MOVE_UNPROVEN };
  }
  return moveOfTail(written, endings, context);
}

/** A path from a folder that the page does not name, such as a file's bare name or an address on the site. */
function moveOfTail(written: string, endings: readonly string[], { learned, after }: PageInChange): Move | undefined {
  const [lead = ""] = /^(?:\.{0,2}\/)*/.exec(written) ?? [];
  const tail = written.slice(lead.length);
  if (isReadersScript(tail)) return undefined;
  const moves = endings.flatMap((ending) => {
    if (pathsEndingIn(after.tree, tail + ending).length > 0) return [undefined];
    return pathsEndingIn(learned.before, tail + ending).map((from) => {
      const [root, to] = [from.slice(0, from.length - tail.length - ending.length), learned.moves.get(from)];
      const rest = to?.startsWith(root) ? to.slice(root.length) : tail.includes("/") ? undefined : nameOf(to ?? "");
      if (!to || !rest) return undefined;
      // The reader may have a `train.py` too.
      const caveat = !learned.isMoveProven(from) ? MOVE_UNPROVEN : /\w[/_-]\w/.test(tail) ? undefined : GUESSED;
      return { now: lead + (ending ? rest.replace(/\.mdx?$/, "") : rest), to, caveat };
    });
  });
  return moves.every((move) => move?.now === moves[0]?.now) ? moves[0] : undefined;
}
