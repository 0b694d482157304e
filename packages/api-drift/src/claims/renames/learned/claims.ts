import { type AsideKind, absent, asideAt, type Claim, cite, claim, code, groupBy, NOT_HERE } from "@internal/rule-kit";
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
export function learnedClaims(context: PageInChange): Claim[] {
  const { page, after } = context;
  const repo = after.tree;
  const all = [...stalePaths(context), ...staleModules(context), ...staleNames(context)];
  const mentions = [...groupBy(all, ({ at }) => keyOfPlace(at)).values()].flatMap((alike) => alike.slice(0, 1));
  if (mentions.length === 0) return [];
  const usage = new Usage(page);
  const rivalOf = ({ at, old, now: [now = ""], form }: StaleMention) =>
    form === "link" ? undefined : usage.rivalInChange({ at, old, now }, form === "code");
  // The mentions of one name are fixed together, so a fix depends on which of the others are reported.
  const stale = new Set(mentions.filter((one) => !rivalOf(one) && !asideAt({ page, repo }, one.at, ASIDES[one.form])));
  const fixed = new Map(withFixes([...stale], context).map((one) => [one.at, one]));
  const isMended = (mention: StaleMention) => stale.has(mention) && !fixed.has(mention.at);
  return mentions.map((mention) =>
    claim({
      kind: "name that the change has renamed",
      basis: mention.form === "text" ? "named" : "form",
      at: mention.at,
      answer: absent({ place: mention.place }),
      rival: () => (isMended(mention) ? "the page has given the name its new meaning" : rivalOf(mention)),
      isLocal: true,
      asides: ASIDES[mention.form],
      describe() {
        const { old, now, what = `${code(old)} was renamed to`, place } = mention;
        const { obstacle, caveat, fix } = fixed.get(mention.at) ?? {};
        const why = obstacle ?? caveat;
        const message = `${what} ${now.map(code).join(" or ")} ${cite(place)}`;
        return { message, hint: why && `; ${why}`, fault: "renamed by the change", fix };
      },
    }),
  );
}
