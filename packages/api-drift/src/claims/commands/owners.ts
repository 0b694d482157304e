import { type CodeBlock, enoughResolve, headingsAbove, type Page, type Passage } from "@internal/rule-kit";
import type { Entry, Listing } from "./listings.ts";
import type { Shown } from "./shown.ts";
import { familyOf, isKnownTo, type Reached } from "./usage.ts";

type Source = Passage | CodeBlock;

/** How far before a listing its command is looked for, in passages and blocks. */
const FARTHEST = 200;
const SAYS_OPTIONS = /\b(?:options?|flags?|arguments?|switches)\b/i;
/** A longer list with none of a command's options is something else's, whatever its title. */
const MOST_ENTRIES_ALL_WRONG = 2;

export interface Ownership {
  /** The commands that a listing may belong to, likeliest first. */
  readonly candidates: readonly Reached[];
  /** Whether its lead-in or its own heading names the first of them. If not, an earlier part of its section does. */
  readonly isNamed: boolean;
  /** How many of the entries the first has. */
  readonly known: number;
}

/**
 * The command that a list or table of options belongs to. It is looked for in the lead-in, in the heading, and then in
 * ever wider sections, until one has enough of the entries or another program is shown.
 */
export function ownerOf(
  { start, entries }: Listing,
  { flow }: Page,
  commandsIn: (source: Source) => Shown[],
): Ownership | undefined {
  const { section, item } = entries[0]?.passage ?? {};
  const earlier = flow.slice(Math.max(0, start - FARTHEST), start);
  const before = item?.parent ? earlier.findLast(({ line }) => line === item.parent?.line) : earlier.at(-1);
  const lead = before?.kind === "paragraph" ? before.content.text : "";
  const leadsIn = lead && (item?.parent || lead.endsWith(":") || SAYS_OPTIONS.test(lead));
  const naming = [before && leadsIn ? [before] : [], earlier.filter(({ line }) => line === section?.line)];
  const firstLines = section ? headingsAbove(section).map(({ line }) => line) : [0];
  for (const sources of [...naming, ...firstLines.map((first) => earlier.filter(({ line }) => line >= first))]) {
    const isNamed = naming.includes(sources);
    const shown = sources.flatMap(commandsIn);
    const ranked = rank(shown, entries);
    const [best] = ranked;
    if (best) {
      const known = count(best.has);
      const isAnnounced = isNamed && shown.length === 1 && SAYS_OPTIONS.test(`${lead} ${section?.text}`);
      // A sentence that mentions a command in passing does not introduce a list.
      const isShown = shown.some(
        ({ source, reached }) => reached?.command === best.reached.command && source.kind !== "paragraph",
      );
      const isOwner = isAnnounced
        ? known > 0 || entries.length <= MOST_ENTRIES_ALL_WRONG
        : (isNamed || isShown) && enoughResolve(best.has);
      if (isOwner) return { candidates: ranked.map(({ reached }) => reached), isNamed, known };
    }
    if (shown.some(({ reached }) => !reached)) break;
  }
  return undefined;
}

const count = (has: readonly boolean[]) => has.filter(Boolean).length;

/** The distinct commands, with which entries each has. First come those that have most, then most of their own. */
function rank(shown: readonly Shown[], entries: readonly Entry[]) {
  const distinct = new Map(shown.flatMap(({ reached }) => (reached ? [[reached.command, reached] as const] : [])));
  const knownTo = (family: readonly Reached[]) =>
    entries.map(({ flags }) => flags.some(({ value }) => value !== "--help" && isKnownTo(family, value)));
  return [...distinct.values()]
    .map((reached) => ({ reached, has: knownTo(familyOf(reached)), own: knownTo([reached]) }))
    .sort((a, b) => count(b.has) - count(a.has) || count(b.own) - count(a.own));
}
