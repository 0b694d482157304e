import type { Choices, Place } from "@internal/python-model";
import { cite, code, didYouMean, listOf, replace, safe, type Verdict, verdict } from "@internal/rule-kit";
import { isVerbatim, type Word } from "../../languages/shell/index.ts";
import { optionNamed } from "./flags.ts";
import { commandsBelow, groupsAbove, type Reached } from "./usage.ts";

const folded = (name: string) => name.toLowerCase().replace(/^-+/, "").replaceAll("_", "-");

/** The subject names the command. A fix is given only for the same name in another case, or with other dashes. */
function wrong(reached: Reached, word: Word, fault: string, message: string, names: readonly string[] = []): Verdict {
  const [same, ...others] = new Set(names.filter((name) => folded(name) === folded(word.value)));
  const isSure = same && others.length === 0 && folded(same).length > 1 && /^[\w.-]+$/.test(same) && isVerbatim(word);
  const subject = `${reached.label} ${word.value}`;
  return verdict.wrong(word.span, message, {
    fault,
    subject,
    fix: isSure ? safe(replace(word.span, same)) : undefined,
  });
}

export function noSuchOption(reached: Reached, flag: Word): Verdict {
  const { command, label } = reached;
  const names = command.options.flatMap((option) => option.names);
  const message = `${code(label)} has no option ${code(flag.value)} ${cite(command.place)}`;
  // A flag that a group above has, as written, is misplaced and not misspelt.
  const isMisplaced = groupsAbove(reached).some((group) => optionNamed(group.command, flag.value));
  return wrong(reached, flag, "no option", message + adviceOn(flag.value, reached), isMisplaced ? [] : names);
}

function adviceOn(flag: string, reached: Reached): string {
  const { options, positionals, subcommands } = reached.command;
  const has = ({ command }: Reached) => optionNamed(command, flag);
  const above = groupsAbove(reached).find(has);
  if (above) return `; it goes right after ${code(above.label)}`;
  const positional = positionals.find(({ name }) => folded(name) === folded(flag));
  if (positional) return `; ${code(positional.name)} is a positional argument`;
  const long = options.filter(({ hidden }) => !hidden).flatMap(({ names }) => names.filter((name) => name.length > 2));
  const spelling = folded(flag).length > 1 ? didYouMean(flag, long) : "";
  if (spelling) return spelling;
  const family = subcommands.length > 0 ? reached : reached.parent;
  const [owner, ...others] = family && flag.length > 2 ? commandsBelow(family).filter(has) : [];
  if (owner && others.length === 0) return `; ${code(owner.label)} has it`;
  return long.length > 0 ? `; its options are ${listOf(long)}` : "";
}

export function ambiguousOption(reached: Reached, flag: Word, names: readonly string[]): Verdict {
  const message = `${code(reached.label)} cannot tell which option ${code(flag.value)} is short for: ${listOf(names)}`;
  return wrong(reached, flag, "ambiguous option", `${message} ${cite(reached.command.place)}`);
}

export function noSuchCommand(group: Reached, word: Word): Verdict {
  const { subcommands, place } = group.command;
  const shown = subcommands.filter(({ hidden }) => !hidden);
  const names = shown.flatMap(({ name, aliases }) => [name, ...aliases]);
  const [moved, ...others] = commandsBelow(group).filter(({ command }) => command.name === word.value);
  const primary = shown.map(({ name }) => name);
  const elsewhere = moved && others.length === 0 ? `; did you mean ${code(moved.label)}?` : "";
  const advice = didYouMean(word.value, names) || elsewhere || `; its commands are ${listOf(primary, 12)}`;
  return wrong(
    group,
    word,
    "no command",
    `${code(group.label)} has no command ${code(word.value)} ${cite(place)}${advice}`,
    names,
  );
}

export function noSuchChoice(reached: Reached, word: Word, name: string, { values }: Choices, place: Place): Verdict {
  const advice =
    (/^\d+$/.test(word.value) ? "" : didYouMean(word.value, values)) || `; its choices are ${listOf(values)}`;
  const message = `${code(name)} of ${code(reached.label)} does not take ${code(word.value)} ${cite(place)}${advice}`;
  return wrong(reached, word, `no choice of ${name}`, message, values);
}

export const notImplemented = (reached: Reached, word: Word, place: Place): Verdict =>
  wrong(reached, word, "not implemented", `${code(reached.label)} only says that it is not implemented ${cite(place)}`);

export function surplusArgument(reached: Reached, word: Word): Verdict {
  const { positionals, place } = reached.command;
  const takes =
    positionals.length > 0 ? `only ${listOf(positionals.map(({ name }) => code(name)))}` : "no positional argument";
  const message = `${code(word.value)} is one argument too many: ${code(reached.label)} takes ${takes} ${cite(place)}`;
  return wrong(reached, word, "surplus argument", message);
}
