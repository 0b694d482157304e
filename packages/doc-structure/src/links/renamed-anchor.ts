import {
  cite,
  code,
  type Description,
  likenessOf,
  matchUp,
  phrasesOf,
  query,
  type Repo,
  replace,
  safeIf,
  slotsOf,
  wordsOf,
} from "@internal/rule-kit";
import { hasAnchors, readLines } from "../pages/files.ts";
import { type SkimmedHeading, skim, skimHeadings } from "../pages/skim.ts";
import { escapeTarget, withFragment } from "../pages/targets.ts";
import type { Reference } from "./references.ts";
import { skimmedAnchors, type Viewer } from "./saved-anchors.ts";

interface Section extends SkimmedHeading {
  /** Of its text, that of its subsections included. */
  readonly words: readonly string[];
  readonly phrases: readonly string[];
}

interface Successors {
  readonly lines: readonly number[];
  readonly isSame: boolean;
}

/** With more changed headings than this, a page has been rewritten. */
const MOST_CHANGED_HEADINGS = 200;

const earlierPathOf = query(
  "earlier path of a changed file",
  (repo, path: string) => repo.change?.files.find(({ after }) => after === path)?.before,
);

/** Under `check --since`, says of a dead anchor which heading has taken the place of its own, if one has. */
export function describeRenamedAnchor(
  repo: Repo,
  reference: Reference,
  path: string,
  viewer: Viewer,
): Description | undefined {
  const oldPath = earlierPathOf(repo, path);
  const change = oldPath && repo.change;
  if (!change || !hasAnchors(path) || !repo.isTracked(path)) return undefined;
  const { fragment, written, span } = reference;
  const oldLine = skimmedAnchors(change.before, oldPath, viewer).lines.get(fragment);
  const successors = change.before.remember(`headings ${path}`, () =>
    successorsOf(sectionsIn(change.before, oldPath), sectionsIn(repo, path)),
  );
  const { lines = [], isSame = false } = successors.get(oldLine ?? 0) ?? {};
  const anchors = [...skimmedAnchors(repo, path, viewer).lines];
  const ids = lines.flatMap((line) => anchors.find(([, at]) => at === line)?.[0] ?? []);
  const [id, other] = ids;
  if (id === undefined) return undefined;
  const names = ids.map((one) => code(`#${one}`)).join(" or ");
  return {
    fault: "heading renamed by the change",
    message: `${code(`#${fragment}`)} was renamed to ${names} ${cite({ path, line: lines[0] })}`,
    fix: other ? undefined : safeIf(isSame, replace(span, withFragment(written, escapeTarget(id)))),
  };
}

function sectionsIn(repo: Repo, path: string): Section[] {
  const lines = readLines(repo, path) ?? [];
  return skimHeadings(skim(lines)).map((heading, index, all) => {
    const next = all.find(({ level }, at) => at > index && level <= heading.level);
    const text = lines.slice(heading.line, next && next.line - 1).join("\n");
    const words = wordsOf(text);
    return { ...heading, words, phrases: phrasesOf(words) };
  });
}

/** By the line of each heading that went, the lines of those that it may have become. */
function successorsOf(before: readonly Section[], after: readonly Section[]): Map<number, Successors> {
  const slots = slotsOf(before, after, ({ text }) => text);
  const [went = [], came = []] = [before, after].map((all) => all.filter((section) => slots.has(section)));
  if (went.length + came.length > MOST_CHANGED_HEADINGS) return new Map();
  const matches = went.flatMap((was) =>
    came.flatMap((now) => {
      const [from, to] = [slots.get(was), slots.get(now)];
      const isNear = from?.gap === to?.gap;
      const isInPlace = isNear && from?.index !== undefined && from.index === to?.index;
      const likeness = likenessOf(was.phrases, now.phrases);
      const fits = isInPlace ? likeness >= 0.5 : likeness >= (isNear ? 0.6 : 0.8) && was.phrases.length > 1;
      return fits ? { was, now, likeness, nearness: isInPlace ? 0.4 : isNear ? 0.2 : 0 } : [];
    }),
  );
  return new Map(
    matchUp(matches).map(({ was, now, rivals }) => [
      was.line,
      { lines: [now, ...rivals].map(({ line }) => line), isSame: keepsText(was, now) },
    ]),
  );
}

/** Whether only the heading has changed. A name in it may have changed in the text too. */
function keepsText(was: Section, now: Section): boolean {
  const [old, fresh] = [wordsOf(was.text), wordsOf(now.text)];
  const isKept = (word: string, other = "") => word === other || (old.includes(word) && fresh.includes(other));
  return (
    was.words.length > 0 &&
    was.words.length === now.words.length &&
    was.words.every((word, at) => isKept(word, now.words[at]))
  );
}
