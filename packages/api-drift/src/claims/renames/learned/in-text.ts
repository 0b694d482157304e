import { type Declaration, holderOf, isPythonName, isTopLevel } from "../../../evidence/changes/declaration.ts";
import { dataFormatOf } from "../../../languages/data/index.ts";
import { guessed, type Meant, orUndefined, type PageInChange } from "./mention.ts";
import { isDistinctive, type Occurrence } from "./occurrence.ts";
import { heldBy, isNamedAfter, meantAsKeyword, meantAsMember, meantByImport } from "./owners.ts";
import { meantByFolder, meantByOwnerNamed, meantBySiblings } from "./surroundings.ts";
import { soleDefinition } from "./values.ts";

const QUALIFIER = /([A-Za-z_][\w.]{0,150}?)(?:\(\))?(?:\.|(?<=\.\w{1,80}):)$/;
const KIND_AFTER = /^[*_]{0,2} (?:class|object|instance|constructor|subclass)(?:e?s)?\b/;
const DIRECTIVE = /(?:\[\[autodoc\]\]|:::|auto\w+(?:::|\}))\s+$/;

/** What an old name means where no Python says so: in prose, a table, a comment, a string or a block of data. */
export function meantInText(occurrence: Occurrence, context: PageInChange, bound: Meant): Meant {
  const { page, learned } = context;
  const { renames, word } = occurrence;
  const { declared, isUsed } = learned.namesakesOf(word);
  const byForm = meantByQualifier(occurrence, context, declared) ?? meantByCall(occurrence, context, declared);
  if (byForm) return byForm;

  const isName =
    isDistinctive(occurrence) ||
    isWrittenAsName(occurrence) ||
    (page.format === "docstrings" && isArgumentEntry(occurrence));
  if (!isName) return [];
  if (bound && renames.some(({ was }) => isTopLevel(was) && isPythonName(was))) return guessed(bound);
  const namesakes = declared.filter((other) => mayBeTakenFor(other, occurrence));
  const standsAlone = renames.every(({ was }) => !holderOf(was) && was.kind !== "key");
  if (namesakes.length === 0 && isDistinctive(occurrence) && (standsAlone || !isUsed)) return renames;
  if (namesakes.length === 0 && standsAlone && (!isUsed || /^[A-Z]/.test(word) || occurrence.after.startsWith("(")))
    return guessed(renames);

  const bySiblings = meantBySiblings(page, occurrence, namesakes);
  const isShared = !isDistinctive(occurrence) && (isUsed || namesakes.length > 0);
  // A word that the repo has many uses for may be mere vocabulary, unless the page presents it as a name.
  const meant =
    bySiblings ?? (isShared && !isPresented(occurrence) ? [] : meantByOwnerNamed(page, occurrence, namesakes));
  if (meant) return meant;
  if (isDistinctive(occurrence) || standsAlone) return meantByFolder(page, renames, namesakes);
  // No other thing in the repo has the name, and the page is about its owner.
  const isAboutOwner = ({ was, now }: (typeof renames)[number]) =>
    [was, now].some((side) => page.lines.some((line) => line.includes(holderOf(side)?.name ?? "\n")));
  return namesakes.length === 0 && !isUsed && occurrence.code
    ? guessed(orUndefined(renames.filter(isAboutOwner)))
    : undefined;
}

/** What only sets a variable, such as a Dockerfile, may merely have been forgotten. */
function mayBeTakenFor({ kind, path }: Declaration, { renames, after }: Occurrence): boolean {
  if (kind === "flag" || kind === "choice" || (kind === "command" && after.startsWith("("))) return false;
  const isVariable = renames.every(({ was }) => was.kind === "variable");
  return isVariable ? /\.(?:py|sh)$/.test(path) : !after.startsWith("(") || !["parameter", "key"].includes(kind);
}

