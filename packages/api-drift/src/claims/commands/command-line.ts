import { type Arity, type CommandOption, type Positional, subcommandNamed } from "@internal/python-model";
import { absent, found, standIn, unknown } from "@internal/rule-kit";
import { partOf, type Word } from "../../languages/shell/index.ts";
import type { Lookup } from "./faults.ts";
import { matchFlag } from "./flags.ts";
import { isSurplus } from "./surplus.ts";
import { descend, type Reached } from "./usage.ts";

const FLAG = /^--?[A-Za-z](?:[\w.-]*\w)?$/;
const COMMAND_NAME = /^[a-z](?:[\w:-]*\w)?$/;
const PLAIN_VALUE = /^\w[\w.+-]*$/;

const isFlag = ({ value }: Word) => /^--?[^\d\s.]/.test(value) && !/^[^=]*\s/.test(value);

/** `--glaze` and the placeholder `glaze_name` have one stem. */
const stemOf = (name: string) => name.replaceAll("_", "-").replace(/^-+|-name$/g, "");

/** Splits a command line as its program would, for as long as it is clear what each word is. */
export class CommandLine {
  readonly lookups: Lookup[] = [];
  /** The last command that the words name. */
  reached: Reached;
  readonly #words: readonly Word[];
  readonly #isOnlyNamed: boolean;
  #next = 0;
  /** How many positional words the command has had, until a word comes that may be any number of them. */
  #position: number | undefined = 0;

  /** `isOnlyNamed`: nobody is told to run it, as in a heading, so it need not be implemented. */
  constructor(program: Reached, words: readonly Word[], isOnlyNamed: boolean) {
    this.#isOnlyNamed = isOnlyNamed;
    this.reached = program;
    this.#words = words;
    for (let word = words[0]; word && word.value !== "--"; word = words[this.#next]) {
      this.#next++;
      if (!(isFlag(word) ? this.#readFlag(word) : this.#readWord(word))) break;
    }
  }

  /** Each `read` tells whether the words after this one can still be judged. */
  #readFlag(word: Word): boolean {
    const { reached } = this;
    const { command } = reached;
    const name = partOf(word, 0, word.value.search(/=|$/));
    const match = matchFlag(command, word.value);
    if (match.kind === "option") {
      this.#answer(name, found(match.option));
      return this.#readValues(match.option, name, match.value === undefined ? undefined : partOf(word, match.value));
    }
    if (command.defaultSubcommand) return this.#fallBack();
    for (const flag of alternativesIn(name)) {
      if (standIn(flag.value, "command") || command.intercepted.has(flag.value)) continue;
      const own = flag === name ? match : matchFlag(command, flag.value);
      if (own.kind === "option") continue;
      const { place, openOptions } = command;
      if (openOptions) this.#answer(flag, unknown(openOptions));
      else if (own.kind === "none") this.#answer(flag, absent({ is: "no option", reached, place }));
      else this.#answer(flag, absent({ is: "ambiguous option", reached, place, names: own.names }));
    }
    return word.value.includes("=") || this.#forgetPosition();
  }

  #readValues({ takes, choices, place, names }: CommandOption, flag: Word, joined: Word | undefined): boolean {
    if (!takes) return joined !== undefined || this.#forgetPosition();
    for (const value of joined ? [joined] : this.#take(takes))
      this.#checkChoice(value, { name: flag.value, choices, place }, names);
    return true;
  }

  /** Click takes the next word for a value whatever it is, and argparse only one that is no flag. */
  #take({ least, most }: Arity): Word[] {
    const values: Word[] = [];
    for (let word = this.#words[this.#next]; word && values.length < most; word = this.#words[++this.#next]) {
      const isOwed = values.length < least && this.reached.command.syntax === "click" && !word.optional;
      if (word.value === "--" || (isFlag(word) && !isOwed)) break;
      if (values.length >= least && subcommandNamed(this.reached.command, word.value)) break;
      values.push(word);
    }
    return values;
  }

  /** The next word may be a value or not. In a group, only a flag or a command's name tells that it is not. */
  #forgetPosition(): boolean {
    const { command } = this.reached;
    const next = this.#words[this.#next];
    if (!next || isFlag(next)) return true;
    this.#position = undefined;
    return command.subcommands.length === 0 || subcommandNamed(command, next.value) !== undefined;
  }

