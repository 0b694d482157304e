import { whyTooling } from "../roles/data.ts";
import { whyPlan } from "../roles/plans.ts";
import { whyRecord } from "../roles/records.ts";
import { type PageRole, type Role, roleOf } from "../roles/role.ts";
import { isInSubmodule } from "../roles/submodules.ts";
import { matchesGlob } from "../workspace/globs.ts";
import { joinPath } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";
import type { ScopeValues } from "./rule.ts";

/** The kinds of page that `include` and `exclude` can name beside globs. */
const KINDS = new Map([
  ["@past", whyRecord],
  ["@plans", whyPlan],
  ["@tooling", whyTooling],
]);

/** The role that a page has for one rule. A rule whose `include` names the page's kind takes it for a guide. */
export function roleFor(
  repo: Repo,
  path: string,
  { roles, include }: Pick<ScopeValues, "roles" | "include">,
): PageRole {
  const [role] = Object.entries(roles ?? {}).find(([, globs]) => matchesGlob(path, globs)) ?? [];
  if (role) return { role: role as Role, why: "the option `roles` says so" };
  if (include.some((entry) => KINDS.get(entry)?.(repo, path)))
    return { role: "guide", why: "`include` names its kind" };
  return isInSubmodule(repo.root) ? { role: "copy", why: "it lies in a submodule" } : roleOf(repo, path);
}

/** Whether a page matches one of these globs or kinds. */
export const matchesScope = (repo: Repo, path: string, scope: readonly string[]): boolean =>
  scope.some((entry) => (KINDS.has(entry) ? KINDS.get(entry)?.(repo, path) : matchesGlob(path, [entry])));

/** Whether a house policy holds in a repo: it names no paths, or the repo has one. A `*` stays within one name. */
export const hasShape = query("repo has a shape", (repo: Repo, globs: readonly string[]): boolean => {
  const exists = (folder: string, [step, ...rest]: string[]): boolean => {
    if (step === undefined) return true;
    return [...repo.list(folder).keys()].some(
      (name) => matchesGlob(name, [step]) && exists(joinPath(folder, name), rest),
    );
  };
  return globs.length === 0 || globs.some((glob) => exists("", glob.split("/").filter(Boolean)));
});
