import {
  type Claim,
  type CodeBlock,
  cached,
  enoughResolve,
  groupBy,
  type Heading,
  headingsAbove,
  once,
  type Passage,
} from "@internal/rule-kit";
import type { Default } from "../../evidence/defaults/constants.ts";
import { commandLinesOf, commandsNamedBy } from "../commands/shown.ts";
import { familyOf, type Reached } from "../commands/usage.ts";
import { type Context, defaultClaim, type Reading } from "./default-claim.ts";
import type { Listing, Setting } from "./settings.ts";

const NAMED: Reading = { kind: "default of a named command's flag", basis: "named" };
const SHOWN: Reading = { kind: "default of a shown command's flag", basis: "inferred" };

/** The commands that a part of a page shows or names. Another project's is undefined. */
type Commands = readonly (Reached | undefined)[];

function defaultsIn({ command }: Reached, flag: string): Default[] {
  const options = command.options.filter(({ names }) => names.includes(flag));
  // The default of `--no-color` in a pair of switches is stated from either side.
  return options.map(({ names, initial, place }) => ({
    constant: flag.startsWith("--no-") && names.length > 1 ? undefined : initial,
    place,
  }));
}

/** The command itself if it has the flag, or else its groups and subcommands that do. */
function holdersOf(reached: Reached, flag: string): Reached[] {
  const holders = familyOf(reached).filter((each) => defaultsIn(each, flag).length > 0);
  return holders.includes(reached) ? [reached] : holders;
}

export function flagClaim(
  context: Context,
  reading: Reading,
  { name, stated }: Pick<Setting, "name" | "stated">,
  commands: readonly Reached[],
): Claim | never[] {
  const holders = commands.flatMap((reached) => holdersOf(reached, name));
  const defaults = holders.flatMap((holder) => defaultsIn(holder, name));
  return stated ? defaultClaim(context, { ...reading, name, stated, owner: holders[0]?.label }, defaults) : [];
}

/** Flags belong to a command that their lead-in names, or else to one in the smallest section around them that has any. */
export function flagClaims(context: Context, listings: readonly Listing[]): Claim[] {
  const { page, model } = context;
  const lines = once(() => groupBy(commandLinesOf(page, model), ({ source }) => source));
  const commandsIn = (source: Passage | CodeBlock): Commands =>
    [...(lines().get(source) ?? []), ...(source.kind === "block" ? [] : commandsNamedBy(source, page, model))].map(
      ({ reached }) => reached,
    );
  const bySection = new Map<Heading | undefined, Commands>();
  const commandsUnder = (heading: Heading | undefined) =>
    cached(bySection, heading, () =>
      page.flow.filter(({ line }) => !heading || (heading.line <= line && line <= heading.endLine)).flatMap(commandsIn),
    );

  return listings.flatMap(({ settings, lead }) => {
    const passage = settings.find(({ stated }) => stated)?.passage;
    if (!passage) return [];
    const named = lead && lead.kind !== "block" ? fitting(commandsIn(lead), settings, 1) : [];
    if (named.length > 0) return settings.flatMap((setting) => flagClaim(context, NAMED, setting, named));
    const nearest = headingsAbove(passage.section).find((heading) => commandsUnder(heading).length > 0);
    const shown = commandsUnder(nearest);
    // Many tools have a `--port`, so a command that stands further away or among other tools must have more of the flags.
    const least = shown.includes(undefined) ? 3 : nearest === passage.section ? 1 : 2;
    const commands = fitting(shown, settings, least);
    return settings.flatMap((setting) => flagClaim(context, SHOWN, setting, commands));
  });
}

function fitting(commands: Commands, settings: readonly Setting[], least: number): Reached[] {
  const distinct = new Map(commands.flatMap((reached) => (reached ? [[reached.command, reached] as const] : [])));
  return [...distinct.values()].filter((reached) => {
    const answers = settings.map(({ name }) => holdersOf(reached, name).length > 0);
    return enoughResolve(answers) && answers.filter(Boolean).length >= least;
  });
}