  #readWord(word: Word): boolean {
    const { command, parent } = this.reached;
    if (/^(?:global[-_ ])?(?:options|flags)$/i.test(word.value) && (word.optional || word.placeholder))
      return this.#forgetPosition();
    const sibling = parent?.command.chained ? subcommandNamed(parent.command, word.value) : undefined;
    if (parent && sibling) return this.#enter(descend(parent, sibling, word.value), word);
    const owed = command.positionals.reduce((sum, { takes }) => sum + (takes?.least ?? 0), 0);
    const subcommand = (this.#position ?? owed) >= owed ? subcommandNamed(command, word.value) : undefined;
    if (subcommand) return this.#enter(descend(this.reached, subcommand, word.value), word);
    if (command.intercepted.has(word.value) && !parent) return false;
    const room = command.positionals.reduce((sum, { takes }) => sum + (takes?.most ?? Number.POSITIVE_INFINITY), 0);
    const isGroup = command.subcommands.length > 0;
    const mayBeCommand = command.openSubcommands && !this.#position && (room === 0 || COMMAND_NAME.test(word.value));
    if (isGroup ? (this.#position ?? 0) >= room : mayBeCommand) return this.#readUnknownCommand(word);
    if (parent?.command.chained && (word.placeholder || parent.command.openSubcommands)) return false;
    return this.#readPositional(word) && !(isGroup && (word.placeholder || room > owed));
  }

  #readUnknownCommand(word: Word): boolean {
    const { reached } = this;
    const { command } = reached;
    if (command.defaultSubcommand && /^["'].* /.test(word.raw)) return this.#fallBack();
    if (word.placeholder || standIn(word.value, "command")) return false;
    const mayBeName = COMMAND_NAME.test(word.value);
    if (command.openSubcommands && (mayBeName || !command.defaultSubcommand)) {
      this.#answer(word, unknown(command.openSubcommands));
    } else if (command.defaultSubcommand) return this.#fallBack();
    else if (mayBeName && !word.optional)
      this.#answer(word, absent({ is: "no command", reached, place: command.place }));
    return false;
  }

  #readPositional(word: Word): boolean {
    const { reached } = this;
    const { positionals, interspersed, place } = reached.command;
    const positional = this.#position === undefined ? undefined : positionalAt(positionals, this.#position);
    if (positional) this.#checkChoice(word, positional);
    const isExtra = this.#position !== undefined && isSurplus(reached, this.#position, this.#words, this.#next - 1);
    if (isExtra && !this.#isOnlyNamed) this.#answer(word, absent({ is: "surplus argument", reached, place }));
    const mayBeSeveral = word.optional || /\.\.\.|…|\$/.test(word.value);
    this.#position = this.#position === undefined || mayBeSeveral ? undefined : this.#position + 1;
    return interspersed && !positionals.some(({ takesRest }) => takesRest);
  }

  #enter(reached: Reached, word: Word): boolean {
    const { place, unimplemented } = reached.command;
    this.reached = reached;
    this.#position = 0;
    const asksForHelp = this.#words.some(({ value }) => value === "--help");
    if (unimplemented && !asksForHelp && !this.#isOnlyNamed)
      this.#answer(word, absent({ is: "not implemented", reached, place: unimplemented }));
    else this.#answer(word, found({ place }));
    return !unimplemented;
  }

  /** The word goes to the group's default command, which reads it again. */
  #fallBack(): boolean {
    const { command } = this.reached;
    const fallback = subcommandNamed(command, command.defaultSubcommand ?? "");
    if (fallback) this.reached = descend(this.reached, fallback);
    this.#next--;
    return fallback !== undefined;
  }

  #checkChoice(
    word: Word,
    { name, choices, place }: Pick<Positional, "name" | "choices" | "place">,
    names: readonly string[] = [name],
  ): void {
    const { value } = word;
    if (!choices || word.placeholder || !PLAIN_VALUE.test(value) || this.reached.command.intercepted.has(name)) return;
    const isSame = (choice: string) =>
      choice === value ||
      (choices.areNumbers && Number(choice) === Number(value)) ||
      (choices.ignoresCase && choice.toLowerCase() === value.toLowerCase());
    const namesItself = names.some((other) => stemOf(other) === stemOf(value));
    if (choices.values.some(isSame)) this.#answer(word, found({ place }));
    else if (!standIn(value, "command") && !namesItself && !word.optional) {
      this.#answer(word, absent({ is: "no choice", reached: this.reached, place, of: name, values: choices.values }));
    }
  }

  #answer(word: Word, answer: Lookup["answer"]): void {
    this.lookups.push({ word, answer });
  }
}

/** The flags in usage notation such as `--on/--off` or `-a|-b`. None if the word is no flag at all. */
function alternativesIn(word: Word): Word[] {
  if (FLAG.test(word.value)) return [word];
  const parts = Array.from(word.value.matchAll(/[^/|]+/g), (part) =>
    partOf(word, part.index, part.index + part[0].length),
  );
  return parts.every(({ value }) => FLAG.test(value)) ? parts : [];
}

/** The argument that takes the nth positional word, where no earlier or later one could take it instead. */
function positionalAt(positionals: readonly Positional[], position: number): Positional | undefined {
  let taken = 0;
  for (const [index, positional] of positionals.entries()) {
    const { takes } = positional;
    if (!takes || (takes.least !== takes.most && index < positionals.length - 1)) return undefined;
    taken += takes.most;
    if (position < taken) return positional;
  }
  return undefined;
}
