import { foundValue } from "../answer.ts";
import { joinPath, nameOf } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";

const DECLARED = /^[ \t]*version ?= ?["']?v?(\d+(?:\.\d+)*)/m;
/** Another table's `version` is a dependency's or a tool's. */
const OTHER_TABLE = /^\[(?!(?:project|tool\.poetry|metadata)\])/;
const CHANGELOG = /^(?:change[-_]?log|changes|release[-_]?notes)\.(?:mdx?|rst)$/i;
/** A heading, or Mintlify's component for one entry. */
const LATEST_ENTRY = /^(?:#{1,4} |<Update ).{0,40}?(?<![\w.])v?(\d+\.\d+(?:\.\d+)?)/m;

/** The project's own release: from its manifest or, where the build works that out, from the top of its changelog. */
export const releaseOf = query("release", (repo): string | undefined => {
  const textOf = (path: string) => foundValue(repo.read(path)) ?? "";
  const matchIn = (texts: readonly string[], pattern: RegExp) =>
    texts.map((text) => pattern.exec(text)?.[1]).find((it) => it && /[1-9]/.test(it));
  const tables = ["pyproject.toml", "setup.cfg", "setup.py"]
    .flatMap((path) => textOf(path).split(/^(?=\[)/m))
    .filter((table) => !OTHER_TABLE.test(table));
  const logs = ["", "docs"].flatMap((folder) =>
    [...repo.list(folder).keys()].flatMap((name) => (CHANGELOG.test(name) ? joinPath(folder, name) : [])),
  );
  return matchIn(tables, DECLARED) ?? matchIn(logs.map(textOf), LATEST_ENTRY);
});

/** Whether a release comes before another, as far as both are spelled out: `3` does not come before `3.2`. */
export function isBefore(release: string, other: string): boolean {
  const others = other.split(".").map(Number);
  const differences = release.split(".").map((part, index) => Number(part) - (others[index] ?? Number(part)));
  return (differences.find(Boolean) ?? 0) < 0;
}

/** `v3`, `3.1`, `3.x`, and the end of `2_to_3`. A bare number may count steps. */
const IN_NAME = /(?:(?<=(?:^|[-_])to[-_])v?|(?<=^|[-_])(?:v|(?=\d+\.[\dx])))(\d+(?:[._]\d+)*)(?:[._]?x)?(?=$|[-_])/gi;
const NUMBER = /v?\d+(?:[._]\d+)*(?:[._]?x)?/gi;

/** The last release in a page's name, and that name without numbers, which the pages of one series share. */
export function releaseInName(path: string): { series: string; release: string } | undefined {
  const stem = nameOf(path).replace(/\.(?:mdx?|qmd|rst|ipynb)$/i, "");
  const release = [...stem.matchAll(IN_NAME)].at(-1)?.[1]?.replaceAll("_", ".");
  return release === undefined ? undefined : { series: stem.replace(NUMBER, "#"), release };
}
