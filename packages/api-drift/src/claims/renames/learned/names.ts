import { code } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import { type Declaration, holderOf, isPythonName } from "../../../evidence/changes/declaration.ts";
import { wordOf } from "../../../evidence/changes/uses.ts";
import { packagesAround } from "../../python/implied.ts";
import { isInOtherLanguage } from "../context.ts";
import { typeArgumentsAt } from "../type-arguments.ts";
import { CommandUses } from "./in-commands.ts";
import { PythonUses } from "./in-python.ts";
import { meantInText } from "./in-text.ts";
import { GUESSED, guessed, keyOfPlace, type Meant, type PageInChange, type StaleMention } from "./mention.ts";
import { isDistinctive, type Occurrence, occurrencesOn } from "./occurrence.ts";
import { meantByFolder } from "./surroundings.ts";

/** The words of a page that mean something which the change has renamed. */
export function staleNames(context: PageInChange): StaleMention[] {
  const occurrences = occurrencesOn(context.page, context.learned);
  if (occurrences.length === 0) return [];
  const python = new PythonUses(context);
  // Of several things that were renamed alike, the one to cite is that of the page's own project.
  const packages = packagesAround(context.after, context.page.folder);
  let commands: CommandUses | undefined;

  function meaningOf(occurrence: Occurrence): Meant {
    const { word, dashes, renames } = occurrence;
    const use = python.uses.get(keyOfPlace(occurrence.at));
    if (use) return use.meant ?? meantUnresolved({ ...occurrence, renames: use.among }, context);
    if (dashes || renames.some(({ was }) => was.kind === "command" || was.kind === "script")) {
      commands ??= new CommandUses(context);
      const meant = dashes
        ? commands.flag(occurrence)
        : (commands.script(occurrence) ?? commands.subcommand(occurrence));
      if (meant || dashes) return meant;
    }
    const all = renames.filter(({ was }) => was.name === word);
    const chosen = all.filter((it) => isChoiceIn(it, occurrence));
    if (chosen.length > 0) return guessed(chosen);
    const spelt = all.filter(({ was }) => !["command", "script", "choice"].includes(was.kind));
    return spelt.length > 0 ? meantInText({ ...occurrence, renames: spelt }, context, python.bound.get(word)) : [];
  }

  const meanings = new Map(occurrences.map((occurrence) => [occurrence, meaningOf(occurrence)]));
  // "Keras has a `Model` too, in `keras.Model`"
  const othersOwn = occurrences.filter((it) => it.before.endsWith(".") && meanings.get(it)?.length === 0);
  const isOthers = ({ word, part }: Occurrence) =>
    part?.kind !== "block" && othersOwn.some((other) => other.word === word && other.part === part);

  return occurrences.flatMap((occurrence) => {
    const [first, ...others] = meanings.get(occurrence) ?? [];
    const { at, word, dashes, part } = occurrence;
    const isForeign = part?.kind === "block" && isInOtherLanguage(part);
    if (!first || (isForeign && !isDistinctive(occurrence))) return [];
    const isGuessed = first.isGuessed && !isUnmistakable(occurrence, context);
    if (isGuessed && isOthers(occurrence)) return [];
    const all = [first, ...others];
    const names = all
      .flatMap(({ now, rivals }) => [now, ...rivals])
      .flatMap((now) => [dashes + spell(now, occurrence), ...(now.otherNames ?? [])])
      .filter((name) => name !== dashes + word && !first.was.otherNames?.includes(name));
    if (names.length === 0) return [];
    return {
      at: { ...at, column: at.column - dashes.length, length: at.length + dashes.length },
      old: dashes + word,
      now: [...new Set(names)],
      place: (all.find(({ now }) => now.path.split("/").some((name) => packages.includes(name))) ?? first).now,
      form: python.uses.has(keyOfPlace(at)) ? "code" : "text",
      obstacle: all.map((it) => obstacleTo(it, occurrence)).find(Boolean),
      caveat: all.map(({ caveat }) => caveat).find(Boolean) ?? (isGuessed || isForeign ? GUESSED : undefined),
    };
  });
}

/** A name in Python whose import or receiver is not known. */
function meantUnresolved(occurrence: Occurrence, { page, learned }: PageInChange): Meant {
  const { word, renames, before, after } = occurrence;
  const { declared, isUsed } = learned.namesakesOf(word);
  const isMember = before.endsWith(".");
  const isKeyword = /^\s*=(?!=)/.test(after) && /[(,]\s*$|^\s+$/.test(before);
  const namesakes = declared.filter((other) => isPythonName(other) && (isKeyword || other.kind !== "parameter"));
  const isTelling =
    isDistinctive(occurrence) || (!isMember && !isKeyword && (/^[A-Z]/.test(word) || after.startsWith("(")));
  if (!isTelling)
    return isMember && !isUsed && namesakes.length === 0 && isAboutOwner(page.lines, renames) ? guessed(renames) : [];
  return namesakes.length === 0 ? guessed(renames) : meantByFolder(page, renames, namesakes);
}

/** Whether the word is given as a value to the parameter, field or flag whose choice it was. */
function isChoiceIn({ was, now }: Succession, { before, after, code }: Occurrence): boolean {
  if (was.kind !== "choice") return false;
  const owners = [was, now].map(({ owner }) => wordOf(owner?.name ?? ""));
  const given = /([\w-]+)(?:["']? ?[=:] ?["']?|(?<=--[\w.-]+) ["']?)$/.exec(before)?.[1];
  if (given !== undefined) return owners.includes(wordOf(given));
  // A table's row, or a sentence, lists the choices after their owner.
  const isLiteral = code === was.name || (/["']$/.test(before) && /^["']/.test(after));
  return isLiteral && (before.match(/(?<=`)[\w-]+/g) ?? []).some((word) => owners.includes(wordOf(word)));
}

const isAboutOwner = (lines: readonly string[], renames: readonly Succession[]) =>
  renames.some(({ was, now }) =>
    [was, now].some(({ owner }) => owner?.kind === "class" && lines.some((line) => line.includes(owner.name))),
  );

/** A flag that is made from a field keeps the page's choice of dashes or underscores. */
function spell({ kind, name }: Declaration, { word, dashes }: Occurrence): string {
  if (kind === "flag") return name.slice(2);
  return dashes && !word.includes("_") ? name.replaceAll("_", "-") : name;
}

function obstacleTo({ was, now, obstacle }: Succession, { after }: Occurrence): string | undefined {
  const written = was.typeArguments === now.typeArguments ? undefined : typeArgumentsAt(after);
  return written !== undefined && written !== now.typeArguments
    ? `${code(now.name)} takes other type arguments`
    : obstacle;
}

/** A name of several words that nothing else in the repo has can mean only one thing. A flag may be any program's. */
function isUnmistakable(occurrence: Occurrence, { learned }: PageInChange): boolean {
  const { declared, isUsed } = learned.namesakesOf(occurrence.word);
  const standsAlone = occurrence.renames.every(({ was }) => !holderOf(was) && was.kind !== "key");
  return !occurrence.dashes && isDistinctive(occurrence) && declared.length === 0 && (standsAlone || !isUsed);
}
