import { groupBy } from "@internal/rule-kit";
import { type Shingle, shinglesOf, type Unit } from "./fingerprints.ts";
import { type Holders, MOST_HOLDERS } from "./holders.ts";

type Place = Pick<Shingle, "path" | "line">;

/** A passage of the page at hand that other pages have too. */
export interface Repeat {
  readonly line: number;
  readonly endLine: number;
  /** The most words that one other page shares. */
  readonly words: number;
  /** The page that shares most comes first. */
  readonly places: readonly Place[];
  /** Whether so many pages have it that not all were counted. */
  readonly isEverywhere: boolean;
}

/** A stretch of units that one other page has, with small differences. */
interface Run {
  readonly place: Place;
  readonly start: number;
  end: number;
  words: number;
}

/** A pasted passage has a name or a value changed here and there. Up to this many words may differ at a stretch. */
const LONGEST_GAP = 30;

/** Passages that the same pages share are one repeat: a page pasted into another is one fault, however it was edited. */
export function repeatsIn(path: string, units: readonly Unit[], holders: Holders, minWords: number): Repeat[] {
  const long = runsIn(path, units, holders).filter(({ words }) => words >= minWords);
  const pagesOf = (passage: readonly Run[]) => [...new Set(passage.map(({ place }) => place.path))].sort().join("\n");
  const byPages = groupBy(overlapping(long), pagesOf);
  return [...byPages.values()].map((passages) => {
    const runs = passages.flat();
    const shares = new Map<string, { place: Place; words: number }>();
    for (const { place, words } of runs) {
      const share = shares.get(place.path) ?? { place, words: 0 };
      shares.set(place.path, { ...share, words: share.words + words });
    }
    const ranked = [...shares.values()].sort((a, b) => b.words - a.words);
    return {
      line: units[runs[0]?.start ?? 0]?.line ?? 1,
      endLine: units[runs.reduce((last, { end }) => Math.max(last, end), 0) - 1]?.endLine ?? 1,
      words: ranked[0]?.words ?? 0,
      places: ranked.map(({ place }) => place),
      isEverywhere: ranked.length >= MOST_HOLDERS - 1,
    };
  });
}

function overlapping(runs: readonly Run[]): Run[][] {
  const passages: Run[][] = [];
  let end = 0;
  for (const run of runs) {
    if (run.start >= end) passages.push([]);
    passages.at(-1)?.push(run);
    end = Math.max(end, run.end);
  }
  return passages;
}

/** In the order of their starts. The saved text of the page at hand is in the index too, and is passed over. */
function runsIn(path: string, units: readonly Unit[], holders: Holders): Run[] {
  const wordsBefore = [0];
  for (const { words } of units) wordsBefore.push((wordsBefore.at(-1) ?? 0) + words);
  const wordsIn = (start: number, end: number) => (wordsBefore[end] ?? 0) - (wordsBefore[start] ?? 0);

  const runs: Run[] = [];
  const latest = new Map<string, Run>();
  const seen = new Set<number>();
  for (const { hash, check, start, end } of shinglesOf(path, units)) {
    for (const place of holders.get(hash) ?? []) {
      if (place.path === path || place.check !== check) continue;
      let run = latest.get(place.path);
      if (!run || wordsIn(run.end, start) > LONGEST_GAP) {
        run = { place, start, end: start, words: 0 };
        latest.set(place.path, run);
        runs.push(run);
      }
      // A short text that this page has many times over is still a short text.
      if (!seen.has(hash)) run.words += wordsIn(Math.max(start, run.end), end);
      run.end = end;
    }
    seen.add(hash);
  }
  return runs;
}
