import type { Place } from "@internal/python-model";
import {
  type Answer,
  type Claim,
  type Confirmed,
  closestFirst,
  code,
  type Description,
  didYouMean,
  listOf,
  nearest,
  type Repo,
  replace,
  safe,
} from "@internal/rule-kit";
import { isQuotable } from "../../evidence/text-search.ts";
import { isVerbatim, type Word } from "../../languages/shell/index.ts";
import { optionNamed } from "./flags.ts";
import { commandsBelow, groupsAbove, type Reached } from "./usage.ts";

/** Why a command refuses a word. */
export type Fault = { readonly reached: Reached; readonly place: Place } & (
  | { readonly is: "no option" | "no command" | "not implemented" | "surplus argument" }
  | { readonly is: "ambiguous option"; readonly names: readonly string[] }
  | { readonly is: "no choice"; readonly of: string; readonly values: readonly string[] }
);

/** What a command makes of one word. */
export interface Lookup {
  readonly word: Word;
  readonly answer: Answer<Confirmed, Fault>;
}

/** A word that the page gives to a command, and how we know that it does. */
export type Use = Lookup & Pick<Claim<Fault>, "kind" | "basis" | "rival" | "asides">;

type Wording = Pick<Description, "message" | "hint"> & {
  /** The real names, of which the word may be another spelling. */
  readonly spellings?: readonly string[];
};

const MOST_LISTED = 8;

const folded = (name: string) => name.toLowerCase().replace(/^-+/, "").replaceAll("_", "-");

export const subjectOf = (word: Word, { reached }: Fault): string => `${reached.label} ${word.value}`;

/** A fix is given only for the same name in another case, or with other dashes. */
export function describeFault(word: Word, fault: Fault, repo: Repo): Description {
  const { spellings = [], ...wording } = wordingOf(word.value, fault, repo);
  const [same, ...others] = new Set(spellings.filter((name) => folded(name) === folded(word.value)));
  const isSure = same && others.length === 0 && folded(same).length > 1 && /^[\w.-]+$/.test(same) && isVerbatim(word);
  return {
    ...wording,
    fault: fault.is === "no choice" ? `no choice of ${fault.of}` : fault.is,
    subject: subjectOf(word, fault),
    fix: isSure ? safe(replace(word.span, same)) : undefined,
  };
}

function wordingOf(word: string, fault: Fault, repo: Repo): Wording {
  const { reached, place } = fault;
  const { command } = reached;
  const label = code(reached.label);
  switch (fault.is) {
    case "no option":
      return { message: `${label} has no option ${code(word)}`, ...adviceOnOption(word, reached) };
    case "no command":
      return { message: `${label} has no command ${code(word)}`, ...adviceOnCommand(word, reached) };
    case "ambiguous option":
      return { message: `${label} cannot tell which option ${code(word)} is short for: ${listOf(fault.names)}` };
    case "not implemented":
      return { message: `${label} only says that it is not implemented` };
    case "surplus argument": {
      const names = listOf(command.positionals.map(({ name }) => code(name)));
      const takes = names ? `only ${names}` : "no positional argument";
      return { message: `${code(word)} is one argument too many: ${label} takes ${takes}` };
    }
    case "no choice": {
      const message = `${code(fault.of)} of ${label} does not take ${code(word)}`;
      const meant = /^\d+$/.test(word) ? undefined : nearest(word, fault.values);
      const respelled = fault.values.filter((value) => folded(value) === folded(word));
      const shown = [...respelled, ...(meant ? [meant] : fault.values.slice(0, MOST_LISTED))];
      if (!shown.every((value) => isQuotable(repo, value, place.path))) return { message };
      const hint = meant ? `; did you mean ${code(meant)}?` : `; its choices are ${listOf(fault.values, MOST_LISTED)}`;
      return { message, hint, spellings: respelled };
    }
  }
}

function adviceOnOption(flag: string, reached: Reached): Omit<Wording, "message"> {
  const { options, positionals, subcommands } = reached.command;
  const has = ({ command }: Reached) => optionNamed(command, flag);
  // A flag that a group above has, as written, is misplaced and not misspelt.
  const above = groupsAbove(reached).find(has);
  if (above) return { hint: `; it goes right after ${code(above.label)}` };
  const spellings = options.flatMap(({ names }) => names);
  const positional = positionals.find(({ name }) => folded(name) === folded(flag));
  if (positional) return { hint: `; ${code(positional.name)} is a positional argument`, spellings };
  const long = options.filter(({ hidden }) => !hidden).flatMap(({ names }) => names.filter((name) => name.length > 2));
  const slip = folded(flag).length > 1 ? didYouMean(flag, long) : "";
  const family = subcommands.length > 0 ? reached : reached.parent;
  const [owner, another] = family && flag.length > 2 ? commandsBelow(family).filter(has) : [];
  const elsewhere = owner && !another ? `; ${code(owner.label)} has it` : "";
  return {
    hint: slip || elsewhere || (long.length > 0 ? `; its options are ${listOf(closestFirst(flag, long))}` : ""),
    spellings,
  };
}

function adviceOnCommand(word: string, group: Reached): Omit<Wording, "message"> {
  const shown = group.command.subcommands.filter(({ hidden }) => !hidden);
  const spellings = shown.flatMap(({ name, aliases }) => [name, ...aliases]);
  const [moved, another] = commandsBelow(group).filter(({ command }) => command.name === word);
  const elsewhere = moved && !another ? `; did you mean ${code(moved.label)}?` : "";
  const names = shown.map(({ name }) => name);
  return { hint: didYouMean(word, spellings) || elsewhere || `; its commands are ${listOf(names, 12)}`, spellings };
}
