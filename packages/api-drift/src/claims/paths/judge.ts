import { posix } from "node:path";
import {
  type AsideKind,
  asideAt,
  code,
  doubtAt,
  joinPath,
  NO_TIE,
  NOT_HERE,
  NOT_TODAY,
  type Repo,
  replace,
  safeIf,
  type Tie,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isProduct, isSource, isStandIn } from "../../evidence/file-names.ts";
import { foldName, identityOf } from "../../evidence/identity.ts";
import { isRecased, type Move, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import { describeGap, type Gap, hasTemplate, inOwnCase, type Lookup, lookUp } from "../../evidence/paths.ts";
import { isVerbatim, type Word } from "../../languages/shell/index.ts";
import { basesOf, isStated, type PathClaim, type PathContext } from "./claim.ts";
import { rivalOf } from "./rivals.ts";
import { hasOwnPrefix, isWorthSearching, mayBePath, resolverFor, tieOf } from "./ties.ts";

type PathVerdict = Verdict & { readonly tie?: Tie };

const SAFE_TO_WRITE = /^[\p{L}\p{N}_./@+-]+$/u;
const MOST_NAMES = 24;

/** What sets a command aside. "For example:" and "This creates the data:" still introduce one that should work. */
const NOT_RUN_HERE: readonly AsideKind[] = [...NOT_TODAY, "elsewhere", "readers"];

export const notChecked = ({ span, value }: Word, why: string): Verdict =>
  verdict.unknown(span, `${code(value)} is not checked: ${why}`);

/** A finding about a command's word holds only if the page has the reader run that command here and now. */
export function unlessAside(judged: Verdict, word: Word, context: PathContext): Verdict {
  const aside = judged.kind === "wrong" ? asideAt(context, word.span, NOT_RUN_HERE) : undefined;
  return aside ? notChecked(word, aside.why) : judged;
}

/** Whether a path is in the repo, and if not, whether the page claims that it is. */
export function judgePath(claim: PathClaim, context: PathContext): PathVerdict | undefined {
  const { word, directory, role } = claim;
  const { page, repo } = context;
  const path = joinPath(word.value);
  if (role === "made" || path === "" || path.split("/").length > MOST_NAMES) return undefined;
  const bare = !word.value.includes("/");
  if (bare && role !== "needed" && !((role === "pointed" || role === "named") && isSource(path))) return undefined;
  const lookup = lookUpClaim(claim, path, context);
  if (lookup.kind === "unknown") return notChecked(word, lookup.why);
  if (lookup.kind === "found") {
    if (directory.kind !== "repo") return notChecked(word, "the reader is not in a known folder of this repo");
    return verdict.checked(word.span, `${code(word.value)} is ${code(lookup.value || ".")}`);
  }
  if (!mayBePath(claim, lookup)) return undefined;
  // A command that reaches deep into this repo's own folders is about them, whatever place the text around it names.
  const kinds = role === "named" ? NOT_HERE : hasOwnPrefix(lookup) ? NOT_TODAY : NOT_RUN_HERE;
  const aside = asideAt(context, word.span, kinds);
  if (aside && aside.kind !== "example") return notChecked(word, aside.why);
  const ownFolder = role === "needed" ? page.folder : "";
  const move = isWorthSearching(claim, lookup, context) ? moveOf(repo, lookup, ownFolder) : undefined;
  // An example that the repo provably has in another place is no invented one.
  if (aside && (move?.sameness !== "same" || lookup.depth === 0)) return notChecked(word, aside.why);
  const doubt = role === "named" ? doubtAt(context, word.span, resolverFor(claim, context)) : undefined;
  if (doubt) return notChecked(word, doubt);
  const tie = tieOf(claim, lookup, move, context);
  if (!tie) return notChecked(word, NO_TIE);
  const excuse = excuseFor(lookup, path, context, move) ?? rivalOf(claim, path, lookup, context);
  if (excuse) return notChecked(word, `${tie.why}, but ${excuse}`);
  return { ...absence(word, lookup, move, repo), tie };
}

/** A path's verdict, and for `explain` the tie that made a finding of it. */
export function withTie(judged: PathVerdict | undefined): Verdict[] {
  if (!judged) return [];
  const { tie, ...plain } = judged;
  return tie && plain.at !== "page"
    ? [plain, verdict.checked(plain.at, `The page means a path of this repo: ${tie.why}`)]
    : [plain];
}

/** The finding for a word that names a path which is not there. */
export function absence(word: Word, gap: Gap, move: Move | undefined, repo: Repo): Verdict {
  const message = `${code(word.value)} does not exist`;
  const fault = `no path in ${gap.base || "."}/`;
  if (move?.sameness !== "same")
    return verdict.wrong(word.span, `${message}: ${describeGap(repo, gap)}${namesakeHint(move)}`, { fault });
  const relative = joinPath(gap.clone ?? "", posix.relative(`/${gap.base}`, `/${move.to}`));
  const dot = word.value.startsWith("./") && !relative.startsWith("..") ? "./" : "";
  const text = `${dot}${relative}${word.value.endsWith("/") ? "/" : ""}`;
  const edit = isVerbatim(word) && SAFE_TO_WRITE.test(relative) ? replace(word.span, text) : undefined;
  const fix = safeIf(isRecased(gap, move), edit);
  return verdict.wrong(word.span, `${message}; it is at ${code(move.to)}`, { fault, fix });
}

/** Why a path may be absent from a checkout and the page still be right. */
export function excuseFor(gap: Gap, written: string, { repo, made }: PathContext, move?: Move): string | undefined {
  if (gap.missing.some(isStandIn)) return "it looks like a placeholder";
  if (gap.missing.some(isProduct)) return "it looks like an output";
  const isMade = made.covers(written, gap.missing.length, move?.strong || move?.sameness === "same");
  return isMade || hasTemplate(repo, gap) ? "the reader makes it" : undefined;
}

function lookUpClaim(claim: PathClaim, path: string, { page, repo }: PathContext): Lookup {
  const all = basesOf(claim, page);
  // Of the folders that a reader may be in, `..` rules out the root.
  const inside = all.filter((base) => !joinPath(base, path).startsWith(".."));
  const bases = inside.length > 0 ? inside : all;
  const spellings = claim.word.isWindows ? bases.map((base) => inOwnCase(repo, base, path)) : [path];
  const lookups = spellings.map((spelling) => lookUp(repo, bases, spelling));
  const lookup = lookups.find(({ kind }) => kind !== "absent") ?? lookups[0] ?? lookUp(repo, bases, path);
  const [head = "", ...tail] = path.split("/");
  if (lookup.kind === "found" || !identityOf(repo).names.has(foldName(head))) return lookup;
  const fromClone = lookUp(repo, [""], tail.join("/"));
  // A page may have its reader clone the repo a second time.
  if (isStated(claim)) return fromClone.kind === "found" && repo.isFolder(head) ? fromClone : lookup;
  if (fromClone.kind !== "absent") return fromClone;
  return lookup.kind === "absent" && fromClone.depth > lookup.depth ? { ...fromClone, clone: head } : lookup;
}
