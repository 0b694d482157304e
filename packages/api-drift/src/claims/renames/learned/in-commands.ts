import type { Place } from "@internal/python-model";
import { foldName, identityOf, nameOf } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import type { Declaration } from "../../../evidence/changes/declaration.ts";
import { wordOf } from "../../../evidence/changes/uses.ts";
import { scriptNames } from "../../../evidence/programs.ts";
import { commandLinesOf, type ShownLine } from "../../commands/shown.ts";
import { familyOf, groupsAbove } from "../../commands/usage.ts";
import { guessed, type Meant, orUndefined, type PageInChange } from "./mention.ts";
import { isDistinctive, type Occurrence } from "./occurrence.ts";
import { meantByFolder } from "./surroundings.ts";

/** Programs that pass their flags on to a script or a module. */
const MAY_RUN_OURS = /\.(?:py|sh)\b|(?:^| )-m /;

/** Works out which flags and subcommands of a page are the renamed ones, by running its commands in the old tree. */
export class CommandUses {
  readonly #context: PageInChange;
  readonly #lines: readonly ShownLine[];
  readonly #scripts: ReadonlySet<string>;

  constructor(context: PageInChange) {
    const { page, before, after } = context;
    this.#context = context;
    // A script may have been renamed too, and the page may have the new name already.
    const [old = [], fresh = []] = [before, after].map((model) =>
      commandLinesOf({ ...page, derived: new Map() }, model),
    );
    this.#lines = [...old, ...fresh];
    this.#scripts = new Set([...scriptNames(before.tree), ...scriptNames(after.tree)]);
  }

  #linesAt({ at }: Occurrence): ShownLine[] {
    return this.#lines.filter(({ shell }) =>
      shell.words
        .slice(1)
        .some(({ span }) => span.line === at.line && span.column <= at.column && at.column < span.column + span.length),
    );
  }

  flag(occurrence: Occurrence): Meant {
    const { page, learned } = this.#context;
    const { word, dashes, part, code } = occurrence;
    const renames = occurrence.renames.filter(({ was }) => ["flag", "field", "parameter", "key"].includes(was.kind));
    const own = this.#linesAt(occurrence);
    const resolved = resolveFlag(own, word, renames);
    if (resolved || renames.length === 0) return resolved ?? [];
    const isForeign = ({ shell, reached }: ShownLine) =>
      !reached &&
      /^\w/.test(shell.words[0]?.value ?? "") &&
      !this.#scripts.has(nameOf(shell.words[0]?.value ?? "")) &&
      !MAY_RUN_OURS.test(shell.words.map(({ value }) => value).join(" "));
    if (own.length > 0 && own.every(isForeign)) return [];

    const near = own.length > 0 ? [] : this.#lines.filter(({ source }) => source.section === part?.section);
    const meant = resolveFlag(near, word, renames) ?? resolveFlag(own.length > 0 ? [] : this.#lines, word, renames);
    const { declared } = learned.namesakesOf(word);
    // A field or a parameter is a flag only in some programs.
    const likely = renames.filter(
      ({ was }) => was.kind === "flag" || (was.kind !== "parameter" && isDistinctive(occurrence)) || isOfCommand(was),
    );
    const namesakes = declared.filter(
      (other) =>
        other.kind === "flag" ||
        isOfCommand(other) ||
        (other.kind === "field" && likely.every(({ was }) => was.kind !== "flag")),
    );
    if (meant) return meant;
    if (namesakes.length > 0) return meantByFolder(page, likely, namesakes);
    const isOursByForm = isDistinctive(occurrence) || dashes.includes(".") || own.length > 0;
    const isNamed = (name: string) => page.lines.some((line) => line.includes(name));
    const isAboutOurs = () => [...this.#scripts, ...likely.map(({ was }) => nameOf(was.path))].some(isNamed);
    return isOursByForm || (code !== undefined && isAboutOurs()) ? guessed(likely) : [];
  }

  /** A script is often named like its package, so it must stand where a program does. */
  script({ at, word, code, renames }: Occurrence): Meant {
    const scripts = renames.filter(({ was }) => was.kind === "script" && was.name === word);
    const isRun = ({ shell: { words, inline } }: ShownLine) =>
      words[0]?.span.line === at.line && words[0].span.column === at.column && (!inline || words.length > 1);
    const isOnlyScript =
      code === word && word.includes("-") && foldName(word) !== identityOf(this.#context.before.tree).project;
    if (this.#lines.some(isRun)) return orUndefined(scripts);
    return isOnlyScript ? guessed(orUndefined(scripts)) : undefined;
  }

  subcommand(occurrence: Occurrence): Meant {
    const { word, before, after, code } = occurrence;
    const renames = occurrence.renames.filter(({ was }) => was.kind === "command" && was.name === word);
    if (renames.length === 0) return undefined;
    const previous = /([\w.-]{1,100}) +$/.exec(before)?.[1] ?? "";
    for (const { reached } of this.#linesAt(occurrence)) {
      const step =
        reached && [reached, ...groupsAbove(reached)].find(({ label, parent }) => parent && label.endsWith(` ${word}`));
      if (step && previous !== word)
        return renames.filter(({ was }) => holds(was, step.command.place) || !this.#isStillCommand(word));
    }
    if (this.#isStillCommand(word)) return undefined;
    const isInCode = code !== undefined || occurrence.part?.kind !== "paragraph";
    const isCalledOne =
      code === word && (/^` (?:sub-?)?command/.test(after) || /command `$/.test(before) || word.includes("-"));
    if (this.#scripts.has(previous) && isInCode) return renames;
    return isCalledOne ? guessed(renames) : undefined;
  }

  #isStillCommand(word: string): boolean {
    return this.#context.learned.namesakesOf(word).declared.some(({ kind }) => kind === "command");
  }
}

const holds = ({ path, line, endLine }: Declaration, place: Place) =>
  path === place.path && (place.line === undefined || (line <= place.line && place.line <= endLine));

const isOfCommand = ({ kind, head }: Declaration) => kind === "parameter" && /\bOption\(/.test(head);

/** What the flag is to these commands. If they differ, it is left alone. */
function resolveFlag(lines: readonly ShownLine[], word: string, renames: readonly Succession[]): Meant {
  const isIt = (name: string) => wordOf(name.replace(/^--(?:.*\.)?/, "")) === wordOf(word);
  const optionsOf = ({ reached }: ShownLine) => {
    const own = reached?.command.options.filter(({ names }) => names.some(isIt)) ?? [];
    const family = reached && own.length === 0 ? familyOf(reached) : [];
    return [...own, ...family.flatMap(({ command }) => command.options.filter(({ names }) => names.some(isIt)))];
  };
  const meanings = lines
    .flatMap(optionsOf)
    .map(({ place }) => renames.filter(({ was, now }) => holds(was, place) || holds(now, place)));
  return meanings.some((meant) => meant.length === 0) && !isOneLine(lines)
    ? []
    : (orUndefined([...new Set(meanings.flat())]) ?? (meanings.length > 0 ? [] : undefined));
}

/** Each line is read in both trees. */
const isOneLine = (lines: readonly ShownLine[]) =>
  new Set(lines.map(({ shell }) => JSON.stringify(shell.words[0]?.span))).size === 1;
