import type { Page } from "../document/page.ts";
import { partAt } from "../intent/outline.ts";
import { groupBy } from "../maps.ts";
import { code, listOf } from "../message.ts";
import { type Finding, unsafe } from "./finding.ts";

/** How many findings of one cause make a crowd: in one block or passage, and on a whole page. */
const [IN_ONE_PART, ON_ONE_PAGE] = [5, 10];
const MOST_NAMED = 30;

/** Makes each crowd one finding that counts the rest. A finding with a safe fix stays, so that any host can make it. */
export function gatherCrowds(page: Page, findings: readonly Finding[]): Finding[] {
  const partOf = ({ at }: Finding) => (at === "page" ? page : partAt(page, at));
  const gathered = new Map<Finding, Finding | undefined>();
  const candidates = findings.filter(({ crowd, fix }) => crowd && !fix?.isSafe);
  for (const alike of groupBy(candidates, ({ crowd }) => crowd?.cause).values()) {
    const groups = alike.length >= ON_ONE_PAGE ? [alike] : [...groupBy(alike, partOf).values()];
    for (const [first, ...rest] of groups.filter(({ length }) => length >= IN_ONE_PART)) {
      if (first) gathered.set(first, standingFor(first, rest));
      for (const other of rest) gathered.set(other, undefined);
    }
  }
  return findings.flatMap((finding) => (gathered.has(finding) ? (gathered.get(finding) ?? []) : finding));
}

function standingFor(first: Finding, rest: readonly Finding[]): Finding {
  const names = new Set(rest.map(({ crowd }) => code(crowd?.name ?? "")));
  const addsNames = [...names].some((name) => name !== code(first.crowd?.name ?? ""));
  const edits = [first, ...rest].flatMap(({ fix }) => fix?.edits ?? []);
  return {
    ...first,
    message: `${first.message}; ${rest.length} more on this page have the same cause${addsNames ? `: ${listOf(names, MOST_NAMED)}` : ""}`,
    fix: edits.length > 0 ? unsafe(edits) : undefined,
    members: [first, ...rest],
  };
}
