import { baselineOf, knownOn, type Outcome, type Repo, type Role } from "@internal/rule-kit";

/** What came of a page besides its problems. It is plain data, and is cached. */
export interface Tally {
  /** Its role, if a rule has left it out for that. */
  readonly leftOutAs?: Role | undefined;
  /** How many claims were found right or wrong. */
  readonly checked: number;
  readonly unknown: number;
  /** How many findings the baseline hides. */
  readonly known: number;
  /** A rule's name for each of its entries in the baseline that hides nothing. */
  readonly unused: readonly string[];
}

/** A rule that was refused, or that needs `--online`, may have findings that we have not seen. */
export const findingsOf = (outcome: Outcome) =>
  outcome.kind === "checked" ? outcome.findings : outcome.kind === "skipped" && !outcome.isOffline ? [] : undefined;

export function tallyOf(outcomes: readonly Outcome[], repo: Repo): Tally {
  const tally = { checked: 0, unknown: 0, known: 0, unused: [] as string[] };
  const read = baselineOf(repo);
  for (const outcome of outcomes) {
    const findings = findingsOf(outcome);
    if (!findings) continue;
    const { checked = 0, unknown = 0 } = outcome.kind === "checked" ? outcome.counts : {};
    const known = findings.filter(({ knownAs }) => knownAs !== undefined).length;
    tally.checked += checked + findings.filter(({ claim }) => claim).length;
    tally.unknown += unknown;
    tally.known += known;
    const entries =
      "baseline" in read && outcome.root === repo.root && knownOn(read.baseline, outcome.path, outcome.rule);
    const places = Object.values(entries || {}).flatMap((faults) => [...(faults?.values() ?? [])].flat());
    tally.unused.push(...places.slice(known).map(() => outcome.rule));
  }
  const [leftOutAs] = outcomes.flatMap((outcome) => (outcome.kind === "skipped" && outcome.role) || []);
  return { ...tally, leftOutAs };
}
