import { posix } from "node:path";
import {
  type AsideKind,
  type Claim,
  claim,
  code,
  type Description,
  joinPath,
  NOT_HERE,
  NOT_TODAY,
  nameOf,
  once,
  type Repo,
  replace,
  safeIf,
  unknown,
  unsafe,
} from "@internal/rule-kit";
import { mayHaveRemovedPath } from "../../evidence/changes/removed.ts";
import { isSource, isTemplate } from "../../evidence/file-names.ts";
import { isRecased, type Move, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import {
  cited,
  describeGap,
  type Gap,
  inOwnCase,
  type Lookup,
  lookUp,
  otherTemplate,
  respellingHint,
} from "../../evidence/paths.ts";
import { isRepoName } from "../../evidence/working-directory.ts";
import { isVerbatim, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "./context.ts";
import { isStated, type Mention, NOT_RUN_HERE } from "./mention.ts";
import { rivalOf } from "./rivals.ts";
import { isInCommonFolder, type Missing, TIES } from "./ties.ts";

const SAFE_TO_WRITE = /^[\p{L}\p{N}_./@+-]+$/u;
const MOST_NAMES = 24;

/** That a path is in the repo. One that is missing is claimed only if something ties it to the repo. */
export function pathClaim(mention: Mention, context: PathContext): Claim | undefined {
  const { word, role } = mention;
  const { page, repo } = context;
  const path = joinPath(word.value);
  if (role === "output" || path === "" || path.split("/").length > MOST_NAMES) return undefined;
  const isSureName = role === "input" || isSource(nameOf(path)) || isTemplate(nameOf(path));
  if (!isSureName && !word.value.includes("/")) return undefined;

  const lookup = lookUpMention(mention, path, repo);
  const missing = lookup.kind === "absent" ? missingFrom(mention, lookup, page.folder, repo) : undefined;
  const tie = missing && TIES.find(({ holds }) => holds(missing, context));
  const mayHaveHeld = () => mayHaveRemovedPath(repo, path);
  // Model ids, MIME types and method names have slashes too.
  if (lookup.kind !== "found" && !tie && !isSureName && !mayHaveHeld()) return undefined;
  return claim({
    kind: tie?.kind ?? "path that the change has removed",
    basis: tie?.basis ?? "named",
    at: word.span,
    answer: cited(lookup),
    untied: tie ? undefined : "nothing on the page ties it to this repo",
    mayHaveHeld,
    rival: () => missing && rivalOf(missing, context),
    asides: missing && asidesOf(missing),
    describe: (gap) => describeMissing(word, gap, missing?.move(), repo),
  });
}

function lookUpMention({ word, directory }: Mention, path: string, repo: Repo): Lookup {
  if (directory.kind !== "repo") return unknown("the reader is not in a known folder of this repo");
  // Of the folders that a reader may be in, `..` rules out the root.
  const inside = directory.paths.filter((base) => !joinPath(base, path).startsWith(".."));
  const bases = inside.length > 0 ? inside : directory.paths;
  const spellings = word.isWindows ? bases.map((base) => inOwnCase(repo, base, path)) : [path];
  const lookups = spellings.map((spelling) => lookUp(repo, bases, spelling));
  const lookup = lookups.find(({ kind }) => kind !== "absent") ?? lookups[0] ?? lookUp(repo, bases, path);
  const [head = "", ...tail] = path.split("/");
  if (lookup.kind === "found" || !isRepoName(head, repo)) return lookup;

  // The path starts with the clone's folder. After a `cd`, that takes a second clone.
  const fromClone = lookUp(repo, [""], tail.join("/"));
  if (isStated(directory)) return fromClone.kind === "found" && repo.isFolder(head) ? fromClone : lookup;
  if (fromClone.kind !== "absent") return fromClone;
  return lookup.kind === "absent" && fromClone.depth > lookup.depth ? { ...fromClone, clone: head } : lookup;
}

function missingFrom(mention: Mention, gap: Gap, pageFolder: string, repo: Repo): Missing {
  return { ...mention, gap, move: once(() => moveOf(repo, gap, mention.role === "input" ? pageFolder : "")) };
}

/** A command that reaches deep into this repo's own folders is about them, whatever place the text around it names. */
function asidesOf({ role, gap }: Missing): readonly AsideKind[] {
  if (role === "prose") return NOT_HERE;
  return gap.depth > 1 && !isInCommonFolder(gap) ? NOT_TODAY : NOT_RUN_HERE;
}

/** The finding for a word that names a path which is not there. */
export function describeMissing(word: Word, gap: Gap, move: Move | undefined, repo: Repo): Description {
  const message = `${code(word.value)} does not exist`;
  const fault = `no path in ${gap.base || "."}/`;
  const editTo = (text: string) =>
    isVerbatim(word) && SAFE_TO_WRITE.test(text) ? replace(word.span, text) : undefined;
  const template = otherTemplate(repo, gap);
  if (template) {
    const meant = word.value.slice(0, word.value.lastIndexOf("/") + 1) + template;
    return { message: `${message}: the template is ${code(meant)}`, fault, fix: unsafe(editTo(meant)) };
  }
  if (move?.sameness !== "same")
    return {
      message: `${message}: ${describeGap(repo, gap)}`,
      hint: namesakeHint(move) || respellingHint(repo, gap),
      fault,
    };
  const relative = joinPath(gap.clone ?? "", posix.relative(`/${gap.base}`, `/${move.to}`));
  const dot = word.value.startsWith("./") && !relative.startsWith("..") ? "./" : "";
  const edit = relative ? editTo(`${dot}${relative}${word.value.endsWith("/") ? "/" : ""}`) : undefined;
  const hint = joinPath(word.value) === move.to ? "; it is written from the repo root" : `; it is at ${code(move.to)}`;
  const where = gap.base ? ` in ${code(`${gap.base}/`)}` : "";
  return { message: message + where, hint, fault, fix: safeIf(isRecased(gap, move), edit) };
}
