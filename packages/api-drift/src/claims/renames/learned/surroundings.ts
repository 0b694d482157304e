import { foldersAbove, headingsAbove, nameOf, type Page, sectionAt } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import { type Declaration, holderOf, isTopLevel } from "../../../evidence/changes/declaration.ts";
import { guessed, type Meant, orUndefined } from "./mention.ts";
import type { Occurrence } from "./occurrence.ts";

// Where several things share a name, or the name is a common word, what stands around it says which one is meant.

/** How many lines above a word its owner is looked for. */
const REACH = 150;

const wordsIn = (text: string) => new Set(text.match(/[\w-]+(?:\.(?:ya?ml|toml|json|py))?/g));

/** Ever wider stretches of the page around a word. */
function stretchesAround(page: Page, { at, part }: Occurrence): string[] {
  const lines = (first: number, last: number) => page.lines.slice(Math.max(0, first - 1), last).join("\n");
  if (part?.kind === "block")
    return [part.info, part.content.text, part.lead?.content.text ?? "", part.section?.text ?? ""];
  const section = sectionAt(page, at.line);
  const first = Math.max(section?.line ?? 1, at.line - REACH);
  const above = page.lines.slice(first - 1, at.line - 1).reverse();
  const headings = headingsAbove(section).map(({ text }) => text);
  const own = lines(part?.line ?? at.line, part?.endLine ?? at.line);
  return [own, ...above, lines(at.line, Math.min(section?.endLine ?? at.line, at.line + 20)), ...headings];
}

/** What a page calls the owner of a declaration. A key at the top of a file belongs to that file. */
const ownerNamesOf = (declaration: Declaration): string[] => {
  const holder = holderOf(declaration);
  return holder
    ? [holder.name]
    : declaration.kind === "key" || isTopLevel(declaration)
      ? [nameOf(declaration.path)]
      : [];
};

/** The renames whose owner is named nearest to the word. */
export function meantByOwnerNamed(page: Page, occurrence: Occurrence, namesakes: readonly Declaration[]): Meant {
  const stretches = stretchesAround(page, occurrence);
  const isNamedIn = (words: Set<string>) => (declaration: Declaration) =>
    ownerNamesOf(declaration).some((name) => words.has(name));
  for (const [index, text] of stretches.entries()) {
    const isNamed = isNamedIn(wordsIn(text));
    const named = occurrence.renames.filter(({ was, now }) => isNamed(was) || isNamed(now));
    if (namesakes.some(isNamed)) return named.length > 0 ? undefined : [];
    if (named.length === 0) continue;
    // An owner that is named only in passing does not outweigh another that the section names too.
    const isInPassing = index > 0 && !text.startsWith("#");
    if (!isInPassing) return named;
    return namesakes.some(isNamedIn(wordsIn(stretches.join("\n")))) ? undefined : guessed(named);
  }
  return undefined;
}

/** The names beside a word in its table's column, its list or its block of data. */
function siblingsOf({ part, word }: Occurrence, page: Page): string[] {
  if (!part) return [];
  const { cell, item } = part.kind === "block" ? { cell: undefined, item: undefined } : part;
  const starts = cell
    ? cell.table.rows.slice(1).map((row) => row[cell.column]?.content.text ?? "")
    : (item?.siblings.map(({ line }) => page.lines[line - 1] ?? "") ?? []);
  const names =
    part.kind === "block"
      ? [...part.content.text.matchAll(/([\w-]{1,80})["']? ?[:=]/g)].map(([, name]) => name)
      : starts.map((text) => /[A-Za-z_][\w-]*/.exec(text)?.[0]);
  return names.includes(word)
    ? [...new Set(names.filter((name) => name !== undefined))].filter((name) => name !== word)
    : [];
}

/** The renames whose owner has more of the word's siblings than any namesake's, and at least half of them. */
export function meantBySiblings(page: Page, occurrence: Occurrence, namesakes: readonly Declaration[]): Meant {
  const siblings = siblingsOf(occurrence, page);
  const shared = (...sides: Declaration[]) => {
    const parts = sides.flatMap(({ owner }) =>
      owner?.kind === "key" ? [owner, ...owner.parts] : (owner?.parts ?? []),
    );
    return siblings.filter((name) => parts.some((part) => part.name === name)).length;
  };
  const scoreOf = ({ was, now }: Succession) => shared(was, now);
  const best = Math.max(0, ...occurrence.renames.map(scoreOf));
  const isEnough = best >= Math.max(1, Math.min(3, siblings.length / 2));
  const isBest = namesakes.every((other) => shared(other) < best);
  return isEnough && isBest ? guessed(occurrence.renames.filter((it) => scoreOf(it) === best)) : undefined;
}

/** A page in a project's folder speaks of that project's things. */
export function meantByFolder(page: Page, renames: readonly Succession[], namesakes: readonly Declaration[]): Meant {
  for (const folder of foldersAbove(page.path).filter(Boolean)) {
    const isInside = ({ path }: Declaration) => path.startsWith(`${folder}/`);
    if (namesakes.some(isInside)) return undefined;
    const inside = orUndefined(renames.filter(({ now }) => isInside(now)));
    if (inside) return guessed(inside);
  }
  return undefined;
}
