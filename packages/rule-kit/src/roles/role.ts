import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";
import { whyCopy } from "./copies.ts";
import { whyData } from "./data.ts";
import { whyWorkingNotebook } from "./notebooks.ts";
import { whyPlan } from "./plans.ts";
import { whyRecord } from "./records.ts";

/** What a page is to this repo. Only a guide says how the repo is today. */
export type Role = "guide" | "record" | "plan" | "copy" | "data";

export interface PageRole {
  readonly role: Role;
  /** A clause for `explain`. */
  readonly why: string;
}

/** In this order, since a copy's changelog is a copy, and a shipped prompt may be called `plan.md`. */
const TESTS = [
  ["copy", whyCopy],
  ["data", whyData],
  ["record", whyRecord],
  ["plan", whyPlan],
  ["record", whyWorkingNotebook],
] as const;

/** Decided from the page's path and the repo's structure, so the page need not be parsed. */
export const roleOf = query("role", (repo: Repo, path: string): PageRole => {
  for (const [role, test] of TESTS) {
    const why = test(repo, path);
    if (why) return { role, why };
  }
  return { role: "guide", why: "nothing shows it to be anything else" };
});
