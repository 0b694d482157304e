import { foundValue, groupBy, type Repo } from "@internal/rule-kit";

export const WORD = /[A-Za-z_]\w*/g;

type Words = ReadonlySet<string>;

/**
 * The words that have lost, or gained, a third of their uses in a changed file of source or in its path. The two names
 * of any rename are among them.
 */
export function changedWordsOf(repo: Repo): { readonly lost: Words; readonly gained: Words } {
  const { change } = repo;
  const [lost, gained] = [new Set<string>(), new Set<string>()];
  if (!change) return { lost, gained };
  return change.before.remember("changed words", () => {
    for (const { before = "", after = "" } of change.files) {
      for (const [old, fresh] of [
        [before, after],
        [sourceAt(change.before, before), sourceAt(repo, after)],
      ]) {
        const [was, is] = [usesIn(old), usesIn(fresh)];
        for (const word of fewerIn(is, was)) lost.add(word);
        for (const word of fewerIn(was, is)) gained.add(word);
      }
    }
    return { lost, gained };
  });
}

const SOURCE = /\.(?:py|ya?ml|toml|json|sh|ini|cfg|mk)$|(?:make|just)file$/i;

const sourceAt = (repo: Repo, path: string) => (SOURCE.test(path) ? foundValue(repo.read(path)) : "");

const usesIn = (text = "") => groupBy(text.match(WORD) ?? [], (word) => word);

const fewerIn = (one: Map<string, string[]>, other: Map<string, string[]>) =>
  [...other].flatMap(([word, uses]) => (3 * (one.get(word)?.length ?? 0) <= 2 * uses.length ? word : []));
