import { foundValue, groupBy, nameOf, query, type Repo } from "@internal/rule-kit";

// Under `--since` both mostly answer no, as in any other run, and a page's cached result then stands.

/** False if the change has surely not deleted or moved the file or folder. A Windows path has any case. */
export const mayHaveRemovedPath = (repo: Repo, path: string): boolean => isStepLost(repo, nameOf(path).toLowerCase());

const isStepLost = query("name in a removed path", (repo, name: string): boolean =>
  (repo.change?.files ?? []).some(
    ({ before, after }) => before !== after && before?.toLowerCase().split("/").includes(name),
  ),
);

/** Lines that bring in names without spelling them: a star import, a class's bases, another task file. */
const BRINGS_NAMES = /import \*|^\s*class \w+\(|^\s*(?:-?include|import ["']|mod |extends)/m;

/** False if the change has removed no line or path that could have defined this Python name or task. */
export const mayHaveRemovedName = query("name on a removed line", (repo, name: string): boolean => {
  const { words, bringsNames } = removedIn(repo);
  return bringsNames || wordsIn(name).some((word) => words.has(word));
});

const wordsIn = (text: string) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

const removedIn = (repo: Repo) =>
  repo.remember("removed lines", () => {
    const { change } = repo;
    const removed = change?.files.flatMap(({ before, after }) => {
      if (before === undefined || /\.(?:mdx?|ipynb)$/i.test(before)) return [];
      const kept = linesOf(repo, after === before ? after : undefined);
      const lost = [...linesOf(change.before, before)].filter(([it, all]) => all.length > (kept.get(it)?.length ?? 0));
      return [after === before ? "" : before, ...lost.map(([line]) => line)];
    });
    const text = removed?.join("\n") ?? "";
    return { words: new Set(wordsIn(text)), bringsNames: BRINGS_NAMES.test(text) };
  });

const linesOf = (repo: Repo, path: string | undefined) =>
  groupBy((path && foundValue(repo.read(path))?.split("\n")) || [], (line) => line);
