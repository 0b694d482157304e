import { code, type Fix, foundValue, groupBy, type Repo, safeIf } from "@internal/rule-kit";
import { isTakenIn, renaming } from "../context.ts";
import type { PageInChange, StaleMention } from "./mention.ts";

export type Fixable = StaleMention & { readonly fix: Fix | undefined };

/** Gives each mention its fix, at the level that it has earned. */
export function withFixes(mentions: readonly StaleMention[], context: PageInChange): Fixable[] {
  const { learned } = context;
  return [...groupBy(mentions, ({ old }) => learned.chainOf(old)).values()].flatMap((related) => {
    const isChain = related.some(({ old, now }) => [old, ...now].some((name) => learned.isHandedOn(name)));
    if (isChain) return asChain(related, context);
    return [...groupBy(related, ({ old, now }) => `${old} ${now}`).values()].flatMap((alike) =>
      asRename(alike, context),
    );
  });
}

/** To rename an import and not its use would break the code, so the mentions in code share their level. */
function asRename(mentions: readonly StaleMention[], context: PageInChange): Fixable[] {
  const obstacle = obstacleTo(mentions, context);
  const inCode = mentions.find(({ form, caveat }) => form === "code" && caveat)?.caveat;
  return mentions.map((mention) => {
    const caveat = mention.caveat ?? (mention.form === "code" ? inCode : undefined);
    return { ...mention, obstacle, caveat, fix: obstacle ? undefined : fixFor([mention], !caveat, context) };
  });
}

/** Where `a` has become `b` and another thing has become `a`, all are renamed at once, and only once. */
function asChain(all: readonly StaleMention[], context: PageInChange): Fixable[] {
  const { page, learned, after } = context;
  const chain = learned.chainOf(all[0]?.old ?? "");
  const namesIn = (tree: Repo) =>
    (foundValue(tree.read(page.path))?.match(/\w+/g) ?? []).filter((word) => learned.chainOf(word) === chain);
  const names = namesIn(after.tree);
  // Once the page's names have been edited, a name that was handed on may already have its new meaning.
  const isEdited = names.join() !== namesIn(learned.before).join();
  const mentions = all.filter(({ old }) => !(isEdited && learned.isHandedOn(old)));
  const isHandedOn = (name: string) => learned.isHandedOn(name);
  const isLeft = names.filter(isHandedOn).length > mentions.map(({ old }) => old).filter(isHandedOn).length;
  const caveat =
    mentions.find((it) => it.caveat)?.caveat ??
    (isLeft ? "the page uses a name that has changed its meaning" : undefined);
  const obstacle = obstacleTo(mentions, context);
  const fix = obstacle ? undefined : fixFor(mentions, !caveat, context);
  return mentions.map((mention) => ({ ...mention, obstacle, caveat, fix }));
}

function obstacleTo(mentions: readonly StaleMention[], { page }: PageInChange): string | undefined {
  const freed = new Set(mentions.map(({ old }) => old));
  const taken = mentions.find(({ at, old, now: [now = ""] }) => !freed.has(now) && isTakenIn(page, { at, old, now }));
  return taken ? `the snippet has a ${code(taken.now[0] ?? "")} already` : mentions.find((it) => it.obstacle)?.obstacle;
}

function fixFor(mentions: readonly StaleMention[], isSafe: boolean, { page }: PageInChange): Fix | undefined {
  if (mentions.some(({ now }) => now.length > 1)) return undefined;
  const edits = mentions.flatMap(({ at, old, now: [now = ""], edits }) => edits ?? renaming({ at, old, now }, page));
  return safeIf(isSafe, edits);
}
