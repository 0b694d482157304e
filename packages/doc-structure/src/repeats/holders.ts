import { matchesScope, type Repo, type ScopeValues } from "@internal/rule-kit";
import { DEFAULT_MARK } from "../copies/marks.ts";
import { markdownFiles, readLines } from "../pages/files.ts";
import { type SkimmedLine, skim, skimComments } from "../pages/skim.ts";
import { isTranslation } from "../pages/translations.ts";
import { type Shingle, shinglesOf, unitsOf } from "./fingerprints.ts";

/** For each shingle's hash, where it first stands in each page that has it. */
export type Holders = ReadonlyMap<number, readonly Shingle[]>;

/** Keeps the work for a page constant, however many pages share its text. */
export const MOST_HOLDERS = 50;

const GENERATED_PAGE =
  /\b(?:file|page) (?:is|was) (?:auto(?:matically)?[- ]?)?generated|do not (?:edit|modify) this (?:file|page)/i;
/** On a page's first line, a shorter notice speaks of all of it. */
const GENERATED_BANNER = /^\s*<!--\s*(?:auto(?:matically)?[- ]?)?generated (?:by|from|with)\b/i;

/** Translations and generated pages repeat others on purpose. */
export function isOriginal(repo: Repo, path: string, lines: readonly SkimmedLine[]): boolean {
  const isGenerated = ({ kind, text }: SkimmedLine) =>
    kind === "comment" && (text.includes(DEFAULT_MARK) || GENERATED_PAGE.test(text));
  const hasBanner = GENERATED_BANNER.test(lines.find(({ text }) => text.trim() !== "")?.text ?? "");
  return !isTranslation(repo, path) && !hasBanner && !lines.some(isGenerated);
}

/** The index of the saved pages that the rule checks. It depends on the files alone, not on what was linted. */
export function holdersIn(
  repo: Repo,
  { include, exclude, excludeMarked }: Pick<ScopeValues, "include" | "exclude" | "excludeMarked">,
): Holders {
  return repo.remember(`holders ${JSON.stringify([include, exclude, excludeMarked])}`, () => {
    const holders = new Map<number, Shingle[]>();
    for (const path of markdownFiles(repo)) {
      if ((include.length > 0 && !matchesScope(repo, path, include)) || matchesScope(repo, path, exclude)) continue;
      for (const shingle of savedShingles(repo, path, excludeMarked)) {
        const places = holders.get(shingle.hash);
        if (!places) holders.set(shingle.hash, [shingle]);
        else if (places.length < MOST_HOLDERS && places.at(-1)?.path !== path) places.push(shingle);
      }
    }
    return holders;
  });
}

function savedShingles(repo: Repo, path: string, marks: readonly string[]): Shingle[] {
  return repo.remember(`shingles ${JSON.stringify(marks)} ${path}`, () => {
    if (isTranslation(repo, path)) return [];
    const lines = skim(readLines(repo, path) ?? []);
    const isMarked = skimComments(lines).some((comment) => marks.some((mark) => comment.startsWith(mark)));
    const units = isMarked || !isOriginal(repo, path, lines) ? [] : unitsOf(lines);
    return shinglesOf(path, units);
  });
}
