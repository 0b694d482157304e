import { type AsideKind, asideAt, cite, code, groupBy, NOT_HERE, type Verdict, verdict } from "@internal/rule-kit";
import { Usage } from "../context.ts";
import { withFixes } from "./fixes.ts";
import { keyOfPlace, type PageInChange, type StaleMention } from "./mention.ts";
import { staleModules } from "./modules.ts";
import { staleNames } from "./names.ts";
import { stalePaths } from "./paths.ts";

/** A name that existed until now is to be changed also where the page denies something of it, or shows a mistake. */
const ASIDES: Record<StaleMention["form"], readonly AsideKind[]> = {
  link: [],
  code: ["past"],
  text: ["past"],
  path: NOT_HERE.filter((kind) => kind !== "example" && kind !== "denied"),
};

/** What a page says of the things that the change has renamed or moved. */
export function learnedVerdicts(context: PageInChange): Verdict[] {
  const { page, after } = context;
  const repo = after.tree;
  const all = [...stalePaths(context), ...staleModules(context), ...staleNames(context)];
  const mentions = [...groupBy(all, ({ at }) => keyOfPlace(at)).values()].flatMap((alike) => alike.slice(0, 1));
  if (mentions.length === 0) return [];
  const usage = new Usage(page, repo);
  const kept: Verdict[] = [];
  const stale = mentions.filter(({ at, old, now: [now = ""], form }) => {
    const excuse =
      (form === "link" ? undefined : usage.excuseInChange({ at, old, now }, form === "code")) ??
      asideAt({ page, repo }, at, ASIDES[form])?.why;
    if (excuse) kept.push(verdict.checked(at, `${code(old)} may stay: ${excuse}`));
    return !excuse;
  });
  const findings = withFixes(stale, context).map(({ at, old, now, place, what, obstacle, caveat, fix }) => {
    const message = `${what ?? `${code(old)} was renamed to`} ${now.map(code).join(" or ")} ${cite(place)}`;
    const why = obstacle ?? caveat;
    return verdict.wrong(at, why ? `${message}; ${why}` : message, { fault: "renamed by the change", fix });
  });
  return [...kept, ...findings];
}