/** Whether a common word is set off as code, and stands where a name does. */
function isWrittenAsName({ word, before, after, part, code, renames }: Occurrence): boolean {
  const isVariable = renames.some(({ was }) => was.kind === "variable");
  if (isVariable && (/\$\{?$/.test(before) || after.startsWith("=") || /^["']/.test(after))) return true;
  const isClass = renames.some(({ was }) => was.kind === "class");
  if (code !== undefined) {
    const isWhole = code.replace(/^(?:(?:await|async|def|class) )*[.@~]?/, "").split(/[([=:.]| =/)[0] === word;
    return isWhole || (isClass && /[[(.:=>]/.test(code) && !/["']$/.test(before));
  }
  if (DIRECTIVE.test(before) || (/^\s*- $|:members:.* $/.test(before) && /^(?:,|\s*$)/.test(after))) return true;
  if (after.startsWith("()") || (isClass && (KIND_AFTER.test(after) || /^\(\w+=/.test(after)))) return true;
  if (part?.kind !== "block") {
    const isWhole = part?.content.text.replace(/\[\[.*/, "") === word && part.kind !== "paragraph";
    return isWhole || (/\*\*$/.test(before) && /^\*\*(?::| [-(–—])/.test(after) && part?.item !== undefined);
  }
  const isKey = /(?:^|[{,[])[\s>-]*["']?$/.test(before) && /^["']? ?[:=\]]/.test(after);
  return isKey && (dataFormatOf(part.language) !== undefined || /["']$/.test(before));
}

const KIND =
  "(?:arg|argument|param|parameter|keyword|field|attribute|property|method|function|class|key|option|setting)s?";
const [KIND_BEFORE, KIND_NEXT] = [
  new RegExp(`\\b(?:${KIND}|pass|set|call) \\W{1,3}$`, "i"),
  new RegExp(`^\\W{1,3} ${KIND}\\b`),
];

/** Whether the word opens an entry, is called or given a value, or is said to be an argument or the like. */
const isPresented = ({ before, after, part }: Occurrence) =>
  part?.kind !== "paragraph" ||
  /^\W*(?:param |type )?$/.test(before) ||
  /^ ?[=(]/.test(after) ||
  before.endsWith(".") ||
  KIND_BEFORE.test(before) ||
  KIND_NEXT.test(after);

/** `heat (int): …`, `heat : int` and `:param heat:` */
const isArgumentEntry = ({ before, after, part }: Occurrence) =>
  part?.kind === "paragraph" && /^(?:|\\ :(?:param|type|ivar) (?:\w+ )?)$/.test(before) && /^(?: \(| ?:)/.test(after);

/** `Oven.heat`, `kiln.Oven`, `oven.heat` and `kiln.ovens:Oven`. */
function meantByQualifier(
  { before, renames, word, dashes }: Occurrence,
  context: PageInChange,
  namesakes: readonly Declaration[],
): Meant {
  const dotted = QUALIFIER.exec(before)?.[1];
  if (dotted === undefined || /\.py$/.test(dotted)) return undefined;
  const last = dotted.split(".").at(-1) ?? "";
  const named = heldBy(last, renames);
  if (named)
    return namesakes.some((other) => isNamedAfter(last, other) && other.kind !== "parameter") ? undefined : named;
  if (/^[A-Z]/.test(last)) {
    const cls = soleDefinition(context.before, last) ?? soleDefinition(context.after, last);
    return cls ? meantAsMember([cls], renames) : context.before.definitions.named(last).length > 0 ? undefined : [];
  }
  const defined = renames.filter(({ was }) => isTopLevel(was) && isPythonName(was));
  const imported = defined.length > 0 ? meantByImport(dotted, defined, context) : undefined;
  // The qualifier may be the page's short name for one of our modules.
  if (imported?.length === 0 && (defined.length < renames.length || isShortName(dotted, context))) return undefined;
  if (imported) return imported;
  return namesakes.some((other) => isNamedAfter(last, other)) || !isDistinctive({ word, dashes }) ? [] : undefined;
}

const isShortName = (name: string, { page, before }: PageInChange) =>
  page.lines.some((line) => {
    const [, module = "", alias] = /\bimport ([\w.]{1,200}) as (\w+)/.exec(line) ?? [];
    return alias === name && before.importModule(module, page.folder).kind === "found";
  });

/** A keyword or parameter inside `fire(…)`, also in a signature that is no Python. */
function meantByCall(
  { at, part, before, after, renames }: Occurrence,
  context: PageInChange,
  namesakes: readonly Declaration[],
): Meant {
  const passed = renames.filter(({ was }) => was.kind === "parameter" || was.kind === "field");
  if (passed.length === 0 || !/^\s*(?:[=:,)]|$)/.test(after)) return undefined;
  const above = part?.kind === "block" ? context.page.lines.slice(Math.max(part.line, at.line - 30), at.line - 1) : [];
  let text = [...above, before].join("\n").slice(-2000);
  // Without comments, prompts and the marks of a diff.
  text = text.replace(/#.*\n/g, "\n").replace(/^[-+.> ]+/gm, "");
  if (!/[(,]\s*$/.test(text)) return undefined;
  for (let depth = 0; depth < 4; depth++) text = text.replace(/\([^()]*\)/g, "");
  const open = text.lastIndexOf("(");
  const callee = open < 0 ? undefined : /\w+$/.exec(text.slice(Math.max(0, open - 100), open))?.[0];
  if (callee === undefined) return undefined;
  const isKept = namesakes.some((other) => other.kind === "parameter" && isNamedAfter(callee, other));
  const named = heldBy(callee, passed);
  if (isKept) return named?.some(({ was }) => was.kind === "parameter") ? undefined : [];
  const value = soleDefinition(context.before, callee);
  return named ?? (value ? meantAsKeyword([value], passed) : []);
}
